include(GoogleTest)

# Makes the program <name>_test, and registers its tests with CTest under the label <name>.
function(ferrule_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "SOURCES;LINK")
  add_executable(${name}_test ${tests_SOURCES})
  target_include_directories(${name}_test PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name}_test PRIVATE ${tests_LINK} GTest::gmock GTest::gtest_main)
  # A test's own code takes longer to optimise than to run.
  target_compile_options(${name}_test PRIVATE $<$<CONFIG:Release>:-O1>)
  set(properties LABELS ${name})
  if(ferrule_runtime IN_LIST tests_LINK)
    # ggml's threads spin on every core, so two models at once are slower than one after the other.
    list(APPEND properties RUN_SERIAL ON)
  endif()
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES ${properties})
endfunction()

foreach(layer IN ITEMS regex schema json mask c runtime records values extract eval dataset
                       study chat cli)
  if(TARGET ferrule_${layer})
    add_subdirectory(${layer})
  endif()
endforeach()
add_subdirectory(install)
