ferrule_add_tests(c SOURCES api_test.cpp LINK ferrule_c)
