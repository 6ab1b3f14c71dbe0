#include "base/schema_settings.h"

#include <algorithm>

namespace ferrule::base {

JsonValue SchemaSettings::documents() const {
  JsonValue all = JsonValue::object();
  for (const auto& [uri, json] : referenced) all.add(uri, JsonValue::raw(json));
  return all;
}

SchemaOptions SchemaSettings::compile_options() const {
  const auto find = [this](const std::string& uri) -> std::optional<std::string> {
    const auto document = std::ranges::find(referenced, uri, &ReferencedDocument::uri);
    if (document == referenced.end()) return std::nullopt;
    return document->json;
  };
  return {
      .key_order = key_order, .style = Style::declared, .dialect = dialect, .load_document = find};
}

}  // namespace ferrule::base
