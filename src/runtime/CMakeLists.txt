include("${PROJECT_SOURCE_DIR}/cmake/llama_target.cmake")
ferrule_find_package(utf8cpp libutfcpp-dev)
find_package(Threads REQUIRED)

ferrule_add_layer(
  runtime
  SOURCES adapter_notes.cpp
          adapter_repair.cpp
          answer.cpp
          backend.cpp
          chat_template.cpp
          choices.cpp
          confidence.cpp
          context.cpp
          decoder.cpp
          draft.cpp
          endings.cpp
          gguf_file.cpp
          guesser.cpp
          json_position.cpp
          kernel_swap.cpp
          local_backend.cpp
          loops.cpp
          model.cpp
          model_source.cpp
          outline.cpp
          own_spelling.cpp
          prompt.cpp
          python_child.cpp
          reasoning_start.cpp
          request_builder.cpp
          respeller.cpp
          sampler.cpp
          scaffold.cpp
          schema.cpp
          schema_settings.cpp
          sharing.cpp
          slots.cpp
          special_tokens.cpp
          text_format.cpp
          tokenizer.cpp
          weight_sample.cpp
          wording.cpp
  PUBLIC ferrule_mask ferrule_values
  PRIVATE ferrule_llama nlohmann_json::nlohmann_json Threads::Threads utf8cpp ${CMAKE_DL_LIBS})

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(kernels kernels/attention.cpp kernels/q8_product.cpp kernels/q8_tiles.cpp
              kernels/thin_product.cpp)
  target_sources(ferrule_runtime PRIVATE ${kernels})
  # They stand in for parts of llama.cpp, which every build type optimises, and whose barriers
  # ThreadSanitizer cannot see.
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=thread")
endif()
