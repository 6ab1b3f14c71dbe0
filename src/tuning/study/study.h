#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "extract/pipeline.h"
#include "tuning/study/design.h"
#include "tuning/study/material.h"
#include "tuning/train/training.h"

namespace ferrule::study {

inline constexpr const char* report_file = "report.html";

struct StudyOptions {
  MaterialOptions material{};
  std::string model{};
  /// By default the model itself.
  std::optional<std::string> baseline{};
  std::filesystem::path folder{};
  std::set<Arm> arms{Arm::baseline, Arm::plaintext, Arm::json, Arm::constraint_aware};
  /// Leaves out the other prompt and the examples, which halves the scoring.
  bool only_own_prompts = false;
  /// Each arm has its own target and prompt.
  train::Settings training{};
  train::Resources resources{};
  /// By default a little more than the longest right answer.
  std::optional<std::size_t> max_tokens{};
};

struct StudyEvents {
  /// Before any stage, with the time for those that are not done.
  std::function<void(std::chrono::duration<double>)> on_estimate;
  /// With the number of answers that it will make, if it makes any.
  std::function<void(const std::string& title, std::size_t answers)> on_stage;
  std::function<void(const extract::JobProgress&)> on_progress;
};

/// Runs each stage that the folder lacks, and writes the report. Returns `results.json`.
base::JsonValue run_study(const StudyOptions& options, const StudyEvents& events);

}  // namespace ferrule::study
