ferrule_add_tests(base
  SOURCES
    json_value_test.cpp
    line_writer_test.cpp
    schema_shape_test.cpp
    validator_test.cpp
  LINK ferrule_base)
