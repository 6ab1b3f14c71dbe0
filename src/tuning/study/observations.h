#pragma once

#include <algorithm>
#include <filesystem>
#include <map>
#include <vector>

#include "tuning/eval/prediction.h"
#include "tuning/study/design.h"
#include "tuning/train/targets.h"

namespace ferrule::study {

struct Run {
  Condition condition{};
  /// Within the study's folder.
  std::filesystem::path file{};
  std::vector<eval::Prediction> predictions{};
};

struct Tuning {
  /// Within the study's folder.
  std::filesystem::path folder{};
  /// Its `training.json`.
  base::JsonValue log{};
};

/// All that a study has measured.
struct Observations {
  std::vector<Run> runs{};
  std::map<Arm, Tuning> tunings{};
  /// For each test record.
  std::vector<train::TokenShare> json_shares{};
  std::vector<train::TokenShare> plaintext_shares{};

  /// Null if it was not run.
  [[nodiscard]] const Run* find(const Condition& condition) const {
    const auto run = std::ranges::find(runs, condition, &Run::condition);
    return run == runs.end() ? nullptr : &*run;
  }
};

}  // namespace ferrule::study
