#include <algorithm>

#include "apps/cli/commands.h"
#include "base/json_value.h"
#include "base/line_writer.h"

namespace ferrule::cli {
namespace {

using base::json_string;
using base::on_one_line;

std::string keywords_as_json(const std::vector<KeywordUse>& uses) {
  std::vector<std::string> items;
  for (const auto& [keyword, pointer, reason] : uses) {
    std::vector<base::Column> members = {{"keyword", json_string(keyword)},
                                         {"pointer", json_string(pointer)}};
    if (!reason.empty()) members.push_back({"reason", json_string(reason)});
    items.push_back(base::json_object(members));
  }
  return base::json_array(items);
}

std::string as_json(const base::Schema& schema) {
  const SchemaReport& report = schema.report();
  std::vector<base::Column> members = {{"schema", on_one_line(schema.json())},
                                       {"enforced", keywords_as_json(report.enforced)},
                                       {"ignored", keywords_as_json(report.ignored)}};
  std::vector<std::string> referenced;
  referenced.reserve(schema.settings().referenced.size());
  for (const auto& document : schema.settings().referenced)
    referenced.push_back(json_string(document.uri));
  members.push_back({"referenced", base::json_array(referenced)});
  if (!report.sample.empty()) members.push_back({"sample", on_one_line(report.sample)});
  return base::json_object(members);
}

std::string keywords_as_text(const std::vector<KeywordUse>& uses) {
  if (uses.empty()) return "  nothing\n";
  constexpr std::size_t widest_aligned = 24;
  std::size_t width = 0;
  for (const KeywordUse& use : uses) width = std::max(width, use.keyword.size());
  width = std::min(width, widest_aligned);

  std::string text;
  for (const auto& [keyword, pointer, reason] : uses) {
    text.append("  ").append(keyword).append(width - std::min(width, keyword.size()), ' ');
    text.append("  ").append(pointer).append(reason.empty() ? "" : "  (" + reason + ")") += '\n';
  }
  return text;
}

std::string as_text(const base::Schema& schema) {
  const SchemaReport& report = schema.report();
  std::string text;
  if (schema.is_from_shorthand()) {
    text = "JSON Schema:\n" + base::indented(schema.json()) + "\n\n";
  }
  if (!schema.settings().referenced.empty()) {
    text += "Referenced files:\n";
    for (const auto& document : schema.settings().referenced) text += "  " + document.uri + "\n";
    text += '\n';
  }
  return text + "Enforced:\n" + keywords_as_text(report.enforced) + "\nIgnored:\n" +
         keywords_as_text(report.ignored) + "\nSample:\n  " +
         (report.sample.empty() ? "none: even the smallest valid value is over a megabyte"
                                : on_one_line(report.sample));
}

Exit check_text(const CheckArguments& arguments) {
  const base::SchemaSettings settings = arguments.schema.settings();
  const auto [format, sample] =
      options::load_text_format(arguments.text, settings.compile_options());
  const std::vector<KeywordUse> ignored =
      options::ignored_keywords(format, settings.compile_options());
  const std::string quoted = sample ? json_string(*sample) : "null";
  const std::string verdict = ignored.empty()
                                  ? "All of it is enforced.\n"
                                  : "Ignored in its schemas:\n" + keywords_as_text(ignored);
  base::LineWriter().write(
      arguments.json
          ? base::json_object({{"ignored", keywords_as_json(ignored)}, {"sample", quoted}})
          : verdict + "\nSample:\n  " + quoted);
  return Exit::ok;
}

}  // namespace

Exit run_check(const CheckArguments& arguments) {
  if (arguments.text.is_given()) return check_text(arguments);
  const base::Schema schema = options::find_schema(arguments.schema).value();
  base::LineWriter().write(arguments.json ? as_json(schema) : as_text(schema));
  return Exit::ok;
}

}  // namespace ferrule::cli
