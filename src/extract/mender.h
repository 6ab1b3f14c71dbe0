#pragma once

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
  Mender(base::Schema schema, std::string instructions);

  /// Returns whether it changed anything. `value` has no spans yet.
  bool mend(Extracted& value, std::string_view document) const;

  [[nodiscard]] const base::Validator& validator() const { return validator_; }

 private:
  [[nodiscard]] base::Expectation expectation_of(const base::Json& value) const;
  [[nodiscard]] std::string words_about(const base::Json& leaf) const;
  [[nodiscard]] bool is_asked_for(const base::Json& word) const;
  [[nodiscard]] bool asks_for_another_unit(const base::Json& number, std::string_view right) const;

  base::Schema schema_;
  base::Validator validator_;
  std::string instructions_;
};

}  // namespace ferrule::extract
