#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/decode/json_position.h"
#include "model/request.h"

namespace ferrule::model {

/// Follows a JSON text as it is written, to notice a list that has begun to go round.
class ListWatch {
 public:
  struct Loop {
    /// How many of the bytes come before the comma.
    std::size_t item_end = 0;
    /// The list's.
    std::string pointer;
  };

  explicit ListWatch(SurplusTest is_surplus) : is_surplus_(std::move(is_surplus)) {}

  void accept(std::string_view bytes);
  /// Whether `bytes` would start a further item after several that each repeat an earlier one, and
  /// of which the last is surplus.
  [[nodiscard]] std::optional<Loop> loop_in(std::string_view bytes) const;

 private:
  struct Container {
    char closer = 0;
    /// Where the open item starts in `text_`.
    std::size_t item_start = 0;
    std::set<std::string> items{};
    std::size_t repeats_in_a_row = 0;
  };

  void advance(char byte);

  SurplusTest is_surplus_;
  JsonPosition position_;
  /// Without white space.
  std::string text_;
  std::vector<Container> open_;
};

}  // namespace ferrule::model
