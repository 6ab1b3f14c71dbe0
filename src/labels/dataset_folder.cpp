#include "labels/dataset_folder.h"

#include <map>
#include <set>

#include "base/digest.h"
#include "base/storage.h"
#include "base/stored_format.h"
#include "labels/enum_version.h"

namespace ferrule::labels {
namespace {

namespace fs = std::filesystem;
using base::JsonValue;
using Files = std::map<std::string, std::string>;

constexpr base::StoredFormat manifest_format{"ferrule-dataset", 1};
constexpr const char* manifest_file = "dataset.json";

std::string digest_of(std::string_view content) { return base::Digest().add(content).finish(); }

JsonValue describe(const std::vector<Record>& split) {
  std::set<std::string> groups;
  for (const Record& record : split) groups.insert(record.group);
  return {{"records", split.size()}, {"groups", JsonValue::array(groups)}};
}

void refuse_to_lose(const Files& files, const fs::path& folder) {
  const JsonValue written = JsonValue(manifest_format.read(folder / manifest_file))["digests"];
  for (const auto& [name, content] : files) {
    if (!fs::exists(folder / name)) continue;
    const std::string present = base::read_whole(folder / name);
    if (present != content && written[name] != digest_of(present)) {
      throw base::OutputError((folder / name).string() +
                              " holds other or edited records: move it, or name another folder");
    }
  }
}

}  // namespace

void write_dataset(const Dataset& dataset, const fs::path& folder, base::IfExists policy) {
  JsonValue manifest = manifest_format.header();
  manifest.add("seed", dataset.seed);
  manifest.update(dataset.origin);
  Files files;
  JsonValue splits = JsonValue::object();
  const auto add = [&](const std::string& name, const std::vector<Record>& split) {
    files[name + ".jsonl"] = to_jsonl(split);
    if (dataset.has_enum_version) {
      files["enum/" + name + ".jsonl"] = to_jsonl(with_enums(split, split, dataset.seed));
    }
    splits.add(name, describe(split));
  };
  add("train", dataset.splits.train);
  add("dev", dataset.splits.dev);
  add("test", dataset.splits.test);
  JsonValue digests = JsonValue::object();
  for (const auto& [name, content] : files) digests.add(name, digest_of(content));
  manifest.update({{"splits", splits}, {"digests", digests}});

  const base::FolderLock lock(folder);
  if (policy == base::IfExists::refuse) refuse_to_lose(files, folder);
  files[manifest_file] = base::indented(manifest.text()) + "\n";
  // All are on the disk before any replaces an earlier one, so a full disk mixes no splits.
  const fs::path staging = folder / ".partial";
  for (const auto& [name, content] : files) base::write_whole(staging / name, content);
  if (dataset.has_enum_version) fs::create_directories(folder / "enum");
  for (const auto& [name, content] : files) {
    if (name != manifest_file) fs::rename(staging / name, folder / name);
  }
  fs::rename(staging / manifest_file, folder / manifest_file);
  fs::remove_all(staging);
}

bool is_dataset_folder(const fs::path& path) {
  std::error_code missing;
  return fs::exists(path / "train.jsonl", missing) || fs::exists(path / "test.jsonl", missing);
}

std::vector<Record> read_split(const fs::path& path, const std::string& split,
                               const LabelColumns& names) {
  std::error_code missing;
  if (!fs::is_directory(path, missing)) return read_records(path, names);
  if (!is_dataset_folder(path)) {
    throw base::InputError(path.string() +
                           " has no train.jsonl or test.jsonl: give a file of labelled records, "
                           "or a folder from ferrule dataset");
  }
  // Refuses a later format.
  static_cast<void>(manifest_format.read(path / manifest_file));
  const fs::path file = path / (split + ".jsonl");
  return fs::exists(file, missing) ? read_records(file, names) : std::vector<Record>{};
}

}  // namespace ferrule::labels
