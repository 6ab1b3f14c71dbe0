#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ferrule/constraint.h"
#include "model/decode/json_position.h"
#include "model/llama/tokenizer.h"
#include "model/request.h"

namespace ferrule::model {

struct Verdict {
  /// The model has yet to finish the value, so its tokens stay held.
  bool wants_more = false;
  /// What to write in place of all the held tokens. If there is nothing, the first of them goes
  /// through the mask.
  std::vector<TokenId> tokens{};
  /// They spell a whole number, which must not gain a digit.
  bool ends_number = false;
};

/// Keeps the mask from turning the value that a model is writing into another one. It respells the
/// value as the schema wants it, or else reports it.
class Respeller {
 public:
  /// `source` is the text that the values may come from. It adds to the `altered` of `result` the
  /// values that are not what the model was writing, and to its `bounds_reached` those that are
  /// only their first words or first number. Both references must outlive it.
  Respeller(const Constraint& constraint, const Tokenizer& tokenizer, std::string source,
            Result& result);
  ~Respeller();

  /// Call it with each token that is written.
  void accept(TokenId token);
  /// `held` are the tokens that the model would write next, whatever the mask allows.
  [[nodiscard]] Verdict judge(std::span<const TokenId> held, bool can_hold_more);
  /// The budget has no room for the last verdict's tokens.
  void give_up();

  /// Whether the open string so far is in the source. Forced text would then hide a disagreement.
  [[nodiscard]] bool may_be_copying();

 private:
  class Source;
  /// The held text, in two parts.
  struct Ahead {
    /// What comes before the value.
    std::string lead;
    std::string_view text;
    bool can_grow;
    bool is_in_array;
  };
  /// What the open string is to be compared with when it ends.
  struct Intent {
    std::string pointer;
    std::optional<std::string> copy{};
    /// The ways in which its date or time may start.
    std::vector<std::string> moments{};
  };

  [[nodiscard]] std::optional<Matcher> after(std::string_view text) const;
  [[nodiscard]] bool allows(std::string_view text) const { return after(text).has_value(); }
  [[nodiscard]] bool allows_number(std::string_view text) const;
  [[nodiscard]] bool takes_numbers(const std::string& lead) const;
  [[nodiscard]] Verdict write(std::string_view text) const;

  Verdict judge_numeral(const Ahead& ahead);
  Verdict write_number(const std::string& lead, const std::string& json);
  Verdict judge_needless_quote(const Ahead& ahead);
  Verdict judge_string(const Ahead& ahead);
  Verdict judge_moment(const Ahead& ahead);
  Verdict judge_copy(const Ahead& ahead);
  [[nodiscard]] bool has_intent() const;
  void end_string();

  /// It has no budget, so it tells what the schema alone allows.
  Matcher matcher_;
  const Tokenizer& tokenizer_;
  Result& result_;
  std::unique_ptr<Source> source_;
  JsonPosition position_;
  /// Of the value that was judged last.
  std::string pointer_;
  std::optional<Intent> intent_;
};

}  // namespace ferrule::model
