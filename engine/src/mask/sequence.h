#pragma once

#include <memory>
#include <optional>

#include "mask/budget.h"
#include "mask/step.h"

namespace ferrule::mask {

/// Scratch memory for this thread. Take it under a scope.
support::Arena& scratch();

/// The tokens of one output so far, and the rules for the next. A copy is a fork.
class Sequence {
 public:
  Sequence(std::shared_ptr<const Language> language, const MatcherOptions& options);

  [[nodiscard]] const Language& language() const { return *language_; }
  [[nodiscard]] const TokenIndex& index() const { return language_->index(); }
  [[nodiscard]] const Step& last() const { return *history_; }
  /// The smallest budget in which the output can be finished from here.
  [[nodiscard]] std::size_t min_tokens() const;

  /// These take a mask of the vocabulary's length.
  void fill_ignoring_budget(std::span<MaskWord> mask) { fill_after(last(), mask); }
  void fill(std::span<MaskWord> mask);

  bool accept(TokenId token);
  void rollback(std::size_t count);
  [[nodiscard]] bool was_cut_short();

  /// Moves a position past the marker, if `token` holds it, and returns the bytes for the value.
  /// Empty if the token is neither text nor the marker.
  std::optional<std::string_view> value_bytes(Position& position, TokenId token) const;

 private:
  /// What only some outputs have. Forks share it.
  struct Settings {
    std::optional<Reasoning> reasoning;
    std::optional<Budget> budget;
    std::uint64_t max_tokens = 0;
  };

  [[nodiscard]] const Reasoning* reasoning() const {
    return settings_ && settings_->reasoning ? &*settings_->reasoning : nullptr;
  }
  [[nodiscard]] bool is_budgeted(const Step& step) const {
    return settings_ && settings_->budget && step.position.stage != Stage::stopped;
  }
  bool advance(Position& position, TokenId token, support::Arena& arena) const;
  [[nodiscard]] bool can_advance(Position position, TokenId token,
                                 std::optional<std::uint64_t> tokens_left) const;
  void fill_after(const Step& step, std::span<MaskWord> mask);
  void narrow_to_budget(const Step& step, std::span<MaskWord> mask);
  /// Returns whether the plan from `step` begins with the token of `next`, which then inherits it.
  bool follow_plan(const Step& step, Step& next) const;
  [[nodiscard]] std::shared_ptr<const std::vector<TokenId>> plan_from(const Step& step) const;

  std::shared_ptr<const Language> language_;
  std::shared_ptr<const Settings> settings_;
  History history_;
  Memos memos_;
};

}  // namespace ferrule::mask
