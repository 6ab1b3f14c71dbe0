// What requests have in common comes before the text, so that it is computed once.

#include "model/prompt/prompt_builder.h"

#include <algorithm>
#include <array>
#include <utility>

#include "model/decode/json_position.h"
#include "model/prompt/outline.h"
#include "support/white_space.h"

namespace ferrule::model {
namespace {

constexpr std::string_view text_heading = "Text:";

/// The same JSON on one line, so that the prompt does not depend on a file's indentation. Parsing
/// and printing it would round its numbers.
std::string respaced(std::string_view json) {
  std::string line;
  JsonPosition position;
  for (const char c : json) {
    position.advance(c);
    if (position.is_in_quotes() || support::white_space.find(c) == std::string_view::npos)
      line += c;
    if (!position.is_in_quotes() && (c == ':' || c == ',')) line += ' ';
  }
  return line;
}

std::string show_schema(const base::Schema& schema) {
  std::string shown = "JSON Schema:\n" + respaced(schema.json()) + "\n\n";
  for (const auto& [uri, json] : schema.settings().referenced) {
    shown += "It refers to " + uri + ":\n" + respaced(json) + "\n\n";
  }
  return shown;
}

bool mentions_null(std::string_view shown) {
  return std::ranges::any_of(
      std::array{R"("null")", R"("nullable")", " null,", " null]", " null}", "[null"},
      [&](const char* form) { return shown.find(form) != std::string_view::npos; });
}

std::string list_fields(const base::SchemaShape& shape) {
  std::string list;
  for (const std::string_view key : shape.root().keys) {
    list.append(list.empty() ? "\nFields: " : ", ").append(key);
  }
  return list;
}

std::string extraction_instruction(const base::Schema& schema, PromptStyle style) {
  const std::string order = "Extract facts from the text below";
  if (style == PromptStyle::text_only) return order + ".";
  if (style == PromptStyle::field_names) return order + "." + list_fields(schema.shape());
  if (style == PromptStyle::outline) {
    return order + ", as JSON in this form. Use null or [] for what the text does not state.\n" +
           outline_of(schema.shape());
  }
  const std::string shown = show_schema(schema);
  const std::string nulls =
      !mentions_null(shown) ? "" : " Use null for a nullable field that the text does not state.";
  if (style == PromptStyle::schema) {
    return shown + order + ", as JSON that follows this schema." + nulls;
  }
  return order + ", as JSON in this form." + nulls + "\n" + schema.shape().with_empty_values();
}

std::string instruction(const base::Schema& schema, const PromptOptions& options) {
  const std::string own = options.instructions.empty() ? "" : "\n\n" + options.instructions;
  if (options.kind == TaskKind::generate) {
    return show_schema(schema) + "Answer in JSON that follows this schema." + own;
  }
  return extraction_instruction(schema, options.style)
      .append(own)
      .append("\n\n")
      .append(text_heading);
}

std::string_view gap_before_text(TaskKind kind) {
  return kind == TaskKind::extract ? "\n" : "\n\n";
}

Message user_turn(std::string preamble, std::string_view text, TaskKind kind) {
  if (!text.empty()) preamble.append(gap_before_text(kind)).append(text);
  return {.role = "user", .content = std::move(preamble)};
}

}  // namespace

PromptBuilder::PromptBuilder(const base::Schema& schema, const PromptOptions& options)
    : kind_(options.kind) {
  std::string last_instruction;
  const auto preamble_for = [&](const base::Schema& shown) {
    const std::string wanted = instruction(shown, options);
    const bool was_said = std::exchange(last_instruction, wanted) == wanted;
    return was_said && kind_ == TaskKind::extract ? std::string(text_heading) : wanted;
  };
  for (const Example& example : options.examples) {
    if (options.only_example_answers) {
      preamble_.append(preamble_.empty() ? "Example outputs:\n" : "").append(example.answer) +=
          '\n';
    } else {
      example_turns_.push_back(user_turn(
          preamble_for(example.schema.empty() ? schema
                                              : base::Schema(example.schema, schema.settings())),
          example.text, kind_));
      example_turns_.push_back({.role = "assistant", .content = example.answer});
    }
  }
  preamble_.append(preamble_.empty() ? "" : "\n").append(preamble_for(schema));
}

std::vector<Message> PromptBuilder::messages(std::string_view text) const {
  std::vector<Message> turns = example_turns_;
  turns.push_back(user_turn(preamble_, text, kind_));
  return turns;
}

std::string PromptBuilder::lead_in() const {
  return std::string(preamble_).append(gap_before_text(kind_));
}

}  // namespace ferrule::model
