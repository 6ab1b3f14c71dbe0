// Clears from a mask the tokens after which the output could not be finished within its budget.
//
// The *reserve* after a token is the number of tokens that spell a short completion from there,
// plus a stop token. The filter walks the vocabulary's trie with the recogniser, and compares each
// reserve with what the budget will have left. Take an array of strings, the output ["a and two
// tokens left after the next. If each completion takes a token for each byte:
//
//   token   completion   reserve   verdict
//   "       ]            2         kept
//   b       "]           3         cleared
//   ",      ""]          4         cleared
//
// A completion for each token would be far too slow. Nearly all tokens lie inside strings, and
// three shortcuts avoid most of the work:
//
// - A PrefixHash covers only what a completion can depend on. Tokens with one hash share a reserve.
//   In an *anonymous* string the letters cannot matter and are left out, so `b` and `cd` share one.
// - While the budget has room for the longest way to end the string, and for anything that can
//   follow its quote, tokens are kept without a visit (`has_room_for_novel_text`). A *novel* text
//   is one that equals no literal, span or earlier string.
// - Once the budget is tighter, a subtree is still judged as a whole if its bytes cannot change the
//   reserve, or cannot raise it past the budget (`judge_whole`).
//
// The invariant is that the shortcuts change no verdict. An upper bound on a reserve may keep a
// token, but only the reserve itself may clear one. The hard cases are *remembered* strings, which
// are keys and the strings under `uniqueItems`: a completion may have to differ from them, so their
// letters can matter after all. `PrefixHash::is_shareable` says when sharing is still safe.

#include "mask/budget_filter.h"

#include <algorithm>
#include <unordered_map>

#include "json/recognizer.h"
#include "json/strings.h"
#include "mask/kind_reach.h"
#include "mask/prefix_hash.h"
#include "mask/span_reserves.h"

namespace ferrule::mask {
namespace {

using json::Cursor;
using json::PatternTrack;
using json::Phase;
using Node = TokenTrie::Node;
using support::add;

/// What is left of a surrogate pair's two escapes after the first backslash.
constexpr std::uint64_t longest_character_rest = 11;
constexpr std::uint64_t longest_spelled_character = 6;

/// The most bytes that finish an unguarded string from here or later, with its quote.
std::uint64_t longest_ending(const PatternTrack& track) {
  const regex::Language& language = track.rule->language();
  const regex::Dfa& dfa = language.dfa();
  const std::uint64_t shortfall =
      language.length().min - std::min(language.length().min, track.at.written);
  // Of the endings that make up a shortfall, one repeats no state after it.
  const std::uint64_t chars = shortfall > 0 ? shortfall + dfa.state_count() : dfa.farthest();
  return add(support::times(chars, dfa.accepts_everything() ? 1 : longest_spelled_character),
             longest_character_rest + 1);
}

/// Whether the byte may keep the string on a literal, a span, or a text that it must not become.
bool may_stay_known(const json::StringLexeme& string, std::uint8_t byte) {
  const auto guards = [&](const schema::TextTrie* guard) {
    return byte < 0x80 ? after(guard, byte) != nullptr
                       : guard && !guard->edges.empty() && guard->edges.back().code >= 0x80;
  };
  return byte == '"' || byte == '\\' ||
         std::ranges::any_of(string.patterns,
                             [&](const PatternTrack& track) {
                               return guards(track.at.excluded) || guards(track.at.used);
                             }) ||
         std::ranges::any_of(string.spans,
                             [&](const json::SpanTrack& track) {
                               return json::may_begin(track.rule->live_span(track.at), byte);
                             }) ||
         std::ranges::any_of(string.literals, [&](const json::LiteralTrack& track) {
           const std::uint32_t first =
               track.set->first_from(track.begin, track.end, string.depth, byte);
           return first < track.end &&
                  (*track.set)[first].spelling[string.depth] == static_cast<char>(byte);
         });
}

class Filter {
 public:
  /// With an empty mask it only measures.
  Filter(const BudgetQuery& query, std::span<MaskWord> mask, ClosingMemo& memo,
         support::Arena& arena)
      : query_(query),
        index_(query.index),
        trie_(index_.trie()),
        mask_(mask),
        memo_(memo),
        arena_(arena) {}

  void run(const Cursor& cursor) {
    const PrefixHash prefix(cursor, arena_);
    lasting_frame_ = cursor.frame;
    if (!cursor.is_between_lexemes()) return descend(index_.tokens(), cursor, prefix);
    descend(index_.gap_tokens(), cursor, prefix);
    // A token of white space alone leaves the reserve as it is now.
    if (reserve_at(cursor, prefix).tokens <= query_.tokens_left) return;
    const Bits& blanks = index_.blank_tokens(json::max_blanks);
    for (std::size_t i = 0; i < blanks.size(); ++i) mask_[i] &= ~blanks[i];
  }

