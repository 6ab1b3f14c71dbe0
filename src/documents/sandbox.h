#pragma once

// A parser that crashes, hangs or swells on one document must not end the whole job.

#include <functional>
#include <string>
#include <string_view>

#include "base/child_process.h"

namespace ferrule::documents {

struct SandboxOptions {
  /// For messages, such as "pdftotext".
  std::string name;
  /// Its standard input.
  std::string_view input{};
  unsigned max_seconds;
};

/// As `base::run_in_child`, but throws ConversionError if the child crashes, runs out of time or of
/// 2 GiB of memory, or writes more than `max_document_bytes`.
base::ChildResult run_in_sandbox(const std::function<int()>& work, const SandboxOptions& options);

/// For `work`: as `base::become_program`, less the allowance for the parent's memory.
int become_converter(const char* const* words);

}  // namespace ferrule::documents
