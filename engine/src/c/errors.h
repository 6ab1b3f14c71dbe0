#pragma once

#include "ferrule/ferrule.h"

namespace ferrule::c {

/// Stores the exception that is being handled.
void report_exception(FerruleError** error) noexcept;

/// The result of `call`, or else null or false with its exception in `error`.
template <typename Call>
auto guarded(FerruleError** error, const Call& call) noexcept -> decltype(call()) {
  try {
    return call();
  } catch (...) {
    report_exception(error);
    return {};
  }
}

}  // namespace ferrule::c
