ferrule_add_tests(
  runtime
  SOURCES answer_test.cpp
          chat_template_test.cpp
          confidence_test.cpp
          decoder_test.cpp
          draft_test.cpp
          kernel_swap_test.cpp
          kernels_test.cpp
          long_rope_test.cpp
          loops_test.cpp
          recurrent_test.cpp
          request_builder_test.cpp
          respeller_test.cpp
          room_test.cpp
          sampler_test.cpp
          scaffold_test.cpp
          sharing_test.cpp
          tokenizer_test.cpp
          wording_test.cpp
  LINK ferrule_runtime ferrule_llama nlohmann_json::nlohmann_json)

get_target_property(llama_source ferrule_llama FERRULE_SOURCE)
target_compile_definitions(runtime_test PRIVATE FERRULE_LLAMA_MODELS="${llama_source}/models")
