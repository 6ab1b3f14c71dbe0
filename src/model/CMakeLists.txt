include("${PROJECT_SOURCE_DIR}/cmake/llama_target.cmake")
ferrule_find_package(utf8cpp libutfcpp-dev)
find_package(Threads REQUIRED)

ferrule_add_layer(model
  SOURCES
    chat/call_format.cpp
    chat/call_reader.cpp
    chat/conversation.cpp
    chat/marker_scanner.cpp
    chat/passage.cpp
    chat/steering.cpp
    chat/token_note.cpp
    decode/choices.cpp
    decode/confidence.cpp
    decode/decoder.cpp
    decode/draft.cpp
    decode/endings.cpp
    decode/json_position.cpp
    decode/key_writer.cpp
    decode/list_watch.cpp
    decode/loops.cpp
    decode/own_spelling.cpp
    decode/reasoning.cpp
    decode/reply_generator.cpp
    decode/respeller.cpp
    decode/sampler.cpp
    decode/sharing.cpp
    decode/slots.cpp
    decode/speculator.cpp
    decode/value_writer.cpp
    llama/adapter_notes.cpp
    llama/adapter_repair.cpp
    llama/chat_template.cpp
    llama/context.cpp
    llama/gguf_file.cpp
    llama/kernel_swap.cpp
    llama/library.cpp
    llama/local_backend.cpp
    llama/model.cpp
    llama/q8_matrix.cpp
    llama/special_tokens.cpp
    llama/tokenizer.cpp
    llama/weight_sample.cpp
    model_source.cpp
    prompt/outline.cpp
    prompt/prompt.cpp
    prompt/prompt_builder.cpp
    prompt/request_builder.cpp
    prompt/text_format.cpp
    python_child.cpp
  PUBLIC ferrule_documents
  PRIVATE ferrule_llama Threads::Threads utf8cpp ${CMAKE_DL_LIBS})

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(kernels llama/kernels/attention.cpp llama/kernels/q8_product.cpp llama/kernels/q8_tiles.cpp
              llama/kernels/thin_product.cpp)
  target_sources(ferrule_model PRIVATE ${kernels})
  # They stand in for parts of llama.cpp, which every build type optimises, and whose barriers
  # ThreadSanitizer cannot see.
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=thread")
endif()
