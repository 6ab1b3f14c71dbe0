#pragma once

#include <nanobind/nanobind.h>

#include "without_gil.h"

namespace ferrule::python {

namespace nb = nanobind;

void bind_matcher(nb::module_& module);
void bind_constraint(nb::module_& module);

// Only a build of all Ferrule defines these, and with them FERRULE_RUNTIME.
void bind_runtime(nb::module_& module);
void bind_model(nb::module_& module);

}  // namespace ferrule::python
