#include <nanobind/stl/string.h>

#include <cstring>

#include "bindings.h"
#include "ferrule/errors.h"

namespace ferrule::python {
namespace {

/// The exception classes are written in Python, where they can be pickled and documented.
template <class... Arguments>
void raise(const char* name, const char* message, const Arguments&... arguments) {
  const nb::object type = nb::module_::import_("ferrule._errors").attr(name);
  const auto text = nb::steal(
      PyUnicode_DecodeUTF8(message, static_cast<Py_ssize_t>(std::strlen(message)), "replace"));
  PyErr_SetObject(type.ptr(), type(text, arguments...).ptr());
}

void translate(const std::exception_ptr& exception, void* /*payload*/) {
  try {
    std::rethrow_exception(exception);
  } catch (const UnsatisfiableError& error) {
    raise("UnsatisfiableError", error.what(), error.keyword(), error.pointer());
  } catch (const SchemaError& error) {
    raise("SchemaError", error.what(), error.keyword(), error.pointer());
  } catch (const BudgetError& error) {
    raise("BudgetError", error.what(), error.needed());
  }
}

}  // namespace
}  // namespace ferrule::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): nanobind's signature.
NB_MODULE(_native, module) {
  using namespace ferrule::python;
  // A vocabulary is often still held by some cache at exit, which is no fault.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate);
  make_forks_wait_for_work();
  bind_matcher(module);
  bind_constraint(module);
#ifdef FERRULE_RUNTIME
  bind_runtime(module);
  bind_model(module);
#endif
}
