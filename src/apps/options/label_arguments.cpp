#include "apps/options/label_arguments.h"

#include <algorithm>
#include <iostream>
#include <set>

#include "base/text.h"
#include "documents/document.h"
#include "labels/dataset_folder.h"

namespace ferrule::options {

labels::SchemaDefaults fallback_schema(const SchemaArgument& argument,
                                       const std::optional<model::AdapterNotes>& notes) {
  const std::optional<base::Schema> schema = find_schema(argument, notes);
  if (!schema) return {.settings = argument.settings()};
  warn_of_ignored_keywords(*schema);
  return labels::SchemaDefaults::of(*schema);
}

void warn_of_guesses(std::span<const labels::Record> records, const std::filesystem::path& file) {
  const auto count = std::ranges::count_if(records, &labels::Record::is_a_guess);
  if (count == 0) return;
  std::cerr << "ferrule: warning: " << count << " of the " << records.size() << " labels in "
            << file.string()
            << " are a model's answers that were not confirmed in ferrule review\n";
}

std::vector<labels::Label> load_labels(const LabelSource& source,
                                       const labels::SchemaDefaults& fallback) {
  std::vector<labels::Record> records =
      labels::read_split(source.path, source.split, source.columns);
  if (records.empty()) {
    throw base::InputError(source.path.string() + " holds no " +
                           (labels::is_dataset_folder(source.path) ? source.split + " " : "") +
                           "records");
  }
  records.resize(std::min(records.size(), source.limit));
  warn_of_guesses(records, source.path);
  return labels::check_labels(records, fallback);
}

std::vector<model::Example> load_examples(const ExampleArguments& arguments,
                                          const labels::SchemaDefaults& schema,
                                          std::span<const labels::Label> scored) {
  if (!arguments.path) return {};
  std::set<std::string_view> texts;
  for (const labels::Label& label : scored) texts.insert(base::trim(label.record.text));
  std::vector<labels::Label> examples = load_labels({*arguments.path, "train"}, schema);
  std::erase_if(examples, [&](const labels::Label& label) {
    return texts.contains(base::trim(label.record.text));
  });
  if (examples.empty()) {
    throw base::InputError(*arguments.path + " holds no examples but the records to be scored");
  }
  if (examples.size() > arguments.shots) {
    std::cerr << "Showing " << arguments.shots << " of " << examples.size()
              << " examples (--shots)\n";
  }
  return labels::as_examples(std::span(examples).first(std::min(examples.size(), arguments.shots)));
}

}  // namespace ferrule::options
