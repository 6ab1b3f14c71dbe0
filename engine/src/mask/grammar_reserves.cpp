#include "mask/grammar_reserves.h"

#include <algorithm>

namespace ferrule::mask {

using grammar::Reading;
using grammar::Strand;
using support::Arena;
using support::unbounded;
using Plan = std::optional<std::vector<TokenId>>;

GrammarReserves::GrammarReserves(const TokenIndex& index, const grammar::Grammar& grammar,
                                 grammar::Recognizer& recognizer)
    : index_(index), recognizer_(recognizer), values_(index) {
  for (unsigned byte = 0; byte < 256; ++byte) {
    if (grammar.lexer.spelled_bytes()[byte] && !index.has_single(byte)) spells_bytewise_ = false;
  }
}

GrammarReserves::Length& GrammarReserves::length_of(const Reading& reading) {
  const auto known = lengths_.find(&reading);
  return known != lengths_.end() ? known->second
                                 : lengths_[&reading] = {recognizer_.rest(reading).bytes};
}

std::uint64_t GrammarReserves::tokens_to_finish(const Reading& reading) {
  Length& length = length_of(reading);
  if (!length.tokens) {
    const Plan tokens = plan("", reading);
    length.tokens = tokens ? tokens->size() : unbounded;
  }
  return *length.tokens;
}

std::uint64_t GrammarReserves::left_for_value(const Strand& value, std::uint64_t tokens_left) {
  return tokens_left -
         std::min(tokens_left, tokens_to_finish(*recognizer_.reading_at(value.after)));
}

bool GrammarReserves::readings_surely_fit(const grammar::Cursor& cursor,
                                          std::uint64_t tokens_left) {
  return !grammar::any_strand(cursor, [&](const Strand& strand) {
    return strand.reading && !surely_fits(length_of(*strand.reading).bytes, tokens_left);
  });
}

bool GrammarReserves::fits(const grammar::Cursor& cursor, std::uint64_t tokens_left, Arena& arena) {
  return grammar::any_strand(cursor, [&](const Strand& strand) {
    if (strand.reading)
      return surely_fits(length_of(*strand.reading).bytes, tokens_left) ||
             tokens_to_finish(*strand.reading) < tokens_left;
    const std::uint64_t left = left_for_value(strand, tokens_left);
    return values_.reserve(strand.value, left, arena).tokens <= left;
  });
}

std::uint64_t GrammarReserves::most_bytes(const grammar::Cursor& cursor, Arena& arena) {
  if (cursor.reading) return length_of(*cursor.reading).bytes;
  const Strand& value = *cursor.strands;
  return support::add(values_.reserve(value.value, support::enormous, arena).bytewise,
                      length_of(*recognizer_.reading_at(value.after)).bytes);
}

Plan GrammarReserves::plan(std::string_view before, const Reading& reading) {
  if (length_of(reading).bytes > json::max_completion_bytes) return std::nullopt;
  return index_.fewest_tokens(std::string(before) + recognizer_.completion(reading));
}

Plan GrammarReserves::plan(const Strand& value, Arena& arena) {
  const auto completion =
      json::complete(value.value, values_.options_for(support::enormous), arena);
  Plan tokens = completion ? index_.fewest_tokens(completion->text) : std::nullopt;
  const Plan rest = plan("", *recognizer_.reading_at(value.after));
  if (!tokens || !rest) return std::nullopt;
  tokens->insert(tokens->end(), rest->begin(), rest->end());
  return tokens;
}

Plan GrammarReserves::plan(std::string_view before, const grammar::Cursor& cursor, Arena& arena) {
  Plan best;
  // Text comes before only at the start, where no value is open.
  grammar::any_strand(cursor, [&](const Strand& strand) {
    Plan tokens = strand.reading ? plan(before, *strand.reading) : plan(strand, arena);
    if (tokens && (!best || tokens->size() < best->size())) best = std::move(tokens);
    return false;
  });
  return best;
}

}  // namespace ferrule::mask
