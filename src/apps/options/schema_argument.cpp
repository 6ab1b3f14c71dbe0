#include "apps/options/schema_argument.h"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <system_error>

#include "apps/options/schema_folder.h"
#include "base/json_value.h"
#include "ferrule/shorthand.h"

namespace ferrule::options {
namespace {

namespace fs = std::filesystem;

SchemaReport inspect(const std::string& json, SchemaOptions options, SchemaFolder& folder) {
  options.load_document = [&folder](const std::string& uri) { return folder.load(uri); };
  try {
    return inspect_schema(json, options);
  } catch (const SchemaError& error) {
    if (folder.refusal().empty()) throw;
    throw SchemaError(error.keyword(), error.pointer(), folder.refusal());
  }
}

base::Schema load_text(const SchemaText& text, const SchemaArgument& argument,
                       SchemaFolder folder) {
  // Older dialects would ignore some of the keywords that the shorthand expands to.
  const Dialect dialect = text.from_shorthand ? Dialect::draft2020 : argument.dialect;
  base::SchemaSettings settings{.key_order = argument.key_order, .dialect = dialect};
  SchemaReport report = inspect(text.json, settings.compile_options(), folder);
  settings.referenced = folder.loaded();

  const std::string bare = base::on_one_line(text.json);
  if (report.enforced.empty() && bare != "{}" && bare != "true") {
    throw SchemaError(
        "this schema constrains nothing: it is valid JSON, so it was read as JSON Schema, but it "
        "has no keyword to enforce. To list fields, use the shorthand, with no quotes on keys or "
        "types: {name: string, age: integer}. To allow any value, use {}");
  }
  return base::Schema(text.json, std::move(settings), {text.from_shorthand, std::move(report)});
}

base::Schema load_file(const SchemaArgument& argument) {
  const std::string& path = *argument.source;
  const std::string text = read_schema_file(path);
  try {
    return load_text(read_schema_text(text), argument, SchemaFolder(path));
  } catch (const SchemaError& error) {
    throw SchemaError(path + ": " + error.what());
  }
}

bool looks_like_a_path(const std::string& source) {
  if (source.ends_with(".json")) return true;
  return !source.empty() && source.find_first_of("{[\"|") == std::string::npos &&
         source.find(": ") == std::string::npos;
}

SchemaText read_inline(const std::string& source, const std::error_code& why_no_file) {
  try {
    return read_schema_text(source);
  } catch (const SchemaError&) {
    if (!looks_like_a_path(source)) throw;
    throw SchemaError("cannot read the schema " + source + ": " + why_no_file.message());
  }
}

base::Schema load_given(const SchemaArgument& argument) {
  std::error_code why_no_file;
  const fs::file_status status = fs::status(*argument.source, why_no_file);
  if (fs::is_directory(status)) why_no_file = std::make_error_code(std::errc::is_a_directory);
  if (!why_no_file) return load_file(argument);
  return load_text(read_inline(*argument.source, why_no_file), argument, SchemaFolder());
}

}  // namespace

std::optional<base::Schema> find_schema(const SchemaArgument& argument,
                                        const std::optional<model::AdapterNotes>& notes) {
  if (argument.source) return load_given(argument);
  if (!notes || notes->schema.empty()) return std::nullopt;
  base::Schema schema(notes->schema, notes->settings);
  static_cast<void>(schema.report());
  return schema;
}

void warn_of_ignored_keywords(const base::Schema& schema) {
  const auto is_surprising = [](const KeywordUse& use) {
    return !use.reason.ends_with("annotation");
  };
  const std::vector<KeywordUse>& ignored = schema.report().ignored;
  const auto first = std::ranges::find_if(ignored, is_surprising);
  if (first == ignored.end()) return;
  const auto others = std::count_if(first + 1, ignored.end(), is_surprising);
  std::cerr << "ferrule: warning: " << first->pointer << " is ignored: " << first->reason;
  if (others > 0) std::cerr << " (and " << others << " more: see ferrule check)";
  std::cerr << '\n';
}

}  // namespace ferrule::options
