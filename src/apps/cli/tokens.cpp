#include "apps/cli/options.h"
#include "base/json_value.h"
#include "labels/dataset_folder.h"
#include "model/model_source.h"
#include "tuning/eval/summary.h"
#include "tuning/train/training.h"

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;
using base::JsonValue;
using labels::Record;

constexpr const char* tokens_example = R"(Example:
  ferrule tokens -m HuggingFaceTB/SmolLM2-135M-Instruct '{"city": "Aarhus"}')";

struct TokensArguments {
  std::string input{};
  std::string model{};
  options::SchemaArgument schema{};
  bool plaintext = false;
  bool json = false;
};

std::vector<Record> read_all(const TokensArguments& arguments) {
  const fs::path path = arguments.input;
  if (!labels::is_dataset_folder(path)) {
    return labels::with_data(labels::read_split(path, ""),
                             options::fallback_schema(arguments.schema));
  }
  std::vector<Record> all;
  for (const char* split : {"train", "dev", "test"}) {
    std::ranges::move(labels::read_split(path, split), std::back_inserter(all));
  }
  return all;
}

Record inline_value(const std::string& input) {
  try {
    return {.data = *base::tree_of(input)};
  } catch (const SchemaError& error) {
    throw base::InputError("there is no such file as " + input.substr(0, 200) + ", and " +
                           error.what());
  }
}

std::string as_text(const JsonValue& report, const train::TokenShare& share) {
  std::string text;
  for (const JsonValue& token : report["tokens"].items()) {
    text +=
        (token["role"] == "value" ? "value      " : "structure  ") + token["text"].text() + "\n";
  }
  const auto [structure, value] = share;
  if (!report["records"].is_null()) text += "In " + report["records"].text() + " records, ";
  return text + std::to_string(structure) + " of " + std::to_string(structure + value) +
         " tokens are structure (" + eval::format_number(share.structure_share(), true) +
         "), and " + std::to_string(value) + " are values.";
}

Exit run_tokens(const TokensArguments& arguments) {
  std::error_code missing;
  const bool is_inline = !fs::exists(arguments.input, missing);
  const std::vector<Record> all =
      is_inline ? std::vector{inline_value(arguments.input)} : read_all(arguments);
  if (all.empty()) throw base::InputError(arguments.input + " holds no records");
  const auto tokenizer = model::Tokenizer::load(model::resolve_model(arguments.model));
  const auto tokens_of = [&](const Record& record) {
    try {
      return arguments.plaintext
                 ? train::plaintext_tokens(record.data.text(), record.plaintext, tokenizer)
                 : train::json_tokens(record.data.text(), tokenizer);
    } catch (const SchemaError& error) {
      throw base::InputError(record.place + error.what());
    }
  };

  train::TokenShare share;
  for (const Record& record : all) share.add(tokens_of(record));
  JsonValue report = share.to_stored();
  if (is_inline) {
    report.add("tokens",
               JsonValue::array(tokens_of(all.front()), [&](const train::RoleToken& token) {
                 return JsonValue{{"id", token.id},
                                  {"text", tokenizer.spelling(token.id)},
                                  {"role", token.is_value ? "value" : "structure"}};
               }));
  } else {
    report.add("records", all.size());
  }
  base::LineWriter().write(arguments.json ? report.text() : as_text(report, share));
  return Exit::ok;
}

}  // namespace

void add_tokens(Command parent) {
  auto [command, arguments] = parent.subcommand(
      "tokens", "Show which tokens are structure, and which values", tokens_example, run_tokens);
  command.text("INPUT", "", arguments.input, "A JSON value, labelled records or a dataset folder")
      .require();
  add_model_name(command, arguments.model);
  add_schema_options(command, arguments.schema, "For the cells of a labelled table");
  command.flag("--plaintext", arguments.plaintext, "Take the answers as sentences, not as JSON");
  command.flag("--json", arguments.json, "Print one JSON object");
}

}  // namespace ferrule::cli
