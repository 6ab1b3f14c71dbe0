# The extension, with the engine's bindings. A build of all Ferrule adds its own to the same target.

ferrule_find_package(Python python3-dev 3.11 COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_native NB_SUPPRESS_WARNINGS NOMINSIZE NOSTRIP bindings/buffers.cpp
                    bindings/constraint.cpp bindings/matcher.cpp bindings/module.cpp
                    bindings/without_gil.cpp)
target_compile_options(nanobind-static PRIVATE -w)
target_link_libraries(_native PRIVATE ferrule_mask)
