#include "extract/row_format.h"

namespace ferrule::extract {
namespace {

using base::JsonValue;

/// A longer text that failed is no use as a label, and could make its row too long to read back.
constexpr std::size_t max_failed_text_bytes = std::size_t{1} << 20;

JsonValue unusual(const base::SchemaSettings& settings) {
  const base::SchemaSettings usual;
  JsonValue json = JsonValue::object();
  if (settings.key_order != usual.key_order)
    json.add("key_order", name_in(model::key_orders, settings.key_order));
  if (settings.dialect != usual.dialect)
    json.add("dialect", name_in(model::dialects, settings.dialect));
  if (!settings.referenced.empty())
    json.add("documents", JsonValue::compact(settings.documents().text()));
  return json;
}

class JsonlFormat : public RowFormat {
 public:
  explicit JsonlFormat(FormatOptions options) : options_(std::move(options)) {}

  [[nodiscard]] Unstamped lay_out(const ResultRow& row, bool is_first) const override {
    JsonValue json = to_json(row);
    const std::string& text = row.document.text;
    const bool is_of_use = row.document.error.empty() || text.size() <= max_failed_text_bytes;
    if (options_.with_text && !text.empty() && is_of_use) json.add("text", text);
    if (is_first) {
      json.add("schema", JsonValue::compact(options_.schema.json()));
      const JsonValue settings = unusual(options_.schema.settings());
      if (settings != JsonValue::object()) json.add("schema_settings", settings);
    }
    std::string line = json.text();
    line.pop_back();
    return {.before = line + R"(,"stamp":")", .after = "\"}"};
  }

 private:
  FormatOptions options_;
};

}  // namespace

std::unique_ptr<RowFormat> jsonl_format(const FormatOptions& options) {
  return std::make_unique<JsonlFormat>(options);
}

}  // namespace ferrule::extract
