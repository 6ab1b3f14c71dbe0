#pragma once

#include <cstddef>
#include <vector>

#include "ferrule/vocabulary.h"
#include "model/decode/speculator.h"
#include "model/decode/value_writer.h"

namespace ferrule::model {

/// A likely continuation of an answer. The model reads it in the same batch as the answer's last
/// token, so each choice that it agrees with saves a pass. Only the model's choices are kept.
struct Draft {
  std::vector<TokenId> tokens{};
  /// The ascending counts of `tokens` after which the model has a choice. The last is all of them.
  std::vector<std::size_t> choices{};
};

struct DraftLimits {
  /// The draft ends where the chance that all of it is right would fall below this.
  double min_chance = 0;
  std::size_t max_choices = 0;
};

/// Guesses, each followed by the text that it would force.
Draft make_draft(const ValueWriter& answer, const Speculator& speculator,
                 const DraftLimits& limits);

}  // namespace ferrule::model
