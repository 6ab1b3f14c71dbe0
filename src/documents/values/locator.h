#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/json_tree.h"
#include "documents/values/moments.h"
#include "documents/values/numbers.h"
#include "documents/values/span.h"
#include "documents/values/text_search.h"

namespace ferrule::values {

/// Finds values in a document, as documents spell them. It indexes the text when a search first
/// needs that, so it belongs to one thread at a time.
class Locator {
 public:
  /// The text is UTF-8, and outlives it.
  explicit Locator(std::string_view text) : text_(text) {}

  /// Each place that spells the value, in order, of the best kind of match only, and at most
  /// `max_spans`. Empty for null, booleans, containers and blank strings.
  [[nodiscard]] std::vector<Span> find(const base::Json& leaf) const;
  /// As many as `find` gives, or more where the text also has a string in another letter case.
  [[nodiscard]] std::size_t count(const base::Json& leaf) const;

 private:
  [[nodiscard]] std::vector<Span> find_string(std::string_view wanted) const;
  [[nodiscard]] std::vector<Span> find_number(std::span<const schema::Decimal> readings) const;
  [[nodiscard]] std::vector<Span> find_moment(const Moment& wanted) const;

  std::string_view text_;
  mutable std::optional<FoldedText> folded_;
  mutable std::optional<FoldedText> unwrapped_;
  mutable std::optional<std::vector<NumberMention>> numbers_;
  mutable std::optional<std::vector<MomentMention>> moments_;
};

}  // namespace ferrule::values
