#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "json/cursor.h"

namespace ferrule::json {

/// No completion is longer.
constexpr std::size_t max_completion_bytes = std::size_t{1} << 20;

struct Completion {
  std::string text;
  /// The most characters in a string that it made up and that has to differ from others. A longer
  /// string in the output cannot have affected it.
  std::optional<std::uint64_t> longest_invention;
};

struct CompletionOptions {
  std::size_t max_bytes = max_completion_bytes;
  /// What to fill strings with, where it will do.
  char32_t filler = 'a';
};

/// A short text that finishes the output. It is the shortest in bytes, or nearly. Empty if it would
/// be longer than `max_bytes`.
std::optional<Completion> complete(Cursor cursor, const CompletionOptions& options,
                                   support::Arena& arena);

}  // namespace ferrule::json
