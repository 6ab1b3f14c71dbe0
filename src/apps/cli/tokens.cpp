#include "apps/cli/tuning_commands.h"
#include "apps/options/label_arguments.h"
#include "base/json_value.h"
#include "model/model_source.h"
#include "tuning/eval/summary.h"

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;
using base::Stored;
using labels::Record;

std::vector<Record> read_all(const TokensArguments& arguments) {
  const fs::path path = arguments.input;
  if (!labels::is_dataset_folder(path)) {
    return labels::with_data(
        labels::read_split(path, ""),
        options::fallback_schema(arguments.schema, options::find_schema(arguments.schema)));
  }
  std::vector<Record> all;
  for (const char* split : {"train", "dev", "test"}) {
    std::ranges::move(labels::read_split(path, split), std::back_inserter(all));
  }
  return all;
}

Record inline_value(const std::string& input) {
  try {
    return {.data = base::spaced_json(*base::JsonValue(input))};
  } catch (const SchemaError& error) {
    throw base::InputError("there is no such file as " + input.substr(0, 200) + ", and " +
                           error.what());
  }
}

std::string as_text(const Stored& report) {
  std::string text;
  for (const Stored& token : report.value("tokens", Stored::array())) {
    text += (token.at("role") == "value" ? "value      " : "structure  ") +
            base::dump(token.at("text")) + "\n";
  }
  const std::size_t structure = report.at("structure");
  const std::size_t value = report.at("value");
  if (report.contains("records")) text += "In " + report.at("records").dump() + " records, ";
  return text + std::to_string(structure) + " of " + std::to_string(structure + value) +
         " tokens are structure (" + eval::format_number(report.at("structure_share"), true) +
         "), and " + std::to_string(value) + " are values.";
}

}  // namespace

Exit run_tokens(const TokensArguments& arguments) {
  std::error_code missing;
  const bool is_inline = !fs::exists(arguments.input, missing);
  const std::vector<Record> all =
      is_inline ? std::vector{inline_value(arguments.input)} : read_all(arguments);
  if (all.empty()) throw base::InputError(arguments.input + " holds no records");
  const auto tokenizer = model::Tokenizer::load(model::resolve_model(arguments.model));
  const auto tokens_of = [&](const Record& record) {
    try {
      return arguments.plaintext ? train::plaintext_tokens(record.data, record.plaintext, tokenizer)
                                 : train::json_tokens(record.data, tokenizer);
    } catch (const SchemaError& error) {
      throw base::InputError(record.place + error.what());
    }
  };

  train::TokenShare share;
  for (const Record& record : all) share.add(tokens_of(record));
  Stored report = share.to_stored();
  if (is_inline) {
    for (const auto& [id, is_value] : tokens_of(all.front())) {
      report["tokens"].push_back({{"id", id},
                                  {"text", tokenizer.spelling(id)},
                                  {"role", is_value ? "value" : "structure"}});
    }
  } else {
    report["records"] = all.size();
  }
  base::LineWriter().write(arguments.json ? base::dump(report) : as_text(report));
  return Exit::ok;
}

}  // namespace ferrule::cli
