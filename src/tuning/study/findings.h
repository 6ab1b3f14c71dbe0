#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "tuning/eval/statistics.h"
#include "tuning/study/observations.h"

namespace ferrule::study {

enum class Verdict : std::uint8_t { confirmed, refuted, undecided };

inline constexpr auto verdicts =
    std::to_array<model::Named<Verdict>>({{"confirmed", Verdict::confirmed},
                                          {"refuted", Verdict::refuted},
                                          {"undecided", Verdict::undecided}});

/// One paired test.
struct Evidence {
  std::string what{};
  /// Absent if a run that it needs is.
  std::optional<eval::Interval> difference{};
  bool is_share = true;
  Verdict verdict = Verdict::undecided;
};

struct Finding {
  std::string claim;
  std::vector<Evidence> evidence;

  /// Refuted by any one test, and confirmed only by all.
  [[nodiscard]] Verdict verdict() const;
};

/// The article's eight findings, in order.
std::vector<Finding> judge_findings(const Observations& seen);

/// Whether constraint-aware tuning, and decoding key by key, do better than the article's best.
std::vector<Finding> judge_extensions(const Observations& seen);

}  // namespace ferrule::study
