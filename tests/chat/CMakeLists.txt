ferrule_add_tests(chat SOURCES conversation_test.cpp marker_scanner_test.cpp turn_test.cpp
                  LINK ferrule_chat nlohmann_json::nlohmann_json)

get_target_property(llama_source ferrule_llama FERRULE_SOURCE)
target_compile_definitions(chat_test PRIVATE FERRULE_LLAMA_MODELS="${llama_source}/models")
