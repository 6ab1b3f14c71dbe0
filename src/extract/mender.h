#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "base/schema.h"
#include "extract/result_row.h"

namespace ferrule::extract {

/// Mends values that fit the schema but are plainly not what the model took from the document:
///
/// - `"N/A"`, and a value that is marked `altered`, become null.
/// - 41820 becomes 418.20 where the document says `418,20`.
///
/// A change is made only if the whole value stays valid. Thread-safe.
class Mender {
 public:
  /// `instructions` are the user's own words in the prompt.
  Mender(base::Schema schema, std::string instructions)
      : schema_(std::move(schema)), instructions_(std::move(instructions)) {}

  /// Returns whether it changed anything. `value` has no spans yet.
  bool mend(Extracted& value, std::string_view document) const;

  /// It is compiled at the first call, since most answers need no change.
  [[nodiscard]] const base::Validator& validator() const;

 private:
  [[nodiscard]] std::string words_about(const base::Json& leaf) const;

  base::Schema schema_;
  std::string instructions_;
  mutable std::once_flag compiling_;
  mutable std::optional<base::Validator> validator_;
};

}  // namespace ferrule::extract
