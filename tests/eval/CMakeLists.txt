ferrule_add_tests(eval SOURCES labels_test.cpp score_test.cpp speller_test.cpp LINK ferrule_eval)