 private:
  Reserve reserve_at(const Cursor& cursor, const PrefixHash& prefix) {
    const auto known = reserves_.find(prefix.signature());
    if (known != reserves_.end() && prefix.is_shareable(known->second.longest_invention))
      return known->second;
    const Reserve reserve = JsonReserves(index_).reserve(cursor, query_.tokens_left, arena_);
    if (prefix.is_shareable(reserve.longest_invention))
      reserves_.emplace(prefix.signature(), reserve);
    worst_.longest_invention = std::max(worst_.longest_invention, reserve.longest_invention);
    return reserve;
  }

  void judge(std::uint32_t begin, std::uint32_t end, std::uint64_t reserve) {
    worst_.tokens = std::max(worst_.tokens, reserve);
    if (reserve <= query_.tokens_left || mask_.empty()) return;
    for (const std::uint32_t id : trie_.ids(begin, end)) clear_bit(mask_, id);
  }

  /// The greatest reserve after the string has closed as a novel text, over every remainder.
  Reserve worst_closing(const Cursor& cursor, const PrefixHash& prefix) {
    const std::uint64_t signature = prefix.closing_signature(*cursor.string);
    const bool lasts = cursor.frame == lasting_frame_;
    // A reserve that was measured with more room may be higher than it need be.
    if (lasts && memo_.frame == cursor.frame && memo_.signature == signature &&
        memo_.reserve.tokens < query_.tokens_left / 2) {
      return memo_.reserve;
    }
    const auto [entry, is_new] = closings_.try_emplace(signature);
    if (!is_new) return entry->second;
    const support::Arena::Scope scope(arena_);
    Filter measure(query_, {}, memo_, arena_);
    const std::span<const PatternTrack> tracks = cursor.string->patterns;
    const std::size_t together = cursor.frame->threads.size() == 1 ? 1 : tracks.size();
    for (std::size_t first = 0; first < tracks.size(); first += together) {
      Cursor closed = cursor;
      if (!json::close_as_novel_text(closed, tracks.subspan(first, together), arena_)) continue;
      measure.reserves_.clear();
      measure.enter(index_.remainder_root(), closed, PrefixHash(closed, arena_));
    }
    if (lasts) memo_ = {cursor.frame, signature, measure.worst_};
    return entry->second = measure.worst_;
  }

  /// Whether every token fits that makes the string novel, unless it also begins another member.
  bool has_room_for_novel_text(const Cursor& cursor, const PrefixHash& prefix) {
    const json::StringLexeme& string = *cursor.string;
    if (string.patterns.empty() || string.decoder.is_pending() ||
        !prefix.is_shareable(std::nullopt) || (cursor.frame->records && !prefix.is_anonymous())) {
      return false;
    }
    // Under one thread it does not matter which tracks close together. Otherwise all must.
    const PatternTrack& first = string.patterns.front();
    std::uint64_t ending = 0;
    for (const PatternTrack& track : string.patterns) {
      const regex::Language& language = track.rule->language();
      const bool is_like_first = &language.dfa() == &first.rule->language().dfa() &&
                                 language.length() == first.rule->language().length();
      const bool can_spell = language.dfa().accepts_everything() ? index_.can_finish_characters()
                                                                 : index_.can_spell_any_text();
      if (!can_spell || (!is_like_first && cursor.frame->threads.size() > 1) ||
          (is_remembered(cursor) && !language.is_vast()))
        return false;
      ending = std::max(ending, longest_ending(track));
    }
    if (ending > query_.tokens_left) return false;
    const Reserve closing = worst_closing(cursor, prefix);
    const std::uint64_t shortest = first.at.written + (prefix.is_anonymous() ? 0 : 1);
    const bool may_collide = is_remembered(cursor) && closing.longest_invention >= shortest;
    const std::uint64_t bound = add(ending, closing.tokens);
    return !may_collide && prefix.is_shareable(closing.longest_invention) &&
           bound <= query_.tokens_left;
  }

