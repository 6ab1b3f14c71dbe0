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

  void fill(const grammar::Cursor& cursor, std::span<MaskWord> mask, support::Arena& arena);
  /// Of the text tokens in `mask`, keeps those that can be finished within `tokens_left` more.
  void narrow(const grammar::Cursor& cursor, std::uint64_t tokens_left, std::span<MaskWord> mask,
              support::Arena& arena);

 private:
  struct Mask {
    Bits bits;
    /// No token leaves a longer completion.
    std::uint64_t most_bytes = 0;
  };
  struct Limit {
    /// It may be `unbounded`.
    std::uint64_t tokens_left;
    /// Some token has led to a reading whose bytes alone do not show that it fits.
    bool is_near = false;
  };

  const Mask& mask_of(const grammar::Reading& reading, support::Arena& arena);
  void add(const grammar::Cursor& cursor, Limit& limit, std::span<MaskWord> mask,
           support::Arena& arena);
  void add_reading(const grammar::Reading& reading, Limit& limit, std::span<MaskWord> mask,
                   support::Arena& arena);
  void add_value(const grammar::Strand& value, Limit& limit, std::span<MaskWord> mask,
                 support::Arena& arena);
  void walk(const grammar::Cursor& cursor, Limit& limit, std::span<MaskWord> mask,
            support::Arena& arena, bool skips_strings = false);

  const TokenIndex& index_;
  grammar::Recognizer& recognizer_;
  GrammarReserves& reserves_;
  RuleReaches reaches_;
  std::unordered_map<const grammar::Reading*, Mask> masks_;
};

}  // namespace ferrule::mask
