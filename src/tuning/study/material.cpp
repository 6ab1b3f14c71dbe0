#include "tuning/study/material.h"

#include <algorithm>
#include <set>
#include <span>

#include "base/json_value.h"
#include "base/seeded.h"
#include "base/text.h"
#include "labels/enum_version.h"
#include "tuning/study/webnlg/webnlg.h"

namespace ferrule::study {
namespace {

namespace fs = std::filesystem;
using labels::Record;

bool is_for_the_importer(const fs::path& path) {
  std::error_code missing;
  if (fs::is_directory(path, missing)) return !labels::is_dataset_folder(path);
  return base::same_name(path.extension().native(), ".xml");
}

labels::Splits split(std::vector<Record> records, const MaterialOptions& options) {
  try {
    return labels::split_by_group(std::move(records), options.seed);
  } catch (const base::InputError& error) {
    throw base::InputError(options.path.string() + ": " + error.what());
  }
}

labels::Splits read_splits(const MaterialOptions& options) {
  const fs::path& path = options.path;
  if (options.sparql)
    throw base::InputError("--sparql is for WebNLG's XML, not for " + path.string());
  if (!labels::is_dataset_folder(path)) {
    return split(labels::with_data(labels::read_records(path, options.columns), options.schema),
                 options);
  }
  return {.train = labels::read_split(path, "train", options.columns),
          .dev = labels::read_split(path, "dev", options.columns),
          .test = labels::read_split(path, "test", options.columns)};
}

/// A folder's splits may be the user's own.
void refuse_leaks(std::span<const Record> trained, std::span<const Record> scored) {
  std::set<std::string_view> texts;
  std::set<std::string_view> groups;
  for (const Record& record : trained) {
    texts.insert(base::trim(record.text));
    if (!record.group.empty()) groups.insert(record.group);
  }
  for (const Record& record : scored) {
    const bool shares_text = texts.contains(base::trim(record.text));
    if (shares_text || groups.contains(record.group)) {
      throw base::InputError(record.place + "this record is to be scored, but its " +
                             (shares_text ? "text" : "group") + " is in the training split too");
    }
  }
}

std::span<const Record> first(const std::vector<Record>& records, std::size_t count) {
  return std::span(records).first(std::min(count, records.size()));
}

std::vector<labels::Label> enum_version(std::span<const labels::Label> labels,
                                        std::span<const Record> pool, std::uint64_t seed) {
  std::vector<Record> originals;
  for (const labels::Label& label : labels) {
    originals.push_back(label.record);
    originals.back().schema = base::on_one_line(label.schema.json());
  }
  const std::vector<Record> narrowed = labels::with_enums(originals, pool, seed);
  if (std::ranges::equal(narrowed, originals, {}, &Record::schema, &Record::schema)) return {};
  std::vector<labels::Label> result(labels.begin(), labels.end());
  for (std::size_t i = 0; i < result.size(); ++i) {
    result[i].schema = base::Schema(narrowed[i].schema, labels[i].schema.settings());
  }
  return result;
}

}  // namespace

Material gather_material(const MaterialOptions& options) {
  Material material;
  if (is_for_the_importer(options.path)) {
    material.imported =
        webnlg::import_webnlg(options.path, {.seed = options.seed, .sparql = options.sparql});
  }
  labels::Splits splits = material.imported ? material.imported->splits : read_splits(options);
  for (std::vector<Record>* part : {&splits.train, &splits.dev, &splits.test}) {
    base::Seeded(options.seed).shuffle(*part);
  }
  // These serve only for loss curves, so they may share groups with the rest.
  if (splits.dev.empty() && !options.scores_dev) {
    const auto held_out = splits.train.end() - std::ssize(splits.train) / 8;
    splits.dev.assign(held_out, splits.train.end());
    splits.train.erase(held_out, splits.train.end());
  }
  const std::vector<Record>& scored = options.scores_dev ? splits.dev : splits.test;
  if (splits.train.empty() || scored.empty()) {
    throw base::InputError(options.path.string() + " has no records " +
                           (splits.train.empty() ? "to train on" : "to score"));
  }
  refuse_leaks(splits.train, scored);
  material.train = labels::check_labels(first(splits.train, options.train_records), options.schema);
  material.dev = labels::check_labels(first(splits.dev, options.dev_records), options.schema);
  material.test = labels::check_labels(first(scored, options.test_records), options.schema);
  material.enums = enum_version(material.test, scored, options.seed);
  return material;
}

}  // namespace ferrule::study
