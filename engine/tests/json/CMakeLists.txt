ferrule_add_tests(json SOURCES inspect_test.cpp recognizer_test.cpp LINK ferrule_json
                  nlohmann_json::nlohmann_json)
