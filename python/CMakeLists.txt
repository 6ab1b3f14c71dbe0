# Adds models and extraction to the engine's extension. They share one module because they share its
# types, its exceptions and its count of the work that a fork must wait for.

target_sources(_native PRIVATE bindings/model.cpp bindings/runtime.cpp)
target_include_directories(_native PRIVATE "${ferrule_engine_SOURCE_DIR}/python/bindings")
target_link_libraries(_native PRIVATE ferrule_apps)
target_compile_definitions(_native PRIVATE FERRULE_RUNTIME)
