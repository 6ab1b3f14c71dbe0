#pragma once

#include <cstddef>
#include <span>

#include "ferrule/matcher.h"

namespace ferrule {

struct BatchOptions {
  /// The length of each row.
  std::size_t row_words;
  /// The most threads to use; zero for one on each core.
  std::size_t threads = 0;
};

/// Fills row `i` of `masks` from `matchers[i]`, and leaves the row of a null one as it is. Other
/// threads join in only if the batch turns out to be slow. Throws std::invalid_argument if the rows
/// are too few or too short, or if a matcher is there twice.
void fill_masks(std::span<Matcher* const> matchers, std::span<MaskWord> masks,
                const BatchOptions& options);

}  // namespace ferrule
