#include "schema/rules/object_rule.h"

#include <algorithm>

namespace ferrule::schema {

using support::add;
using support::unbounded;

std::uint64_t ObjectRule::member_cost(std::uint32_t property) const {
  return add(name(property).spelling.size() + 3, shape_.properties[property].value->cost);
}

std::uint64_t ObjectRule::settle(support::Work& work) {
  work.spend(20 + 4 * shape_.properties.size() +
             (shape_.wildcards.size() << (2 * shape_.obligation_count)));
  start_ = {.tally = (1U << shape_.obligation_count) - 1};
  fillers_.clear();
  tails_.assign(shape_.ordered_count + 1, {.next_required = shape_.ordered_count});
  for (auto i = static_cast<std::uint32_t>(shape_.properties.size()); i-- > 0;) {
    const auto& [value, is_required] = shape_.properties[i];
    const std::uint32_t usable = value->is_inhabited() ? 1 : 0;
    if (!is_required && usable != 0 && shape_.count.min > 0)
      fillers_.push_back({member_cost(i), i, 1});
    if (i >= shape_.ordered_count) {
      start_.unordered_left += usable;
      start_.unordered_missing += is_required ? 1 : 0;
      start_.missing_cost = add(start_.missing_cost, is_required ? member_cost(i) : 0);
      continue;
    }
    Tail& tail = tails_[i] = tails_[i + 1];
    tail.usable += usable;
    if (!is_required) continue;
    tail.next_required = i;
    ++tail.required;
    tail.required_cost = add(tail.required_cost, member_cost(i));
  }
  settle_wildcards();
  std::ranges::stable_sort(fillers_, {}, &Filler::cost);
  return shape_.count.is_empty() || !can_meet_counts(start_) ? unbounded
                                                             : add(rest_cost(start_), 1);
}

void ObjectRule::settle_wildcards() {
  owed_costs_.assign(std::size_t{1} << shape_.obligation_count, unbounded);
  owed_costs_[0] = 0;
  owed_members_ = owed_costs_;
  const auto cost_of = [](const Wildcard& wildcard, const Choice& choice) {
    return add(add(wildcard.key_cost, 2), choice.value->cost);
  };
  for (const Wildcard& wildcard : shape_.wildcards) {
    if (wildcard.key_count == 0 || !wildcard.choices[0].value->is_inhabited()) continue;
    start_.wildcards_left = add(start_.wildcards_left, wildcard.key_count);
    fillers_.push_back({cost_of(wildcard, wildcard.choices[0]), std::nullopt, wildcard.key_count});
  }
  for (std::uint32_t owed = 1; owed < owed_costs_.size(); ++owed) {
    for (const Wildcard& wildcard : shape_.wildcards) {
      for (const Choice& choice : wildcard.choices) {
        const std::uint64_t cost =
            add(cost_of(wildcard, choice), owed_costs_[owed & ~choice.meets]);
        if (cost == unbounded) continue;
        owed_costs_[owed] = std::min(owed_costs_[owed], cost);
        owed_members_[owed] =
            std::min(owed_members_[owed], owed_members_[owed & ~choice.meets] + 1);
      }
    }
  }
}

bool ObjectRule::is_open(const Progress& progress, std::uint32_t property) const {
  if (property < shape_.ordered_count) return property >= progress.position;
  const std::uint32_t bit = property - shape_.ordered_count;
  return !progress.seen || (progress.seen[bit / 64] >> (bit % 64) & 1) == 0;
}

std::uint64_t ObjectRule::fewest_members(const Progress& progress) const {
  return add(progress.count + tails_[progress.position].required + progress.unordered_missing,
             owed_members_[progress.tally]);
}

bool ObjectRule::can_meet_counts(const Progress& progress) const {
  const Tail& tail = tails_[progress.position];
  return fewest_members(progress) <= shape_.count.max &&
         progress.count + tail.usable + progress.unordered_left + progress.wildcards_left >=
             shape_.count.min;
}

Progress ObjectRule::advanced(Progress progress, std::uint32_t property) const {
  ++progress.count;
  progress.position = std::min(property + 1, shape_.ordered_count);
  if (property < shape_.ordered_count) return progress;
  --progress.unordered_left;
  if (shape_.properties[property].is_required) --progress.unordered_missing;
  return progress;
}

bool ObjectRule::can_take(const Progress& progress, std::uint32_t property) const {
  if (!is_open(progress, property) || !shape_.properties[property].value->is_inhabited() ||
      std::min(property, shape_.ordered_count) > tails_[progress.position].next_required) {
    return false;
  }
  return shape_.count == regex::Bounds{} || can_meet_counts(advanced(progress, property));
}

Progress ObjectRule::take(const Progress& progress, std::uint32_t property,
                          support::Arena& arena) const {
  Progress next = advanced(progress, property);
  if (property < shape_.ordered_count) return next;
  if (shape_.properties[property].is_required) {
    next.missing_cost -= std::min(next.missing_cost, member_cost(property));
  }
  const std::size_t words = (shape_.properties.size() - shape_.ordered_count + 63) / 64;
  auto* seen = arena.array<std::uint64_t>(words);
  for (std::size_t i = 0; i < words; ++i) seen[i] = progress.seen ? progress.seen[i] : 0;
  const std::uint32_t bit = property - shape_.ordered_count;
  seen[bit / 64] |= std::uint64_t{1} << (bit % 64);
  next.seen = seen;
  return next;
}

bool ObjectRule::can_take(const Progress& progress, const Wildcard& wildcard) const {
  return std::ranges::any_of(
      wildcard.choices, [&](const Choice& choice) { return take(progress, choice).has_value(); });
}

std::optional<Progress> ObjectRule::take(const Progress& progress, const Choice& choice) const {
  if (tails_[progress.position].required > 0 || !choice.value->is_inhabited() ||
      (choice.meets & ~progress.tally) != 0) {
    return std::nullopt;
  }
  Progress next = progress;
  ++next.count;
  next.position = shape_.ordered_count;
  next.tally &= ~choice.meets;
  if (next.wildcards_left > 0) --next.wildcards_left;
  return can_meet_counts(next) ? std::optional(next) : std::nullopt;
}

bool ObjectRule::has_next_property(const Progress& progress) const {
  const Tail& tail = tails_[progress.position];
  return tail.required + progress.unordered_missing > 0 ||
         (tail.usable + progress.unordered_left > 0 && has_spare_room(progress));
}

bool ObjectRule::has_spare_room(const Progress& progress) const {
  return fewest_members(progress) < shape_.count.max;
}

bool ObjectRule::can_close(const Progress& progress) const {
  return tails_[progress.position].required + progress.unordered_missing == 0 &&
         progress.tally == 0 && progress.count >= shape_.count.min;
}

std::uint64_t ObjectRule::filler_cost(const Progress& progress, std::uint64_t needed) const {
  std::uint64_t cost = 0;
  std::uint64_t used_keys = start_.wildcards_left - progress.wildcards_left;
  for (auto filler = fillers_.begin(); needed > 0 && filler != fillers_.end(); ++filler) {
    if (filler->property && !is_open(progress, *filler->property)) continue;
    const std::uint64_t used = filler->property ? 0 : std::min(used_keys, filler->count);
    const std::uint64_t taken = std::min(needed, filler->count - used);
    used_keys -= used;
    needed -= taken;
    cost = add(cost, support::times(taken, filler->cost));
  }
  return cost;
}

std::uint64_t ObjectRule::rest_cost(const Progress& progress) const {
  const Tail& tail = tails_[progress.position];
  std::uint64_t cost =
      add(add(tail.required_cost, progress.missing_cost), owed_costs_[progress.tally]);
  const std::uint64_t certain = progress.count + tail.required + progress.unordered_missing;
  if (certain < shape_.count.min)
    cost = add(cost, filler_cost(progress, shape_.count.min - certain));
  return add(cost, 1);
}

}  // namespace ferrule::schema
