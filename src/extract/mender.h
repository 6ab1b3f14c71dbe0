#pragma once

#include <string>
#include <string_view>

#include "extract/result_row.h"
#include "runtime/schema.h"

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
  Mender(runtime::Schema schema, std::string instructions);

  /// Returns whether it changed anything. `value` has no spans yet.
  bool mend(Extracted& value, std::string_view document) const;

  [[nodiscard]] const values::Speller& speller() const { return speller_; }

 private:
  [[nodiscard]] runtime::Expectation expectation_of(const records::Json& value) const;
  [[nodiscard]] std::string words_about(const records::Json& leaf) const;
  [[nodiscard]] bool is_asked_for(const records::Json& word) const;
  [[nodiscard]] bool asks_for_another_unit(const records::Json& number) const;

  runtime::Schema schema_;
  values::Speller speller_;
  std::string instructions_;
};

}  // namespace ferrule::extract
