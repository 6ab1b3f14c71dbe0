ferrule_add_tests(tuning
  SOURCES
    eval/field_summary_test.cpp
    eval/score_test.cpp
    eval/value_match_test.cpp
    study/findings_test.cpp
  LINK ferrule_tuning)
