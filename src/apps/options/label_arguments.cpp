#include "setup/label_arguments.h"

#include <algorithm>
#include <iostream>
#include <set>

#include "dataset/dataset_folder.h"
#include "records/document.h"
#include "records/text.h"

namespace ferrule::setup {

eval::SchemaDefaults fallback_schema(const SchemaArgument& argument,
                                     const std::optional<runtime::Schema>& schema) {
  if (!schema) return {.settings = argument.settings()};
  warn_of_ignored_keywords(*schema);
  return eval::SchemaDefaults::of(*schema);
}

void warn_of_guesses(std::span<const records::Record> records, const std::filesystem::path& file) {
  const auto count = std::ranges::count_if(records, &records::Record::is_a_guess);
  if (count == 0) return;
  std::cerr << "ferrule: warning: " << count << " of the " << records.size() << " labels in "
            << file.string()
            << " are a model's answers that were not confirmed in ferrule review\n";
}

std::vector<eval::Label> load_labels(const LabelSource& source,
                                     const eval::SchemaDefaults& fallback) {
  std::vector<records::Record> records =
      dataset::read_split(source.path, source.split, source.columns);
  if (records.empty()) {
    throw records::InputError(source.path.string() + " holds no " +
                              (dataset::is_dataset_folder(source.path) ? source.split + " " : "") +
                              "records");
  }
  records.resize(std::min(records.size(), source.limit));
  warn_of_guesses(records, source.path);
  return eval::check_labels(records, fallback);
}

std::vector<runtime::Example> load_examples(const ExampleArguments& arguments,
                                            const eval::SchemaDefaults& schema,
                                            std::span<const eval::Label> scored) {
  if (!arguments.path) return {};
  std::set<std::string_view> texts;
  for (const eval::Label& label : scored) texts.insert(records::trim(label.record.text));
  std::vector<eval::Label> examples = load_labels({*arguments.path, "train", SIZE_MAX}, schema);
  std::erase_if(examples, [&](const eval::Label& label) {
    return texts.contains(records::trim(label.record.text));
  });
  if (examples.empty()) {
    throw records::InputError(*arguments.path + " holds no examples but the records to be scored");
  }
  if (examples.size() > arguments.shots) {
    std::cerr << "Showing " << arguments.shots << " of " << examples.size()
              << " examples (--shots)\n";
  }
  return eval::as_examples(std::span(examples).first(std::min(examples.size(), arguments.shots)));
}

}  // namespace ferrule::setup
