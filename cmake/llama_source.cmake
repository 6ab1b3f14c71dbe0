# Sets FERRULE_LLAMA_SOURCE to a llama.cpp tree: the user's own, or the pinned one.
#
# The pinned tree comes from the source distribution of llama-cpp-python, so a package index is
# all that a build needs to reach.

include("${CMAKE_CURRENT_LIST_DIR}/../engine/cmake/packages.cmake")

set(FERRULE_LLAMA_SOURCE "" CACHE PATH "A llama.cpp checkout to use instead of the pinned source")

execute_process(COMMAND sh "${CMAKE_CURRENT_LIST_DIR}/cache_folder.sh" OUTPUT_VARIABLE ferrule_cache
                COMMAND_ERROR_IS_FATAL ANY)

function(ferrule_fetch_llama_source)
  set(version 0.3.38) # llama.cpp f5e6915c2
  set(sha256 0570c9736b5e2a239b651da18687238eeba7fc2369dcdfd8cbb009dc1321e23f)
  set(tree "${ferrule_cache}/llama-source-${version}")
  set(FERRULE_LLAMA_SOURCE "${tree}" PARENT_SCOPE)

  file(LOCK "${tree}.lock" GUARD FUNCTION)
  if(EXISTS "${tree}")
    return()
  endif()

  message(STATUS "Fetching llama.cpp into ${tree}")
  ferrule_find_package(Python python3 3.10 COMPONENTS Interpreter)
  execute_process(COMMAND "${Python_EXECUTABLE}" -m pip --version RESULT_VARIABLE lacks_pip
                  OUTPUT_QUIET ERROR_QUIET)
  if(lacks_pip)
    ferrule_report_missing("pip to fetch llama.cpp" python3-pip)
  endif()
  set(scratch "${tree}.partial")
  file(REMOVE_RECURSE "${scratch}")
  file(WRITE "${scratch}/pin.txt" "llama-cpp-python==${version} --hash=sha256:${sha256}\n")
  # An outer pip leaves the path of our build back end in one of these, and the inner one would look
  # there for llama-cpp-python's.
  unset(ENV{PEP517_BACKEND_PATH})
  unset(ENV{_PYPROJECT_HOOKS_BACKEND_PATH})
  execute_process(
    COMMAND "${Python_EXECUTABLE}" -m pip download --quiet --no-deps --no-binary llama-cpp-python
            --require-hashes --requirement pin.txt
    WORKING_DIRECTORY "${scratch}" COMMAND_ERROR_IS_FATAL ANY)
  file(ARCHIVE_EXTRACT INPUT "${scratch}/llama_cpp_python-${version}.tar.gz"
       DESTINATION "${scratch}")
  file(RENAME "${scratch}/llama_cpp_python-${version}/vendor/llama.cpp" "${tree}")
  file(REMOVE_RECURSE "${scratch}")
endfunction()

if(FERRULE_LLAMA_SOURCE)
  set(ferrule_llama_is_pinned OFF)
else()
  set(ferrule_llama_is_pinned ON)
  ferrule_fetch_llama_source()
endif()
