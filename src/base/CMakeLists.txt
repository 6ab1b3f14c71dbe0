ferrule_find_package(utf8cpp libutfcpp-dev)
ferrule_find_package(OpenSSL libssl-dev 3)

ferrule_add_layer(base
  SOURCES
    child_process.cpp
    digest.cpp
    json_tree.cpp
    json_value.cpp
    line_writer.cpp
    schema.cpp
    schema_settings.cpp
    schema_shape.cpp
    storage.cpp
    stored_format.cpp
    text.cpp
    validator.cpp
  PUBLIC ferrule_mask nlohmann_json::nlohmann_json
  PRIVATE OpenSSL::Crypto utf8cpp)
