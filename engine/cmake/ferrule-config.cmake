# What find_package(ferrule) reads. The libraries are static, so their users need these too.
include(CMakeFindDependencyMacro)
find_dependency(hwy)
find_dependency(nlohmann_json)

include("${CMAKE_CURRENT_LIST_DIR}/ferrule-targets.cmake")
