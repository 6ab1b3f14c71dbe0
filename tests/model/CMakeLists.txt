ferrule_add_tests(model
  SOURCES
    chat/conversation_test.cpp
    chat/marker_scanner_test.cpp
    decode/confidence_test.cpp
    decode/decoder_test.cpp
    decode/draft_test.cpp
    decode/key_writer_test.cpp
    decode/loops_test.cpp
    decode/reply_generator_test.cpp
    decode/respeller_test.cpp
    decode/room_test.cpp
    decode/sampler_test.cpp
    decode/sharing_test.cpp
    decode/value_writer_test.cpp
    llama/chat_template_test.cpp
    llama/kernel_swap_test.cpp
    llama/kernels_test.cpp
    llama/llama_sampler_test.cpp
    llama/long_rope_test.cpp
    llama/recurrent_test.cpp
    llama/tokenizer_test.cpp
    prompt/prompt_builder_test.cpp
    prompt/request_builder_test.cpp
  LINK ferrule_model ferrule_c ferrule_llama)

get_target_property(llama_source ferrule_llama FERRULE_SOURCE)
target_compile_definitions(model_test PRIVATE FERRULE_LLAMA_MODELS="${llama_source}/models")
target_include_directories(model_test PRIVATE "${PROJECT_SOURCE_DIR}/engine/tests")
