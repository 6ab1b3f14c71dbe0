#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "regex/automata.h"
#include "schema/rules/node.h"

namespace ferrule::schema {

/// One way to be an array.
class ArrayRule {
 public:
  struct Shape {
    /// The ways to fill each position. The last serves for all that follow.
    std::vector<std::vector<Choice>> positions;
    regex::Bounds count;
    /// Bounds on how many items meet each containment.
    std::vector<regex::Bounds> containments;
    bool is_unique = false;
    /// Where the `uniqueItems` is that it asks for or rules out.
    std::string unique_pointer{};
  };

  /// Throws Refusal if the containments need too many states.
  ArrayRule(Shape shape, support::Work& work);

  /// Brings the costs up to date with those of the items, and returns the rule's own.
  std::uint64_t settle(support::Work& work);

  [[nodiscard]] const Shape& shape() const { return shape_; }

  [[nodiscard]] std::span<const Choice> choices(std::uint64_t index) const {
    return shape_.positions[std::min<std::uint64_t>(index, shape_.positions.size() - 1)];
  }
  /// Empty if the array could not be finished after such an item.
  [[nodiscard]] std::optional<Progress> take(Progress progress, const Choice& choice) const;
  [[nodiscard]] bool can_close(const Progress& progress) const;
  /// The cost of the items still needed and of the bracket.
  [[nodiscard]] std::uint64_t rest_cost(const Progress& progress) const;

 private:
  [[nodiscard]] std::optional<std::uint32_t> counted(std::uint32_t tally,
                                                     std::uint32_t meets) const;
  [[nodiscard]] bool is_met(std::uint32_t tally) const;
  [[nodiscard]] std::uint64_t row_of(std::uint64_t count) const;
  void settle_table();

  Shape shape_;
  std::uint32_t tally_count_ = 1;
  /// Without containments, the cost from each position of the prefix. With them, the cost for each
  /// row and tally. Lengths that are far from every bound behave alike and share `steady_row_`.
  std::vector<std::uint64_t> costs_;
  std::uint64_t steady_row_ = 0;
  std::uint64_t last_row_ = 0;
};

}  // namespace ferrule::schema
