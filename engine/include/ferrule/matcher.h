#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "ferrule/vocabulary.h"

namespace ferrule {

namespace mask {
class Sequence;
}

/// What ends a free section before the value: a token, matched by id, or a text in any tokens.
using ReasoningEnd = std::variant<std::monostate, TokenId, std::string>;

struct MatcherOptions {
  /// The most tokens in the output, counting the free section and the stop token.
  std::optional<std::size_t> max_tokens{};
  ReasoningEnd reasoning_end{};
  /// The UTF-8 text that verbatim fields copy from. It need not outlive the call.
  std::optional<std::string_view> document{};
};

/// The bytes that every valid continuation starts with.
struct ForcedText {
  std::string bytes;
  /// Feed only tokens that end within the first `settled` bytes. From there on the model could
  /// choose a token that runs past the end of `bytes`.
  std::size_t settled = 0;
};

/// Where in the value a token landed.
struct TokenPlace {
  /// The first scalar that the token touches, or else the innermost open object or array.
  std::string pointer;
  /// Whether it touches a scalar, and not only keys, punctuation, white space or reasoning.
  bool in_scalar = false;
};

/// The state of one output. Use it from one thread at a time; forks are independent.
class Matcher {
 public:
  Matcher(Matcher&& other) noexcept;
  Matcher& operator=(Matcher&& other) noexcept;
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;
  ~Matcher();

  /// Sets the bit of each token that `accept` would take, and clears the rest of `mask`. Throws
  /// std::invalid_argument if `mask` is shorter than `Vocabulary::mask_words`.
  void fill_mask(std::span<MaskWord> mask);
  /// The mask as it would be with no budget, which is cheaper. If `accept` then refuses the
  /// model's choice, the budget has overruled the model: choose again under `fill_mask`.
  void fill_mask_ignoring_budget(std::span<MaskWord> mask);

  /// Returns false, and changes nothing, if the token is not allowed.
  bool accept(TokenId token);
  /// Undoes the last `count` accepted tokens. Throws std::invalid_argument if there are fewer.
  void rollback(std::size_t count);
  /// A copy, in constant time.
  [[nodiscard]] Matcher fork() const;

  /// Whether the text so far is a valid value, so that a stop token is allowed.
  [[nodiscard]] bool is_complete() const;
  /// Whether a stop token was accepted. Only stop tokens follow it.
  [[nodiscard]] bool is_stopped() const;
  /// Whether the end marker of the free section is still to come.
  [[nodiscard]] bool is_reasoning() const;
  /// Whether the budget narrowed the mask before any of the accepted tokens.
  [[nodiscard]] bool was_cut_short();

  [[nodiscard]] ForcedText forced_text();
  /// The JSON pointer of the value being written or awaited, or else of the innermost container.
  [[nodiscard]] std::string pointer() const;
  [[nodiscard]] TokenPlace last_token_place();
  /// If `token` is refused because it runs past `maxLength`, `maxItems`, `maxProperties` or the
  /// cap on digits, the pointer of the value that is full.
  [[nodiscard]] std::optional<std::string> bound_exceeded_by(TokenId token);

 private:
  friend class Constraint;
  explicit Matcher(std::unique_ptr<mask::Sequence> sequence);
  std::unique_ptr<mask::Sequence> sequence_;
};

}  // namespace ferrule
