include(playground/parts.cmake)
ferrule_embed_page(playground_source FOLDER playground HEADER server/playground_page.h
                   FUNCTION ferrule::server::playground_page PARTS ${playground_parts})

ferrule_add_layer(server COLD
  SOURCES
    access.cpp
    admission.cpp
    api_error.cpp
    cache_scope.cpp
    catalog.cpp
    engine.cpp
    exchange.cpp
    generation.cpp
    http_server.cpp
    length_guard.cpp
    metrics.cpp
    openapi.cpp
    planner.cpp
    replies/chat_reply.cpp
    replies/completion_reply.cpp
    replies/responses_reply.cpp
    replies/wire.cpp
    requests/chat_request.cpp
    requests/completion_request.cpp
    requests/fields.cpp
    requests/formats.cpp
    requests/messages.cpp
    requests/options.cpp
    requests/responses_request.cpp
    requests/tools.cpp
    routes.cpp
    schema_cache.cpp
    server.cpp
    task.cpp
    "${playground_source}"
  PUBLIC ferrule_chat ferrule_extract
  PRIVATE ferrule_http)
set_source_files_properties(openapi.cpp PROPERTIES
  COMPILE_DEFINITIONS FERRULE_VERSION="${PROJECT_VERSION}")
