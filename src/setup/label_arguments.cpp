#include "cli/label_arguments.h"

#include <algorithm>

#include "dataset/dataset_folder.h"
#include "records/document.h"

namespace ferrule::cli {

eval::TaskSchema fallback_schema(const SchemaArgument& argument,
                                 const std::optional<LoadedSchema>& schema) {
  if (!schema) return {.settings = {.key_order = argument.key_order, .dialect = argument.dialect}};
  warn_of_ignored_keywords(*schema);
  return {.json = schema->text.json, .settings = schema->settings};
}

std::vector<eval::Label> load_labels(const LabelSource& source, const eval::TaskSchema& fallback) {
  std::vector<records::Record> records = dataset::read_split(source.path, source.split);
  if (records.empty()) {
    throw records::InputError(source.path.string() + " holds no " +
                              (dataset::is_dataset_folder(source.path) ? source.split + " " : "") +
                              "records");
  }
  records.resize(std::min(records.size(), source.limit));
  return eval::check_labels(records, fallback);
}

}  // namespace ferrule::cli
