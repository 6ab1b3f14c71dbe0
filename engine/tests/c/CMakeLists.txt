ferrule_add_tests(c SOURCES api_test.cpp LINK ferrule_c)

if(TARGET ferrule_runtime)
  ferrule_add_tests(llama_sampler SOURCES llama_sampler_test.cpp
                    LINK ferrule_c ferrule_runtime ferrule_llama nlohmann_json::nlohmann_json)
  get_target_property(llama_source ferrule_llama FERRULE_SOURCE)
  target_compile_definitions(llama_sampler_test PRIVATE FERRULE_LLAMA_MODELS="${llama_source}/models")
endif()
