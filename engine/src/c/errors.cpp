#include "c/errors.h"

#include <memory>
#include <new>
#include <string>

#include "ferrule/errors.h"

namespace ferrule::c {
namespace {

struct OwnedError : FerruleError {
  std::string own_message;
  std::string own_keyword;
  std::string own_pointer;
};

/// Reporting this one must not allocate.
FerruleError out_of_memory{FERRULE_ERROR_MEMORY, "out of memory", "", "", 0};

void report(FerruleError** error, const FerruleError& borrowed) noexcept {
  if (error == nullptr || *error != nullptr) return;
  try {
    auto owned = std::make_unique<OwnedError>(
        OwnedError{borrowed, borrowed.message, borrowed.keyword, borrowed.pointer});
    owned->message = owned->own_message.c_str();
    owned->keyword = owned->own_keyword.c_str();
    owned->pointer = owned->own_pointer.c_str();
    *error = owned.release();
  } catch (const std::bad_alloc&) {
    *error = &out_of_memory;
  }
}

FerruleError described(FerruleErrorKind kind, const SchemaError& cause) {
  return {kind, cause.what(), cause.keyword().c_str(), cause.pointer().c_str(), 0};
}

}  // namespace

void report_exception(FerruleError** error) noexcept {
  try {
    throw;
  } catch (const UnsatisfiableError& cause) {
    report(error, described(FERRULE_ERROR_UNSATISFIABLE, cause));
  } catch (const SchemaError& cause) {
    report(error, described(FERRULE_ERROR_SCHEMA, cause));
  } catch (const BudgetError& cause) {
    report(error, {FERRULE_ERROR_BUDGET, cause.what(), "", "", cause.needed()});
  } catch (const std::invalid_argument& cause) {
    ferrule_error_set(error, FERRULE_ERROR_ARGUMENT, cause.what());
  } catch (const std::bad_alloc&) {
    report(error, out_of_memory);
  } catch (const std::length_error&) {
    report(error, out_of_memory);
  } catch (const std::exception& cause) {
    ferrule_error_set(error, FERRULE_ERROR_INTERNAL, cause.what());
  } catch (...) {
    ferrule_error_set(error, FERRULE_ERROR_INTERNAL, "an unknown exception");
  }
}

}  // namespace ferrule::c

void ferrule_error_set(FerruleError** error, FerruleErrorKind kind, const char* message) {
  ferrule::c::report(error, {kind, message ? message : "", "", "", 0});
}

void ferrule_error_free(FerruleError* error) {
  if (error != &ferrule::c::out_of_memory) delete static_cast<ferrule::c::OwnedError*>(error);
}
