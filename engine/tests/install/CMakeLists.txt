# The prefix is not the one that was configured, so these also show that the installed tree can move.
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/prefix")
set(here "${CMAKE_CURRENT_SOURCE_DIR}")
find_program(FERRULE_C_COMPILER NAMES $ENV{CC} cc gcc clang REQUIRED)
ferrule_require_program(pkg-config pkgconf pkg-config)

add_test(NAME Install.InstallsTheEngine
         COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --component engine
                 --prefix "${prefix}")
set_tests_properties(Install.InstallsTheEngine PROPERTIES FIXTURES_SETUP installed LABELS install)

# The remaining arguments are the command. Each must pass on the engine's flags, for the sanitizers.
function(add_consumer_test name)
  add_test(NAME Install.${name} COMMAND ${ARGN})
  set_tests_properties(Install.${name} PROPERTIES FIXTURES_REQUIRED installed LABELS install
    ENVIRONMENT "PKG_CONFIG_PATH=${prefix}/${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

function(add_cmake_consumer name folder language compiler)
  add_consumer_test(${name}
    "${CMAKE_CTEST_COMMAND}" --build-and-test "${here}/${folder}" ${folder}-build
    --build-generator "${CMAKE_GENERATOR}"
    --build-options "-DCMAKE_PREFIX_PATH=${prefix}" "-DCMAKE_${language}_COMPILER=${compiler}"
                    "-DCMAKE_${language}_FLAGS=${CMAKE_CXX_FLAGS}"
    --test-command consumer)
endfunction()

add_cmake_consumer(ACppProjectFindsThePackage consumer CXX "${CMAKE_CXX_COMPILER}")
add_cmake_consumer(ACProjectFindsThePackage c_consumer C "${FERRULE_C_COMPILER}")

separate_arguments(flags UNIX_COMMAND "${CMAKE_CXX_FLAGS}")
function(add_pkg_config_consumer name)
  cmake_parse_arguments(PARSE_ARGV 1 consumer "" "MODULE;PRINTS" "COMPILE")
  add_consumer_test(${name} sh "${here}/with_pkg_config.sh" ${consumer_MODULE} "${consumer_PRINTS}"
                    ${consumer_COMPILE} ${flags})
endfunction()

set(c99 "${FERRULE_C_COMPILER}" -std=c99)
add_pkg_config_consumer(ACppProgramLinksWithPkgConfig MODULE ferrule PRINTS 42
                        COMPILE "${CMAKE_CXX_COMPILER}" -std=c++20 "${here}/consumer/main.cpp")
add_pkg_config_consumer(ACProgramLinksStaticallyWithPkgConfig MODULE ferrule PRINTS 42
                        COMPILE ${c99} "${here}/c_consumer/main.c")
add_pkg_config_consumer(ACProgramLinksTheSharedLibraryWithPkgConfig MODULE ferrule-c PRINTS 42
                        COMPILE ${c99} "${here}/c_consumer/main.c")

if(TARGET ferrule_llama)
  get_target_property(source ferrule_llama FERRULE_SOURCE)
  get_target_property(libraries ferrule_llama FERRULE_LIBRARIES)
  add_pkg_config_consumer(ACProgramSamplesWithItsOwnLlama MODULE ferrule-c PRINTS "*{*city*Paris*}*"
    COMPILE ${c99} "${here}/llama_consumer/main.c" "-isystem${source}/include"
            "-isystem${source}/ggml/include" "-L${libraries}" "-Wl,-rpath,${libraries}" -lllama -lggml)
  set_property(TEST Install.ACProgramSamplesWithItsOwnLlama APPEND
               PROPERTY ENVIRONMENT "FERRULE_TEST_BACK_ENDS=${libraries}")
endif()

# This is how a project that uses add_subdirectory sees the engine.
add_executable(in_tree_consumer consumer/main.cpp)
target_link_libraries(in_tree_consumer PRIVATE ferrule::ferrule)
add_test(NAME Install.TheSameTargetWorksWithoutInstalling COMMAND in_tree_consumer)
set_tests_properties(Install.TheSameTargetWorksWithoutInstalling PROPERTIES LABELS install)
