ferrule_add_tests(eval SOURCES field_summary_test.cpp labels_test.cpp score_test.cpp LINK ferrule_eval)
