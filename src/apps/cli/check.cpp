#include <algorithm>

#include "apps/cli/options.h"
#include "base/json_value.h"
#include "base/line_writer.h"

namespace ferrule::cli {
namespace {

using base::JsonValue;

constexpr const char* check_example = R"(Example:
  ferrule check --schema '{item: string, tags: [string], sold: date?}')";

struct CheckArguments {
  options::SchemaArgument schema{};
  options::TextArgument text{};
  bool json = false;
};

JsonValue use_as_json(const KeywordUse& use) {
  JsonValue json{{"keyword", use.keyword}, {"pointer", use.pointer}};
  if (!use.reason.empty()) json.add("reason", use.reason);
  return json;
}

std::string as_json(const base::Schema& schema) {
  const SchemaReport& report = schema.report();
  JsonValue json{{"schema", JsonValue::compact(schema.json())},
                 {"enforced", JsonValue::array(report.enforced, use_as_json)},
                 {"ignored", JsonValue::array(report.ignored, use_as_json)},
                 {"referenced",
                  JsonValue::array(schema.settings().referenced, &base::ReferencedDocument::uri)}};
  if (!report.sample.empty()) json.add("sample", JsonValue::compact(report.sample));
  return json.text();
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
                                : base::on_one_line(report.sample));
}

Exit check_text(const CheckArguments& arguments) {
  const base::SchemaSettings settings = arguments.schema.settings();
  const auto [format, sample] =
      options::load_text_format(arguments.text, settings.compile_options());
  const std::vector<KeywordUse> ignored =
      options::ignored_keywords(format, settings.compile_options());
  const JsonValue json{{"ignored", JsonValue::array(ignored, use_as_json)}, {"sample", sample}};
  const std::string verdict = ignored.empty()
                                  ? "All of it is enforced.\n"
                                  : "Ignored in its schemas:\n" + keywords_as_text(ignored);
  base::LineWriter().write(arguments.json ? json.text()
                                          : verdict + "\nSample:\n  " + json["sample"].text());
  return Exit::ok;
}

Exit run_check(const CheckArguments& arguments) {
  if (arguments.text.is_given()) return check_text(arguments);
  const base::Schema schema = options::find_schema(arguments.schema).value();
  base::LineWriter().write(arguments.json ? as_json(schema) : as_text(schema));
  return Exit::ok;
}

}  // namespace

void add_check(Command parent) {
  auto [command, arguments] =
      parent.subcommand("check", "Show what a schema enforces, and a sample value; needs no model",
                        check_example, run_check);
  add_schema_options(command, arguments.schema);
  add_text_options(command, arguments.text);
  command.require_one_of({"--schema", "--regex", "--choice", "--grammar"});
  command.flag("--json", arguments.json, "Print the report as one JSON object");
}

}  // namespace ferrule::cli
