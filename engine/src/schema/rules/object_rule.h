#pragma once

#include <optional>
#include <span>
#include <vector>

#include "regex/automata.h"
#include "schema/rules/literal_set.h"
#include "schema/rules/node.h"
#include "support/arena.h"

namespace ferrule::schema {

/// One way to be an object.
///
/// The ordered properties come first, in their order. The unordered ones and the wildcard keys
/// follow in any order. Under `KeyOrder::any` no property is ordered.
class ObjectRule {
 public:
  struct Property {
    const Node* value;
    bool is_required = false;
  };

  /// Keys that are not properties. No key belongs to two wildcards.
  struct Wildcard {
    const StringRule* keys;
    /// The first meets no obligation.
    std::vector<Choice> choices;
    /// How many keys there are, counted only as far as the least number of members.
    std::uint64_t key_count = 0;
    std::uint64_t key_cost = 0;
  };

  struct Shape {
    /// Made from the names of `properties`, in their order.
    const LiteralSet* names;
    std::vector<Property> properties;
    std::uint32_t ordered_count = 0;
    std::vector<Wildcard> wildcards;
    /// The keys that can meet an obligation never run out.
    std::uint32_t obligation_count = 0;
    regex::Bounds count;
  };

  explicit ObjectRule(Shape shape) : shape_(std::move(shape)) {}

  /// Brings the costs up to date with those of the values, and returns the rule's own.
  std::uint64_t settle(support::Work& work);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] const LiteralSet::Literal& name(std::uint32_t property) const {
    return (*shape_.names)[shape_.names->place_of(property)];
  }
  [[nodiscard]] const Progress& start() const { return start_; }

  /// Whether the object can be finished if this property comes next.
  [[nodiscard]] bool can_take(const Progress& progress, std::uint32_t property) const;
  [[nodiscard]] Progress take(const Progress& progress, std::uint32_t property,
                              support::Arena& arena) const;

  /// Calls `visit` with each property that can come next.
  template <class Visit>
  void for_each_next(const Progress& progress, const Visit& visit) const {
    const std::uint32_t required = tails_[progress.position].next_required;
    const auto end = required < shape_.ordered_count ? required + 1 : shape_.properties.size();
    for (std::uint32_t property = progress.position; property < end; ++property) {
      if (can_take(progress, property)) visit(property);
    }
  }

  /// Whether an unused key of the wildcard can come next, with some choice of value.
  [[nodiscard]] bool can_take(const Progress& progress, const Wildcard& wildcard) const;
  [[nodiscard]] std::optional<Progress> take(const Progress& progress, const Choice& choice) const;

  /// Whether some property, as opposed to a wildcard key, can come next.
  [[nodiscard]] bool has_next_property(const Progress& progress) const;
  /// Whether there is room for a member beyond the required ones.
  [[nodiscard]] bool has_spare_room(const Progress& progress) const;
  [[nodiscard]] bool can_close(const Progress& progress) const;
  /// The cost of the members still needed and of the brace.
  [[nodiscard]] std::uint64_t rest_cost(const Progress& progress) const;

 private:
  /// Facts about the ordered properties from some position on.
  struct Tail {
    std::uint32_t next_required = 0;
    std::uint32_t required = 0;
    std::uint32_t usable = 0;
    std::uint64_t required_cost = 0;
  };

  /// Optional members that can make up a minimum count.
  struct Filler {
    std::uint64_t cost;
    /// Unset for a wildcard.
    std::optional<std::uint32_t> property;
    std::uint64_t count;
  };

  [[nodiscard]] std::uint64_t member_cost(std::uint32_t property) const;
  [[nodiscard]] bool is_open(const Progress& progress, std::uint32_t property) const;
  [[nodiscard]] Progress advanced(Progress progress, std::uint32_t property) const;
  [[nodiscard]] std::uint64_t fewest_members(const Progress& progress) const;
  [[nodiscard]] bool can_meet_counts(const Progress& progress) const;
  [[nodiscard]] std::uint64_t filler_cost(const Progress& progress, std::uint64_t needed) const;
  void settle_wildcards();

  Shape shape_;
  Progress start_;
  std::vector<Tail> tails_;
  std::vector<Filler> fillers_;
  /// By the set of obligations still owed.
  std::vector<std::uint64_t> owed_costs_;
  std::vector<std::uint64_t> owed_members_;
};

}  // namespace ferrule::schema
