#include "extract/review/page.h"

#include <fstream>
#include <map>

#include "base/digest.h"
#include "base/text.h"
#include "extract/review/page_template.h"
#include "model/names.h"

namespace ferrule::review {
namespace {

using base::JsonValue;
using base::replace_all;

/// How page.html begins, in every release.
constexpr std::string_view signature = "<!doctype html>\n<!-- Written by ferrule review -->\n";

/// The browser stores a row's corrections under its key. So they outlast a page that is made again
/// with more rows or a wider schema, and never reach another document, model's answer or job.
JsonValue rows_as_json(const RowSet& set, std::string_view rows_schema) {
  const std::string schema_digest = base::Digest().add(rows_schema).finish();
  std::map<std::string, std::size_t> repeats;
  JsonValue rows = JsonValue::array();
  for (const Row& row : set.rows) {
    base::Digest digest;
    digest.add(schema_digest).add(row.stamp.is_null() ? "" : row.stamp.text());
    digest.add(row.id.text()).add(row.text).add(row.data.text());
    // Or what the browser kept from before would hide a label that was changed in its file.
    if (!row.label.is_null()) digest.add(row.label.text());
    const std::string key = digest.finish();
    JsonValue json{{"key", key + "-" + std::to_string(repeats[key]++)},
                   {"id", row.id},
                   {"text", row.text},
                   {"data", row.data}};
    for (const auto& [name, value] : {base::Member{"error", row.error},
                                      {"warning", row.warning},
                                      {"label", row.label},
                                      {"cut", row.cut},
                                      {"fields", row.fields},
                                      {"group", row.group}}) {
      if (!value.is_null()) json.add(name, value);
    }
    rows.push(json);
  }
  return rows;
}

JsonValue page_data(const RowSet& set, const base::Schema& schema, std::string_view title) {
  return {{"title", title},
          {"schema", JsonValue::raw(schema.json())},
          {"dialect", name_in(model::dialects, schema.settings().dialect)},
          {"documents", schema.settings().documents()},
          {"other_labels", set.other_labels},
          {"rows", rows_as_json(set, set.schema.value_or(schema).json())}};
}

}  // namespace

std::string make_page(const RowSet& set, const base::Schema& schema, std::string_view title) {
  // Only a "<" can end a script element or open a comment in it, and JSON has one only in strings.
  const std::string json = replace_all(page_data(set, schema, title).text(), "<", "\\u003c");
  // No document can hold a digest of itself.
  const std::string nonce = base::Digest().add(json).finish();
  return replace_all(replace_all(page_template(), "{{nonce}}", nonce), "{{job}}", json);
}

bool is_page(const std::filesystem::path& file) {
  std::string start(signature.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == signature;
}

}  // namespace ferrule::review
