#include "base/json_value.h"
#include "extract/row_format.h"

namespace ferrule::extract {
namespace {

using base::Column;
using base::json_object;
using base::json_string;
using base::on_one_line;

/// A longer text that failed is no use as a label, and could make its row too long to read back.
constexpr std::size_t max_failed_text_bytes = std::size_t{1} << 20;

std::vector<Column> unusual(const base::SchemaSettings& settings) {
  const base::SchemaSettings usual;
  std::vector<Column> members;
  if (settings.key_order != usual.key_order) {
    members.push_back({"key_order", json_string(name_in(model::key_orders, settings.key_order))});
  }
  if (settings.dialect != usual.dialect) {
    members.push_back({"dialect", json_string(name_in(model::dialects, settings.dialect))});
  }
  std::vector<Column> documents;
  documents.reserve(settings.referenced.size());
  for (const auto& [uri, json] : settings.referenced) documents.push_back({uri, on_one_line(json)});
  if (!documents.empty()) members.push_back({"documents", json_object(documents)});
  return members;
}

class JsonlFormat : public RowFormat {
 public:
  explicit JsonlFormat(const FormatOptions& options)
      : with_text_(options.with_text), schema_{{"schema", on_one_line(options.schema.json())}} {
    if (const std::vector<Column> settings = unusual(options.schema.settings());
        !settings.empty()) {
      schema_.push_back({"schema_settings", json_object(settings)});
    }
  }

  [[nodiscard]] std::string header() const override { return ""; }

  [[nodiscard]] Unstamped lay_out(const ResultRow& row, bool is_first) const override {
    std::vector<Column> members = members_of(row);
    const std::string& text = row.document.text;
    const bool is_of_use = row.document.error.empty() || text.size() <= max_failed_text_bytes;
    if (with_text_ && !text.empty() && is_of_use) members.push_back({"text", json_string(text)});
    if (is_first) members.insert(members.end(), schema_.begin(), schema_.end());
    std::string line = json_object(members);
    line.pop_back();
    return {.before = line + R"(,"stamp":")", .after = "\"}"};
  }

 private:
  bool with_text_;
  std::vector<Column> schema_;
};

}  // namespace

std::unique_ptr<RowFormat> jsonl_format(const FormatOptions& options) {
  return std::make_unique<JsonlFormat>(options);
}

}  // namespace ferrule::extract
