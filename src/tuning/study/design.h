#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/names.h"
#include "tuning/train/targets.h"

namespace ferrule::study {

enum class Arm : std::uint8_t { baseline, plaintext, json, constraint_aware };

inline constexpr auto arms =
    std::to_array<model::Named<Arm>>({{"baseline", Arm::baseline},
                                      {"plaintext", Arm::plaintext},
                                      {"json", Arm::json},
                                      {"constraint_aware", Arm::constraint_aware}});

/// Nothing for the baseline, which is not tuned.
std::optional<train::Target> target_of(Arm arm);

/// The one that it was trained on. The baseline's shows the JSON with empty values.
model::PromptStyle own_prompt(Arm arm);

struct Condition {
  Arm arm{};
  model::PromptStyle prompt{};
  model::Decoding decoding = model::Decoding::mask;
  /// Example outputs are added to the prompt.
  bool has_examples = false;
  /// It runs on the enum version of the test records.
  bool has_enums = false;

  bool operator==(const Condition&) const = default;
  /// Such as "json-template-mask".
  [[nodiscard]] std::string name() const;
};

/// An arm under the mask, with its own prompt.
Condition usual_condition(Arm arm);

/// An arm's conditions, in groups that share a prompt. Its own prompt comes first.
std::vector<std::vector<Condition>> conditions_of(Arm arm, bool has_enum_version);

}  // namespace ferrule::study
