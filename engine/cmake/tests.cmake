include(GoogleTest)

# Makes the program <name>_test, and registers its tests with CTest under the label <name>.
function(ferrule_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "SOURCES;LINK")
  add_executable(${name}_test ${tests_SOURCES})
  target_include_directories(${name}_test PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/..")
  target_link_libraries(${name}_test PRIVATE ${tests_LINK} GTest::gmock GTest::gtest_main)
  # A test's own code takes longer to optimise than to run.
  target_compile_options(${name}_test PRIVATE $<$<CONFIG:Release>:-O1>)
  set(properties LABELS ${name})
  if(ferrule_model IN_LIST tests_LINK)
    # ggml's threads spin on every core, so two models at once are slower than one after the other.
    list(APPEND properties RUN_SERIAL ON)
  endif()
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES ${properties})
endfunction()