  /// Settles the tokens of a subtree, with bytes of these kinds, at once if they all stay inside an
  /// anonymous string and come out alike.
  bool judge_whole(const Node& node, Kinds kinds, const json::StringLexeme& string,
                   const Reserve& reserve) {
    if ((kinds & kind::quote) != 0) return false;
    bool is_steady = true;
    bool is_free = index_.can_finish_characters();
    for (const PatternTrack& track : string.patterns) {
      is_steady &= !length_matters(track, string);
      is_free &= track.rule->language().dfa().accepts_everything();
    }
    if (is_free && (is_steady || string.patterns.size() == 1)) {
      const std::uint64_t bound =
          add(is_steady ? reserve.tokens : reserve.bytewise, longest_character_rest);
      if (bound <= query_.tokens_left) {
        judge(node.begin, node.end, bound);
        return true;
      }
    }
    const auto loops = [&](const PatternTrack& track) {
      const regex::Dfa& dfa = track.rule->language().dfa();
      return reaches_.try_emplace(&dfa, dfa, false).first->second.loops(track.at.state, kinds);
    };
    if (!is_steady || (kinds & ~kind::plain) != 0 || !std::ranges::all_of(string.patterns, loops))
      return false;
    judge(node.begin, node.end, reserve.tokens);
    return true;
  }

  std::uint64_t tokens_at(const Cursor& cursor, const PrefixHash& prefix) {
    const json::SpanTrack* track =
        cursor.frame == lasting_frame_ ? json::lone_span(cursor) : nullptr;
    if (!track) return reserve_at(cursor, prefix).tokens;
    SpanReserves& reserves =
        spans_.try_emplace(track->goal, index_, cursor, query_.tokens_left, arena_).first->second;
    return reserves.tokens(json::span_ending(*track, cursor.string->decoder));
  }

  void enter(const Node& node, const Cursor& cursor, const PrefixHash& prefix) {
    if (node.own_end > node.begin) judge(node.begin, node.own_end, tokens_at(cursor, prefix));
    if (node.child_count > 0) descend(node, cursor, prefix);
  }

  void descend(const Node& node, const Cursor& cursor, const PrefixHash& prefix) {
    // A few tokens are quicker to walk than all the remainders are.
    const bool is_worth_asking =
        cursor.phase == Phase::string && !mask_.empty() && node.end - node.begin > 8;
    const bool has_room = is_worth_asking && has_room_for_novel_text(cursor, prefix);
    if (has_room && prefix.is_anonymous() && !is_remembered(cursor)) return;
    const bool is_between_chars =
        !has_room && prefix.is_anonymous() && !cursor.string->decoder.is_pending();
    const Reserve here = is_between_chars ? reserve_at(cursor, prefix) : Reserve{};
    const bool may_judge_whole = is_between_chars && prefix.is_shareable(here.longest_invention);
    const bool is_all_known = cursor.phase == Phase::string && cursor.string->patterns.empty() &&
                              !cursor.string->spans.empty() && !cursor.string->decoder.is_pending();

    const json::ByteSet& is_plausible = json::plausible_bytes(cursor.phase);
    for (std::size_t i = 0; i < node.child_count; ++i) {
      const std::uint8_t byte = trie_.labels(node)[i];
      const Node& child = trie_.children(node)[i];
      if (!is_plausible[byte] || (is_all_known && !may_stay_known(*cursor.string, byte))) continue;
      if (has_room && !(is_remembered(cursor) && child.has_any(kind::next_member)) &&
          (prefix.is_anonymous() || !may_stay_known(*cursor.string, byte))) {
        continue;
      }
      // A lead byte is a partial character by itself, which the kinds beneath it do not show.
      const Kinds kinds =
          kind_of(byte) | child.kinds | (byte >= 0x80 ? kind::partial | kind::wide_space : 0);
      if (may_judge_whole && judge_whole(child, kinds, *cursor.string, here)) continue;

      const support::Arena::Scope trial(arena_);
      Cursor next = cursor;
      if (json::advance(next, byte, arena_))
        enter(child, next, prefix.after(cursor, byte, next, arena_));
    }
  }

  const BudgetQuery& query_;
  const TokenIndex& index_;
  const TokenTrie& trie_;
  std::span<MaskWord> mask_;
  ClosingMemo& memo_;
  support::Arena& arena_;
  const json::Frame* lasting_frame_ = nullptr;
  std::unordered_map<std::uint64_t, Reserve> reserves_;
  std::unordered_map<std::uint64_t, Reserve> closings_;
  std::unordered_map<const regex::Dfa*, KindReach> reaches_;
  std::unordered_map<json::Goal, SpanReserves> spans_;
  Reserve worst_{.tokens = 0};
};

}  // namespace

void clear_over_budget(const BudgetQuery& query, const Cursor& cursor, std::span<MaskWord> mask,
                       ClosingMemo& memo, support::Arena& arena) {
  Filter(query, mask, memo, arena).run(cursor);
}

}  // namespace ferrule::mask
