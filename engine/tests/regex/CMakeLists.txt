ferrule_add_tests(regex SOURCES automata_test.cpp fits_test.cpp language_test.cpp
                  LINK ferrule_regex)
