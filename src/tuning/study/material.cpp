#include "study/material.h"

#include <algorithm>
#include <set>
#include <span>

#include "dataset/enum_version.h"
#include "dataset/webnlg.h"
#include "records/json_text.h"
#include "records/seeded.h"
#include "records/text.h"

namespace ferrule::study {
namespace {

namespace fs = std::filesystem;
using records::Record;

bool is_for_the_importer(const fs::path& path) {
  std::error_code missing;
  if (fs::is_directory(path, missing)) return !dataset::is_dataset_folder(path);
  return records::same_name(path.extension().native(), ".xml");
}

records::Splits split(std::vector<Record> records, const MaterialOptions& options) {
  try {
    return records::split_by_group(std::move(records), options.seed);
  } catch (const records::InputError& error) {
    throw records::InputError(options.path.string() + ": " + error.what());
  }
}

records::Splits read_splits(const MaterialOptions& options) {
  const fs::path& path = options.path;
  if (options.sparql)
    throw records::InputError("--sparql is for WebNLG's XML, not for " + path.string());
  if (!dataset::is_dataset_folder(path)) {
    return split(eval::with_data(records::read_records(path, options.columns), options.schema),
                 options);
  }
  return {.train = dataset::read_split(path, "train", options.columns),
          .dev = dataset::read_split(path, "dev", options.columns),
          .test = dataset::read_split(path, "test", options.columns)};
}

/// A folder's splits may be the user's own.
void refuse_leaks(std::span<const Record> trained, std::span<const Record> scored) {
  std::set<std::string_view> texts;
  std::set<std::string_view> groups;
  for (const Record& record : trained) {
    texts.insert(records::trim(record.text));
    if (!record.group.empty()) groups.insert(record.group);
  }
  for (const Record& record : scored) {
    const bool shares_text = texts.contains(records::trim(record.text));
    if (shares_text || groups.contains(record.group)) {
      throw records::InputError(record.place + "this record is to be scored, but its " +
                                (shares_text ? "text" : "group") + " is in the training split too");
    }
  }
}

std::span<const Record> first(const std::vector<Record>& records, std::size_t count) {
  return std::span(records).first(std::min(count, records.size()));
}

std::vector<eval::Label> enum_version(std::span<const eval::Label> labels,
                                      std::span<const Record> pool, std::uint64_t seed) {
  std::vector<Record> originals;
  for (const eval::Label& label : labels) {
    originals.push_back(label.record);
    originals.back().schema = records::on_one_line(label.schema.json());
  }
  const std::vector<Record> narrowed = dataset::with_enums(originals, pool, seed);
  if (std::ranges::equal(narrowed, originals, {}, &Record::schema, &Record::schema)) return {};
  std::vector<eval::Label> result(labels.begin(), labels.end());
  for (std::size_t i = 0; i < result.size(); ++i) {
    result[i].schema = runtime::Schema(narrowed[i].schema, labels[i].schema.settings());
  }
  return result;
}

}  // namespace

Material gather_material(const MaterialOptions& options) {
  Material material;
  if (is_for_the_importer(options.path)) {
    material.imported =
        dataset::import_webnlg(options.path, {.seed = options.seed, .sparql = options.sparql});
  }
  records::Splits splits = material.imported ? material.imported->splits : read_splits(options);
  for (std::vector<Record>* part : {&splits.train, &splits.dev, &splits.test}) {
    records::Seeded(options.seed).shuffle(*part);
  }
  // These serve only for loss curves, so they may share groups with the rest.
  if (splits.dev.empty() && !options.scores_dev) {
    const auto held_out = splits.train.end() - std::ssize(splits.train) / 8;
    splits.dev.assign(held_out, splits.train.end());
    splits.train.erase(held_out, splits.train.end());
  }
  const std::vector<Record>& scored = options.scores_dev ? splits.dev : splits.test;
  if (splits.train.empty() || scored.empty()) {
    throw records::InputError(options.path.string() + " has no records " +
                              (splits.train.empty() ? "to train on" : "to score"));
  }
  refuse_leaks(splits.train, scored);
  material.train = eval::check_labels(first(splits.train, options.train_records), options.schema);
  material.dev = eval::check_labels(first(splits.dev, options.dev_records), options.schema);
  material.test = eval::check_labels(first(scored, options.test_records), options.schema);
  material.enums = enum_version(material.test, scored, options.seed);
  return material;
}

}  // namespace ferrule::study
