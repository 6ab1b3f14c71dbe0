#pragma once

// A stage's files are named after a digest of all that it reads. So a rerun finds what is done, and
// never takes a file for other inputs.

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "tuning/eval/trials.h"
#include "tuning/study/material.h"
#include "tuning/study/observations.h"

namespace ferrule::study {

/// What every scoring stage of a study shares.
struct Bench {
  std::filesystem::path folder;
  const Material& material;
  model::GenerationOptions generation;
  model::DecoderOptions decoder;
};

/// Runs of one model under conditions that share a prompt.
class ScoringStage {
 public:
  /// `weights` is a digest of the model and its adapter.
  ScoringStage(const Bench& bench, std::span<const Condition> conditions,
               const std::string& weights);

  /// How many answers are still to be made.
  [[nodiscard]] std::size_t answers_left() const;

  /// Makes the runs that are not stored, and returns all.
  [[nodiscard]] std::vector<Run> run(
      const model::Model& model,
      const std::function<void(const extract::JobProgress&)>& on_progress) const;

 private:
  [[nodiscard]] std::vector<const Run*> missing() const;

  const Bench& bench_;
  std::vector<Run> runs_;
};

}  // namespace ferrule::study
