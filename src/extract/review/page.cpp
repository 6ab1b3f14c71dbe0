#include "extract/review/page.h"

#include <fstream>
#include <map>
#include <utility>

#include "base/digest.h"
#include "base/json_value.h"
#include "base/text.h"
#include "extract/review/page_template.h"
#include "model/names.h"

namespace ferrule::review {
namespace {

using base::Column;
using base::json_object;
using base::json_string;
using base::replace_all;

/// How page.html begins, in every release.
constexpr std::string_view signature = "<!doctype html>\n<!-- Written by ferrule review -->\n";

/// The browser stores a row's corrections under its key. So they outlast a page that is made again
/// with more rows or a wider schema, and never reach another document, model's answer or job.
std::string rows_as_json(const Job& job, std::string_view job_schema) {
  const std::string schema_digest = base::Digest().add(job_schema).finish();
  std::map<std::string, std::size_t> repeats;
  std::vector<std::string> rows;
  rows.reserve(job.rows.size());
  for (const Row& row : job.rows) {
    base::Digest digest;
    digest.add(schema_digest).add(row.stamp).add(row.id).add(row.text).add(row.data);
    // Or what the browser kept from before would hide a label that was changed in its file.
    if (!row.label.empty()) digest.add(row.label);
    const std::string key = digest.finish();
    std::vector<Column> members = {{"key", json_string(key + "-" + std::to_string(repeats[key]++))},
                                   {"id", row.id},
                                   {"text", json_string(row.text)},
                                   {"data", row.data},
                                   {"error", row.error},
                                   {"warning", row.warning},
                                   {"label", row.label},
                                   {"cut", row.cut},
                                   {"fields", row.fields},
                                   {"group", row.group}};
    std::erase_if(members, [](const Column& member) { return member.json.empty(); });
    rows.push_back(json_object(members));
  }
  return base::json_array(rows);
}

std::string job_as_json(const Job& job, const base::Schema& schema, std::string_view title) {
  std::vector<Column> documents;
  documents.reserve(schema.settings().referenced.size());
  for (const auto& [uri, json] : schema.settings().referenced) documents.push_back({uri, json});
  return json_object(
      {{"title", json_string(title)},
       {"schema", schema.json()},
       {"dialect", json_string(name_in(model::dialects, schema.settings().dialect))},
       {"documents", json_object(documents)},
       {"other_labels", base::json_array(job.other_labels)},
       {"rows", rows_as_json(job, job.schema ? job.schema->json() : schema.json())}});
}

}  // namespace

std::string make_page(const Job& job, const base::Schema& schema, std::string_view title) {
  // Only a "<" can end a script element or open a comment in it, and JSON has one only in strings.
  const std::string json = replace_all(job_as_json(job, schema, title), "<", "\\u003c");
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
