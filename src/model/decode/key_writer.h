#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/schema.h"
#include "ferrule/matcher.h"
#include "model/decode/json_position.h"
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
  struct Container {
    base::Expectation expected;
    /// The declared keys before this one are written or passed over.
    std::size_t next_key = 0;
  };

  /// Where the text so far stands, in JSON and in the schema.
  struct Position {
    JsonPosition json{};
    std::vector<Container> open{};
    /// Of the value that comes next.
    base::Expectation expected{};
    char last_byte = ' ';
  };

  void advance(Position& position, char byte) const;
  bool try_accept(Matcher& matcher, std::string_view text) const;
  std::string next_piece(const Position& position, Matcher& matcher) const;
  std::vector<TokenId> write_after(std::string_view kept, Position position, bool must_add);

  base::Schema schema_;
  Matcher matcher_;
  Tokenizer tokenizer_;
  Position position_;
};

}  // namespace ferrule::model
