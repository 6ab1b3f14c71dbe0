ferrule_add_tests(values SOURCES equality_test.cpp locator_test.cpp speller_test.cpp LINK ferrule_values)
