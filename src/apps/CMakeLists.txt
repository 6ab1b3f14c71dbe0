ferrule_find_package(CLI11 libcli11-dev 2.1)

include(server/playground/parts.cmake)
ferrule_embed_page(playground_source FOLDER server/playground HEADER apps/server/playground_page.h
                   FUNCTION ferrule::server::playground_page PARTS ${playground_parts})

ferrule_add_layer(apps COLD
  SOURCES
    cli/check.cpp
    cli/command_line.cpp
    cli/completion.cpp
    cli/dataset.cpp
    cli/eval.cpp
    cli/extract.cpp
    cli/generate.cpp
    cli/options.cpp
    cli/progress.cpp
    cli/review.cpp
    cli/score_text.cpp
    cli/serve.cpp
    cli/serve_catalog.cpp
    cli/study.cpp
    cli/tokens.cpp
    cli/train.cpp
    options/label_arguments.cpp
    options/model_arguments.cpp
    options/schema_argument.cpp
    options/schema_folder.cpp
    options/task.cpp
    options/text_argument.cpp
    server/access.cpp
    server/admission.cpp
    server/api_error.cpp
    server/cache_scope.cpp
    server/catalog.cpp
    server/engine.cpp
    server/exchange.cpp
    server/generation.cpp
    server/http_server.cpp
    server/length_guard.cpp
    server/metrics.cpp
    server/openapi.cpp
    server/planner.cpp
    server/replies/chat_reply.cpp
    server/replies/completion_reply.cpp
    server/replies/responses_reply.cpp
    server/replies/wire.cpp
    server/requests/chat_request.cpp
    server/requests/completion_request.cpp
    server/requests/fields.cpp
    server/requests/formats.cpp
    server/requests/messages.cpp
    server/requests/options.cpp
    server/requests/responses_request.cpp
    server/requests/tools.cpp
    server/routes.cpp
    server/schema_cache.cpp
    server/server.cpp
    server/task.cpp
    "${playground_source}"
  PUBLIC ferrule_tuning
  PRIVATE CLI11::CLI11 ferrule_http)
set_source_files_properties(cli/command_line.cpp server/openapi.cpp PROPERTIES
  COMPILE_DEFINITIONS FERRULE_VERSION="${PROJECT_VERSION}")

add_executable(ferrule_command cli/main.cpp)
target_link_libraries(ferrule_command PRIVATE ferrule_apps)
set_target_properties(ferrule_command PROPERTIES OUTPUT_NAME ferrule)
