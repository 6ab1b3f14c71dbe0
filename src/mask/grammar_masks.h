#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>

#include "grammar/recognizer.h"
#include "mask/grammar_reserves.h"
#include "mask/rule_reach.h"

namespace ferrule::mask {

/// The tokens that a grammar allows. Not thread-safe.
class GrammarMasks {
 public:
  GrammarMasks(const TokenIndex& index, const grammar::Grammar& grammar,
               grammar::Recognizer& recognizer, GrammarReserves& reserves);

  /// Adds to `mask` the tokens that `cursor` can go on with, and finish within `tokens_left` more,
  /// which may be `unbounded`.
  void add(const grammar::Cursor& cursor, std::uint64_t tokens_left, std::span<MaskWord> mask,
           support::Arena& arena);

 private:
  struct Mask {
    Bits bits;
    /// No token leaves a longer completion.
    std::uint64_t most_bytes = 0;
  };

  const Mask& mask_of(const grammar::Reading& reading, support::Arena& arena);
  void add_reading(const grammar::Reading& reading, std::uint64_t tokens_left,
                   std::span<MaskWord> mask, support::Arena& arena);
  void add_value(const grammar::Strand& value, std::uint64_t tokens_left, std::span<MaskWord> mask,
                 support::Arena& arena);

  const TokenIndex& index_;
  grammar::Recognizer& recognizer_;
  GrammarReserves& reserves_;
  RuleReaches reaches_;
  std::unordered_map<const grammar::Reading*, Mask> masks_;
};

}  // namespace ferrule::mask
