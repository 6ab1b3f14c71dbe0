cmake_minimum_required(VERSION 3.25)
include(engine/cmake/packages.cmake)
if(NOT CMAKE_CXX_COMPILER AND NOT CMAKE_TOOLCHAIN_FILE AND NOT DEFINED ENV{CXX})
  ferrule_require_program("a C++ compiler" g++ c++ g++ clang++)
endif()
project(ferrule VERSION 0.1.0 LANGUAGES CXX)

option(FERRULE_RUNTIME "Build the llama.cpp runtime and the ferrule command" ON)
option(FERRULE_UNITY "Compile the sources of each folder of src/ as one file" OFF)
include(engine/cmake/settings.cmake)
if(FERRULE_PYTHON)
  ferrule_find_package(Python python3-dev 3.11 COMPONENTS Interpreter Development.Module)
endif()

add_subdirectory(engine)

if(FERRULE_RUNTIME)
  include(cmake/pages.cmake)
  # Each part links only those before it. The model is configured last, so that a missing package is
  # reported before llama.cpp's long build.
  set(ferrule_parts base documents model labels extract tuning apps)
  foreach(part IN ITEMS base documents labels extract tuning apps model)
    add_subdirectory(src/${part})
  endforeach()
  include(cmake/http.cmake)
  if(FERRULE_UNITY)
    include(cmake/unity.cmake)
  endif()
endif()

if(FERRULE_PYTHON AND FERRULE_RUNTIME)
  add_subdirectory(python)
endif()

if(SKBUILD)
  include(cmake/wheel.cmake)
endif()

if(FERRULE_TESTS)
  # From here, the engine's tests can also try its sampler in llama.cpp.
  add_subdirectory(engine/tests)
  add_subdirectory(tests)
endif()
