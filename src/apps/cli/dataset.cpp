#include <iostream>
#include <utility>

#include "apps/cli/options.h"
#include "labels/dataset_folder.h"
#include "tuning/study/webnlg/webnlg.h"

namespace ferrule::cli {
namespace {

constexpr const char* webnlg_example = R"(Example:
  ferrule dataset webnlg release_v2.1/ -o webnlg/)";

constexpr const char* split_example = R"(Example:
  ferrule dataset split labels.jsonl -o data/)";

struct DatasetArguments {
  std::filesystem::path input{};
  std::filesystem::path folder{};
  std::uint64_t seed = 0;
  bool overwrite = false;
  /// Only for `split`.
  labels::LabelColumns columns{};
  options::SchemaArgument schema{};
  /// Only for `webnlg`.
  std::optional<std::string> sparql{};
};

Exit write(const labels::Dataset& made, const DatasetArguments& arguments) {
  labels::write_dataset(made, arguments.folder, policy_for(arguments.overwrite));
  const auto& [train, dev, test] = made.splits;
  std::cerr << "Wrote " << train.size() << " train, " << dev.size() << " dev and " << test.size()
            << " test records to " << arguments.folder.string() << '\n';
  return Exit::ok;
}

Exit run_webnlg(const DatasetArguments& arguments) {
  const webnlg::WebnlgOptions options{.seed = arguments.seed, .sparql = arguments.sparql};
  return write(webnlg::import_webnlg(arguments.input, options), arguments);
}

Exit run_split(const DatasetArguments& arguments) {
  const labels::SchemaDefaults schema = options::fallback_schema(arguments.schema);
  std::vector<labels::Record> all = labels::read_records(arguments.input, arguments.columns);
  if (!all.empty() && all.front().table) {
    all = labels::with_data(std::move(all), schema);
  } else if (arguments.schema.source) {
    static_cast<void>(labels::check_labels(all, schema));
  }
  options::warn_of_guesses(all, arguments.input);
  return write({.splits = labels::split_by_group(std::move(all), arguments.seed),
                .seed = arguments.seed,
                .origin = {{"source", arguments.input.filename().string()}},
                .has_enum_version = false},
               arguments);
}

constexpr const char* overwrite_help = "Replace records in DIR that this command did not write";

void add_split(Command parent) {
  auto [command, arguments] = parent.subcommand(
      "split", "Your own labelled records, split by group", split_example, run_split);
  command.text("RECORDS", "", arguments.input, "In JSONL or CSV").require();
  add_label_columns(command, arguments.columns);
  add_folder(command, arguments.folder, "For the splits");
  add_schema_options(command, arguments.schema, "To check the labels against. A table needs it");
  command.number("--seed", arguments.seed, seeds, "For the splits (default: 0)");
  command.flag("--overwrite", arguments.overwrite, overwrite_help);
}

void add_webnlg(Command parent) {
  auto [command, arguments] =
      parent.subcommand("webnlg", "WebNLG 2.1, from its XML", webnlg_example, run_webnlg);
  command.text("PATH", "", arguments.input, "An XML file, or a folder of them").require();
  add_folder(command, arguments.folder, "For the splits");
  command.number("--seed", arguments.seed, seeds, "For the splits, texts and triples (default: 0)");
  add_sparql(command, arguments.sparql);
  command.flag("--overwrite", arguments.overwrite, overwrite_help);
}

}  // namespace

void add_dataset(Command parent) {
  const Command dataset =
      parent.subcommand("dataset", "Make training, development and test splits", split_example);
  add_split(dataset);
  add_webnlg(dataset);
}

}  // namespace ferrule::cli
