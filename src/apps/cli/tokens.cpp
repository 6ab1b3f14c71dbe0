#include "cli/tuning_commands.h"
#include "eval/summary.h"
#include "records/json_text.h"
#include "runtime/model_source.h"
#include "setup/label_arguments.h"

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;
using records::Record;
using records::Stored;

std::vector<Record> read_all(const TokensArguments& arguments) {
  const fs::path path = arguments.input;
  if (!dataset::is_dataset_folder(path)) {
    return eval::with_data(
        dataset::read_split(path, ""),
        setup::fallback_schema(arguments.schema, setup::find_schema(arguments.schema)));
  }
  std::vector<Record> all;
  for (const char* split : {"train", "dev", "test"}) {
    std::ranges::move(dataset::read_split(path, split), std::back_inserter(all));
  }
  return all;
}

Record inline_value(const std::string& input) {
  try {
    return {.data = records::spaced_json(*records::JsonValue(input))};
  } catch (const SchemaError& error) {
    throw records::InputError("there is no such file as " + input.substr(0, 200) + ", and " +
                              error.what());
  }
}

std::string as_text(const Stored& report) {
  std::string text;
  for (const Stored& token : report.value("tokens", Stored::array())) {
    text += (token.at("role") == "value" ? "value      " : "structure  ") +
            records::dump(token.at("text")) + "\n";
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
  if (all.empty()) throw records::InputError(arguments.input + " holds no records");
  const auto tokenizer = runtime::Tokenizer::load(runtime::resolve_model(arguments.model));
  const auto tokens_of = [&](const Record& record) {
    try {
      return arguments.plaintext ? train::plaintext_tokens(record.data, record.plaintext, tokenizer)
                                 : train::json_tokens(record.data, tokenizer);
    } catch (const SchemaError& error) {
      throw records::InputError(record.place + error.what());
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
  records::LineWriter().write(arguments.json ? records::dump(report) : as_text(report));
  return Exit::ok;
}

}  // namespace ferrule::cli
