#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "grammar/recognizer.h"
#include "mask/budget_filter.h"
#include "mask/walker.h"

namespace ferrule::mask {

/// Where a text stands, in the terms of its language.
using Cursor = std::variant<json::Cursor, grammar::Cursor>;

/// What one output's masks remember from step to step. They point into its cursors.
struct Memos {
  ExitMemo exits;
  ClosingMemo closing;
};

/// The texts that a constraint allows, and their tokens. It knows nothing of stop tokens, reasoning
/// or history. Thread-safe. What goes into an arena is needed only by the cursor that it returns.
class Language {
 public:
  explicit Language(std::shared_ptr<const TokenIndex> index) : index_(std::move(index)) {}
  virtual ~Language() = default;

  [[nodiscard]] const TokenIndex& index() const { return *index_; }
  [[nodiscard]] const std::shared_ptr<const TokenIndex>& shared_index() const { return index_; }

  virtual Cursor start(support::Arena& arena) const = 0;
  /// Returns whether a valid text goes on with these bytes. If not, `cursor` is no longer usable.
  virtual bool advance(Cursor& cursor, std::string_view bytes, support::Arena& arena) const = 0;
  virtual bool is_complete(const Cursor& cursor, support::Arena& arena) const = 0;
  /// The next byte, if the text cannot end and has no other.
  virtual std::optional<char> only_byte(const Cursor& cursor, support::Arena& arena) const = 0;
  /// Makes the bits those of the tokens that `advance` would take.
  virtual void fill(const Cursor& cursor, std::span<MaskWord> mask, Memos& memos,
                    support::Arena& arena) const = 0;

  /// The fewest tokens that spell `before` and then one short completion. Empty if there is none.
  virtual std::optional<std::vector<TokenId>> plan(std::string_view before, const Cursor& cursor,
                                                   support::Arena& arena) const = 0;
  /// Whether such a plan and a stop token fit.
  virtual bool fits(const Cursor& cursor, std::uint64_t tokens_left,
                    support::Arena& arena) const = 0;
  /// Clears the bit of each text token after which they would not.
  virtual void narrow(const Cursor& cursor, std::uint64_t tokens_left, std::span<MaskWord> mask,
                      Memos& memos, support::Arena& arena) const = 0;

 private:
  std::shared_ptr<const TokenIndex> index_;
};

/// The one byte that `is_allowed`, unless there are none or several.
std::optional<char> only_byte_where(const auto& is_allowed) {
  std::optional<char> found;
  for (unsigned byte = 0; byte < 256; ++byte) {
    if (is_allowed(static_cast<std::uint8_t>(byte)) &&
        std::exchange(found, static_cast<char>(byte)))
      return std::nullopt;
  }
  return found;
}

}  // namespace ferrule::mask
