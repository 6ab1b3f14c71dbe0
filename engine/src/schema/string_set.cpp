#include "schema/string_set.h"

#include <algorithm>
#include <iterator>

namespace ferrule::schema {
namespace {

bool contains_but_for_claims(const StringSet& set, std::string_view text) {
  if (set.only) return std::ranges::binary_search(*set.only, text);
  return !std::ranges::binary_search(set.except, text) && set.pattern.matches(text);
}

bool is_evidently_empty(const StringSet& set) {
  if (set.only) return set.only->empty();
  const regex::Dfa& dfa = *set.pattern.dfa;
  const regex::Bounds possible{dfa.shortest(dfa.start()), dfa.longest(dfa.start())};
  return (possible & set.pattern.length).is_empty();
}

SchemaError cannot_negate(const FormatClaim& claim) {
  return error_at(*claim.keyword,
                  "only a safe subset of this format is supported, and the schema "
                  "needs to know exactly which strings have it");
}

}  // namespace

bool StringSet::is_everything() const {
  return pattern.dfa == regex::any_text() && pattern.length == regex::Bounds{} && !only &&
         except.empty() && claims.empty() && verbatim == Demand::none;
}

bool StringSet::contains(std::string_view text, regex::Automata& automata) const {
  automata.work().spend(4 + text.size());
  if (!contains_but_for_claims(*this, text)) return false;
  return std::ranges::all_of(claims, [&](const FormatClaim& claim) {
    if (claim.format->valid_texts(automata).matches(text)) return claim.holds;
    if (!claim.format->superset || claim.format->possibly_valid_texts(automata).matches(text)) {
      throw cannot_negate(claim);
    }
    return !claim.holds;
  });
}

std::optional<StringSet> intersect(const StringSet& a, const StringSet& b,
                                   regex::Automata& automata) {
  const std::optional<Demand> verbatim = both(a.verbatim, b.verbatim);
  if (!verbatim) return std::nullopt;
  StringSet set{.claims = a.claims,
                .verbatim = *verbatim,
                .verbatim_keyword = a.verbatim_keyword ? a.verbatim_keyword : b.verbatim_keyword};
  for (const FormatClaim& claim : b.claims) {
    const auto same = std::ranges::find(a.claims, claim.format, &FormatClaim::format);
    if (same == a.claims.end()) {
      set.claims.push_back(claim);
    } else if (same->holds != claim.holds) {
      return std::nullopt;
    }
  }
  if (a.only || b.only) {
    const bool list_a = !b.only || (a.only && a.only->size() < b.only->size());
    std::ranges::copy_if(list_a ? *a.only : *b.only, std::back_inserter(set.only.emplace()),
                         [&](std::string_view text) {
                           automata.work().spend(4 + text.size());
                           return contains_but_for_claims(list_a ? b : a, text);
                         });
  } else {
    set.pattern.length = a.pattern.length & b.pattern.length;
    if (set.pattern.length.is_empty()) return std::nullopt;
    set.pattern.dfa = automata.intersect(a.pattern.dfa, b.pattern.dfa);
    automata.work().spend(a.size() + b.size());
    std::ranges::set_union(a.except, b.except, std::back_inserter(set.except));
  }
  if (is_evidently_empty(set)) return std::nullopt;
  return set;
}

std::vector<StringSet> subtract(const StringSet& a, const StringSet& b, regex::Automata& automata) {
  if (!intersect(a, b, automata)) return {a};

  // Each piece breaks one condition of `b`, and keeps all the conditions before it.
  std::vector<StringSet> pieces;
  std::optional<StringSet> rest = a;
  const auto split = [&](const StringSet& broken, const StringSet& kept) {
    if (!rest) return;
    if (auto piece = intersect(*rest, broken, automata)) pieces.push_back(std::move(*piece));
    rest = intersect(*rest, kept, automata);
  };
  const auto of_length = [](regex::Bounds length) {
    return StringSet{.pattern = {regex::any_text(), length}};
  };
  const auto& [dfa, length] = b.pattern;
  if (length.min > 0) split(of_length({.max = length.min - 1}), of_length({.min = length.min}));
  if (length.max != support::unbounded) {
    split(of_length({.min = length.max + 1}), of_length({.max = length.max}));
  }
  if (dfa != regex::any_text()) split({.pattern = {automata.complement(dfa)}}, {.pattern = {dfa}});
  if (b.only) split({.except = *b.only}, {.only = b.only});
  if (!b.except.empty()) split({.only = b.except}, {.except = b.except});
  for (const FormatClaim& claim : b.claims) {
    split({.claims = {{claim.format, !claim.holds, claim.keyword}}}, {.claims = {claim}});
  }
  if (b.verbatim != Demand::none) {
    split({.verbatim = opposite(b.verbatim), .verbatim_keyword = b.verbatim_keyword},
          {.verbatim = b.verbatim, .verbatim_keyword = b.verbatim_keyword});
  }
  return pieces;
}

std::vector<StringSet> subtract(const std::vector<StringSet>& sets, const StringSet& removed,
                                regex::Automata& automata) {
  std::vector<StringSet> rest;
  for (const StringSet& set : sets) {
    std::ranges::move(subtract(set, removed, automata), std::back_inserter(rest));
  }
  return rest;
}

std::vector<StringSet> settle_claims(const StringSet& set, regex::Automata& automata) {
  std::vector<StringSet> pieces = {set};
  pieces[0].claims.clear();
  if (set.only) {
    // A listed string outside the safe subset may well be valid, and must not just vanish.
    std::erase_if(*pieces[0].only,
                  [&](std::string_view text) { return !set.contains(text, automata); });
    return pieces;
  }
  for (const FormatClaim& claim : set.claims) {
    if (!claim.holds && !claim.format->superset) throw cannot_negate(claim);
    if (!claim.holds) {
      pieces = subtract(pieces, {claim.format->possibly_valid_texts(automata)}, automata);
      continue;
    }
    std::vector<StringSet> narrower;
    for (const StringSet& piece : pieces) {
      if (auto valid = intersect(piece, {claim.format->valid_texts(automata)}, automata)) {
        narrower.push_back(std::move(*valid));
      }
    }
    pieces = std::move(narrower);
  }
  return pieces;
}

}  // namespace ferrule::schema
