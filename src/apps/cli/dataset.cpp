#include <iostream>
#include <utility>

#include "cli/tuning_commands.h"

namespace ferrule::cli {
namespace {

Exit write(const dataset::Dataset& made, const std::filesystem::path& folder, bool overwrite) {
  dataset::write_dataset(made, folder, policy_for(overwrite));
  const auto& [train, dev, test] = made.splits;
  std::cerr << "Wrote " << train.size() << " train, " << dev.size() << " dev and " << test.size()
            << " test records to " << folder.string() << '\n';
  return Exit::ok;
}

}  // namespace

Exit run_dataset(const DatasetArguments& arguments) {
  return write(dataset::import_webnlg(arguments.path, arguments.webnlg), arguments.folder,
               arguments.overwrite);
}

Exit run_split(const SplitArguments& arguments) {
  const eval::SchemaDefaults schema =
      setup::fallback_schema(arguments.schema, setup::find_schema(arguments.schema));
  std::vector<records::Record> all = records::read_records(arguments.records, arguments.columns);
  if (!all.empty() && all.front().table) {
    all = eval::with_data(std::move(all), schema);
  } else if (arguments.schema.source) {
    static_cast<void>(eval::check_labels(all, schema));
  }
  setup::warn_of_guesses(all, arguments.records);
  return write({.splits = records::split_by_group(std::move(all), arguments.seed),
                .seed = arguments.seed,
                .origin = {{"source", arguments.records.filename().string()}},
                .has_enum_version = false},
               arguments.folder, arguments.overwrite);
}

}  // namespace ferrule::cli
