ferrule_add_tests(apps
  SOURCES
    cli/progress_test.cpp
  LINK ferrule_apps)
