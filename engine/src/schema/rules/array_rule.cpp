#include "schema/rules/array_rule.h"

#include <algorithm>

namespace ferrule::schema {
namespace {

using support::add;
using support::unbounded;

constexpr std::uint64_t max_table_size = 2'000'000;

/// A count need not be followed past the bound that matters.
std::uint64_t highest_count(const regex::Bounds& bounds) {
  return bounds.max == unbounded ? bounds.min : bounds.max;
}

}  // namespace

ArrayRule::ArrayRule(Shape shape, support::Work& work) : shape_(std::move(shape)) {
  if (shape_.containments.empty()) return;
  std::uint64_t tallies = 1;
  std::uint64_t needed = 0;
  for (const regex::Bounds& bounds : shape_.containments) {
    tallies = support::times(tallies, highest_count(bounds) + 1);
    needed = add(needed, bounds.min);
  }
  steady_row_ = std::max<std::uint64_t>(shape_.positions.size() - 1, shape_.count.min);
  last_row_ = shape_.count.max == unbounded ? steady_row_
                                            : std::min(shape_.count.max, add(steady_row_, needed));
  if (support::times(last_row_ + 1, tallies) > max_table_size) {
    throw support::Refusal(
        "its counts, with the bounds on the array's length, need too many states");
  }
  tally_count_ = static_cast<std::uint32_t>(tallies);
  work.spend((last_row_ + 1) * tallies);
}

std::optional<std::uint32_t> ArrayRule::counted(std::uint32_t tally, std::uint32_t meets) const {
  std::uint32_t unit = 1;
  for (const regex::Bounds& bounds : shape_.containments) {
    const auto highest = static_cast<std::uint32_t>(highest_count(bounds));
    if ((meets & 1) != 0) {
      if (tally / unit % (highest + 1) < highest) {
        tally += unit;
      } else if (bounds.max != unbounded) {
        return std::nullopt;
      }
    }
    meets >>= 1;
    unit *= highest + 1;
  }
  return tally;
}

bool ArrayRule::is_met(std::uint32_t tally) const {
  for (const regex::Bounds& bounds : shape_.containments) {
    const auto base = static_cast<std::uint32_t>(highest_count(bounds) + 1);
    if (tally % base < bounds.min) return false;
    tally /= base;
  }
  return true;
}

std::uint64_t ArrayRule::row_of(std::uint64_t count) const {
  if (count <= steady_row_) return count;
  return last_row_ - std::min(shape_.count.max - count, last_row_ - steady_row_);
}

void ArrayRule::settle_table() {
  costs_.assign((last_row_ + 1) * tally_count_, unbounded);
  for (std::uint64_t row = last_row_ + 1; row-- > 0;) {
    const bool is_steady = row == steady_row_ && last_row_ != shape_.count.max;
    const bool is_full = row == last_row_ && !is_steady;
    // An item never lowers a tally, so in the steady row the higher ones can be settled first.
    for (std::uint32_t tally = tally_count_; tally-- > 0;) {
      std::uint64_t& cost = costs_[row * tally_count_ + tally];
      if (row >= shape_.count.min && is_met(tally)) cost = 1;
      if (is_full) continue;
      for (const Choice& choice : choices(row)) {
        const std::optional<std::uint32_t> next = counted(tally, choice.meets);
        if (!next) continue;
        const std::uint64_t rest = costs_[(is_steady ? row : row + 1) * tally_count_ + *next];
        cost = std::min(cost, add(add(choice.value->cost, 1), rest));
      }
    }
  }
}

std::uint64_t ArrayRule::settle(support::Work& work) {
  if (shape_.containments.empty()) {
    const std::uint64_t fixed =
        std::min<std::uint64_t>(shape_.positions.size() - 1, shape_.count.min);
    work.spend(10 + fixed);
    costs_.clear();
    std::vector<std::uint64_t> costs(fixed + 1, rest_cost({.count = fixed}));
    for (std::uint64_t i = fixed; i-- > 0;)
      costs[i] = add(add(choices(i)[0].value->cost, 1), costs[i + 1]);
    costs_ = std::move(costs);
  } else {
    work.spend(support::times((last_row_ + 1) * tally_count_, 4U << shape_.containments.size()));
    settle_table();
  }
  return shape_.count.is_empty() ? unbounded : add(rest_cost({}), 1);
}

std::uint64_t ArrayRule::rest_cost(const Progress& progress) const {
  const std::uint64_t count = progress.count;
  if (count > shape_.count.max) return unbounded;
  if (!shape_.containments.empty()) return costs_[row_of(count) * tally_count_ + progress.tally];
  if (count < costs_.size()) return costs_[count];
  if (count >= shape_.count.min) return 1;
  return add(support::times(shape_.count.min - count, add(choices(count)[0].value->cost, 1)), 1);
}

std::optional<Progress> ArrayRule::take(Progress progress, const Choice& choice) const {
  const std::optional<std::uint32_t> tally = counted(progress.tally, choice.meets);
  if (!tally || !choice.value->is_inhabited()) return std::nullopt;
  progress.tally = *tally;
  ++progress.count;
  if (rest_cost(progress) == unbounded) return std::nullopt;
  return progress;
}

bool ArrayRule::can_close(const Progress& progress) const {
  return progress.count >= shape_.count.min && is_met(progress.tally);
}

}  // namespace ferrule::schema
