#pragma once

#include <cstddef>
#include <filesystem>

#include "base/line_writer.h"
#include "tuning/train/plan.h"

namespace ferrule::train {

inline constexpr const char* adapter_file = "adapter.gguf";

/// How a run uses the machine. It does not bear on what is learnt.
struct Resources {
  /// Zero takes one for each GPU, or else one.
  std::size_t processes = 0;
  /// In all. Zero takes one for each core.
  std::size_t threads = 0;
  std::size_t steps_between_checkpoints = 25;
};

/// Whether `folder` holds the adapter for this plan.
bool is_trained(const Plan& plan, const std::filesystem::path& folder);

/// How many of the labels' texts this GGUF adapter has seen, by the log beside it.
std::size_t count_trained_on(const std::filesystem::path& adapter,
                             std::span<const labels::Label> labels);

/// Trains, from the last checkpoint if there is one, unless `is_trained`. Another adapter in
/// `folder` stays whole until the new one is. Returns the content of `training.json`.
base::JsonValue train(const Base& base, const Plan& plan, const std::filesystem::path& folder,
                      const Resources& resources, base::IfExists policy);

}  // namespace ferrule::train
