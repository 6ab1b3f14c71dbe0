#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/schema.h"
#include "ferrule/matcher.h"
#include "model/llama/tokenizer.h"

namespace ferrule::model {

/// The program's part in decoding key by key: it writes every declared key and the punctuation
/// around it, and ends each value. Whatever tokens a call returns, it takes as written.
class KeyWriter {
 public:
  /// `matcher` is at its start, with no budget and no reasoning.
  KeyWriter(base::Schema schema, Matcher matcher, Tokenizer tokenizer);

  /// What precedes the model's first choice.
  std::vector<TokenId> open();

  /// If the model's favourite, which the mask refuses, shows that it is done with a string or a
  /// number that is valid so far: the end of that value, and what follows it. Otherwise nothing.
  std::vector<TokenId> end_value(TokenId favourite);

  /// The tokens to write in place of an allowed choice that reaches the program's turn. Nothing
  /// means that the choice stands.
  std::vector<TokenId> replace(TokenId chosen);

  /// For an allowed token that stands whatever follows it.
  void accept(TokenId token);

 private:
  enum class Phase : std::uint8_t {
    value,
    first_item,
    first_key,
    later_key,
    in_key,
    colon,
    in_string,
    in_word,  ///< A number, a boolean or null.
    after_value,
  };

  struct Container {
    base::Expectation expected;
    bool is_object = false;
    /// The declared keys before this one are written or passed over.
    std::size_t next_key = 0;
  };

  /// Where the text so far stands.
  struct Position {
    std::vector<Container> open{};
    /// Of the value that comes next.
    base::Expectation expected{};
    Phase phase = Phase::value;
    bool is_escaped = false;
    char last_byte = ' ';
    /// The last key, with its quotes.
    std::string key{};
  };

  void advance(Position& position, char byte) const;
  void advance_between_values(Position& position, char byte) const;
  bool try_accept(Matcher& matcher, std::string_view text) const;
  std::string next_piece(const Position& position, Matcher& matcher) const;
  std::vector<TokenId> write_after(std::string_view kept, Position position, bool must_add);

  base::Schema schema_;
  Matcher matcher_;
  Tokenizer tokenizer_;
  Position position_;
};

}  // namespace ferrule::model
