#include <iostream>
#include <utility>

#include "apps/cli/tuning_commands.h"

namespace ferrule::cli {
namespace {

Exit write(const labels::Dataset& made, const std::filesystem::path& folder, bool overwrite) {
  labels::write_dataset(made, folder, policy_for(overwrite));
  const auto& [train, dev, test] = made.splits;
  std::cerr << "Wrote " << train.size() << " train, " << dev.size() << " dev and " << test.size()
            << " test records to " << folder.string() << '\n';
  return Exit::ok;
}

}  // namespace

Exit run_dataset(const DatasetArguments& arguments) {
  return write(webnlg::import_webnlg(arguments.path, arguments.webnlg), arguments.folder,
               arguments.overwrite);
}

Exit run_split(const SplitArguments& arguments) {
  const labels::SchemaDefaults schema =
      options::fallback_schema(arguments.schema, options::find_schema(arguments.schema));
  std::vector<labels::Record> all = labels::read_records(arguments.records, arguments.columns);
  if (!all.empty() && all.front().table) {
    all = labels::with_data(std::move(all), schema);
  } else if (arguments.schema.source) {
    static_cast<void>(labels::check_labels(all, schema));
  }
  options::warn_of_guesses(all, arguments.records);
  return write({.splits = labels::split_by_group(std::move(all), arguments.seed),
                .seed = arguments.seed,
                .origin = {{"source", arguments.records.filename().string()}},
                .has_enum_version = false},
               arguments.folder, arguments.overwrite);
}

}  // namespace ferrule::cli
