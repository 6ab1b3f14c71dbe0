ferrule_add_tests(schema SOURCES number_rule_test.cpp shorthand_test.cpp suffix_array_test.cpp
                  uri_test.cpp LINK ferrule_json nlohmann_json::nlohmann_json)
