// The Python child works in a folder of its own, named after the plan. Its files move up only when
// all are there, and the log, which says whose they are, comes last.

#include "tuning/train/training.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/storage.h"
#include "base/stored_format.h"
#include "model/llama/library.h"
#include "model/python_child.h"
#include "tuning/eval/summary.h"

namespace ferrule::train {
namespace {

namespace fs = std::filesystem;
using base::JsonValue;

constexpr base::StoredFormat log_format{"ferrule-training", 1};
constexpr const char* log_file = "training.json";
constexpr std::array adapter_files{"adapter_config.json", "adapter_model.safetensors",
                                   adapter_file};
/// Marks a work folder whose files have begun to replace the old ones.
constexpr const char* moving_mark = "moving";

void refuse_to_replace(const fs::path& folder) {
  const auto exists = [&](const char* name) { return fs::exists(folder / name); };
  if (exists(log_file) || std::ranges::any_of(adapter_files, exists)) {
    throw base::OutputError(folder.string() +
                            " holds an adapter from other records or settings: name another "
                            "folder, or add --overwrite");
  }
}

/// Returns the child's log.
JsonValue run_child(const Base& base, const Plan& plan, const fs::path& work,
                    const Resources& resources) {
  const JsonValue job{
      {"name", base.name},
      {"safetensors", base.weights.folder.string()},
      {"gguf", base.weights.gguf.string()},
      {"settings", plan.settings},
      {"processes", resources.processes},
      {"threads", resources.threads > 0 ? resources.threads : model::usable_cores()},
      {"checkpoint_every", resources.steps_between_checkpoints},
      {"examples", plan.examples}};
  base::write_whole(work / "job.json", job.text());
  return JsonValue::parse(model::call_python({.module = "ferrule._training",
                                              .arguments = {work.string()},
                                              .purpose = "train " + base.name}));
}

void require_agreement(const JsonValue& deployed, const fs::path& work) {
  if (deployed["agrees"] == JsonValue(true)) return;
  const auto figure = [&](const char* key) {
    return eval::format_number(deployed[key].number(), false);
  };
  throw model::ModelError("llama.cpp does not run this adapter as it was trained: its logits are " +
                          figure("error") + " from PEFT's (" + figure("noise") +
                          " without the adapter), and show " +
                          eval::format_number(deployed["applied"].number(), true) +
                          " of the adapter's effect. The training is kept in " + work.string() +
                          ", which PEFT can load. To use it here all the same, give --adapter " +
                          (work / adapter_file).string());
}

}  // namespace

bool is_trained(const Plan& plan, const fs::path& folder) {
  const auto exists = [&](const char* name) { return fs::exists(folder / name); };
  if (!std::ranges::all_of(adapter_files, exists)) return false;
  const std::optional<JsonValue> log = log_format.read(folder / log_file);
  return log && (*log)["digest"] == plan.digest;
}

std::size_t count_trained_on(const fs::path& adapter, std::span<const labels::Label> labels) {
  const std::optional<JsonValue> log = adapter.filename() == adapter_file
                                           ? log_format.read(adapter.parent_path() / log_file)
                                           : std::nullopt;
  if (!log) return 0;
  std::set<std::string> texts;
  for (const JsonValue& text : (*log)["texts"].items()) texts.insert(text.string());
  return std::ranges::count_if(labels, [&](const labels::Label& label) {
    return texts.contains(text_digest(label.record.text));
  });
}

JsonValue train(const Base& base, const Plan& plan, const fs::path& folder,
                const Resources& resources, base::IfExists policy) {
  const base::FolderLock lock(folder);
  if (is_trained(plan, folder)) return *log_format.read(folder / log_file);
  const fs::path work = folder / ("checkpoint-" + plan.digest);
  if (policy == base::IfExists::refuse && !fs::exists(work / moving_mark)) {
    refuse_to_replace(folder);
  }

  JsonValue log = log_format.header();
  log.update({{"digest", plan.digest},
              {"base", base.name},
              {"records", plan.texts.size()},
              {"settings", plan.settings},
              {"texts", plan.texts}});
  log.update(run_child(base, plan, work, resources));
  model::write_with_notes(work / "converted.gguf", plan.notes, work / adapter_file);
  base::write_whole(work / log_file, log.text() + "\n");
  require_agreement(log["deployed"], work);

  base::write_whole(work / moving_mark, "");
  fs::remove(folder / log_file);
  for (const char* name : adapter_files) fs::rename(work / name, folder / name);
  fs::rename(work / log_file, folder / log_file);
  fs::remove_all(work);
  return log;
}

}  // namespace ferrule::train
