// Finds a short text that finishes the output, so that a token budget can keep room for it.
//
// The recogniser has no dead ends, so no backtracking is needed. Every rule knows about how many
// bytes it takes to finish. At each step the completer picks the move with the least total cost,
// and feeds its bytes to a copy of the cursor, until the value is done.
//
// Take an object that requires "id", an integer of at least 10, and then "tags", an array of at
// least one string. From the output {"id":1 the moves are:
//
//   0           the shortest ending that makes the number valid
//   ,           the object cannot close yet
//   "tags":     the key after which the object is cheapest to finish
//   [""]        the cheapest item, as many times as the array needs
//   }
//
// When several alternatives of the schema are still alive, the shortest value here may commit the
// output to a long ending further out. So the cost of a move includes all that follows it in the
// enclosing containers, which GoalCosts adds up from the outermost choice inwards.
//
// The invariant is that every byte of the result has passed through the recogniser, so the result
// is valid even where a cost is only an estimate. A poor estimate, as under `uniqueItems`, just
// makes the text longer than the shortest.
//
// A string that the completer makes up may have to differ from earlier keys or items. The length of
// the longest such *invention* is reported, so that budget_filter.cpp can tell when one completion
// serves for many tokens that differ only in their letters.

#include "json/completion.h"

#include <algorithm>
#include <vector>

#include "json/frames.h"
#include "json/numbers.h"
#include "json/recognizer.h"
#include "json/spans.h"
#include "schema/spelling.h"

namespace ferrule::json {
namespace {

using support::add;
using support::unbounded;

std::uint64_t rest_cost(const Thread& thread) {
  if (thread.array) return thread.array->rest_cost(thread.progress);
  return thread.object ? thread.object->rest_cost(thread.progress) : 0;
}

std::uint64_t literal_cost(const schema::LiteralSet& set, const schema::TextTrie* used) {
  if (!used) return set.cost();
  std::uint64_t least = unbounded;
  for (std::uint32_t i = 0; i < set.size() && least > set.cost(); ++i) {
    if (!contains(used, set[i].text))
      least = std::min<std::uint64_t>(least, set[i].spelling.size() + 1);
  }
  return least;
}

/// What the output will cost after the current value, for each goal that the value might meet.
/// Only differences matter, so it is all zero where there is no choice.
class GoalCosts {
 public:
  explicit GoalCosts(const Frame& frame) {
    std::vector<const Frame*> path;
    for (const Frame* level = &frame; level->threads.size() > 1; level = level->parent)
      path.push_back(level);
    for (auto level = path.rbegin(); level != path.rend(); ++level) {
      std::vector<std::uint64_t> costs((*level)->threads.size(), unbounded);
      for (const Thread& thread : (*level)->threads) {
        costs[thread.goal] =
            std::min(costs[thread.goal], add(rest_cost(thread), (*this)[thread.serves]));
      }
      costs_ = std::move(costs);
    }
  }

  std::uint64_t operator[](Goal goal) const { return costs_.empty() ? 0 : costs_[goal]; }

 private:
  std::vector<std::uint64_t> costs_;
};

/// The cheapest of the string endings offered to it.
struct StringEnding {
  std::uint64_t cost = unbounded;
  const schema::LiteralSet::Literal* literal = nullptr;
  const PatternTrack* track = nullptr;
  const SpanTrack* span = nullptr;
  /// What the pending character becomes, if there is one.
  std::optional<char32_t> pending{};

  void offer(const StringEnding& other) {
    if (other.cost < cost) *this = other;
  }
};

class Completer {
 public:
  Completer(Cursor cursor, const CompletionOptions& options, support::Arena& arena)
      : cursor_(cursor), options_(options), arena_(arena) {}

  std::optional<Completion> run() {
    while (cursor_.phase != Phase::done) {
      if (!move() || result_.text.size() > options_.max_bytes) return std::nullopt;
    }
    return std::move(result_);
  }

 private:
  bool move() {
    switch (cursor_.phase) {
      case Phase::value:
        return open_value();
      case Phase::key:
        return feed("\"");
      case Phase::colon:
        return feed(":");
      case Phase::string:
        return finish_string();
      case Phase::number:
        return finish_number();
      case Phase::word:
        return feed(cursor_.word);
      default:
        return close_or_go_on();
    }
  }

  bool feed(std::string_view bytes) {
    Cursor next = cursor_;
    if (!advance(next, bytes, arena_)) return false;
    cursor_ = next;
    result_.text += bytes;
    return true;
  }

  void note_invention(std::uint64_t length) {
    result_.longest_invention = std::max(result_.longest_invention.value_or(0), length);
  }

  std::uint64_t span_cost(const schema::SpanRule& rule, const Thread& thread) {
    const auto text = rule.ending(rule.start(thread.forbidden->strings));
    // Which spans are used up decides what is written, even if that is something else.
    if (thread.duplicates || thread.is_unique_array())
      note_invention(text ? text->size() : unbounded);
    return text ? text->size() + 2 : unbounded;
  }

  /// Lists the ways to begin a value, and returns the least cost.
  std::uint64_t list_openings(const Frame& frame) {
    const GoalCosts after(frame);
    openings_.clear();
    for_each_goal(frame, [&](const Thread& thread) {
      const schema::Node& node = *thread.value;
      const auto offer = [&](std::uint64_t cost, std::string_view text) {
        openings_.emplace_back(add(cost, after[thread.goal]), text);
      };
      for (const schema::NumberRule* rule : node.numbers) {
        const auto text = rule->ending(schema::NumberText(""), thread.forbidden->numbers);
        if (text) offer(text->size(), arena_.store(*text));
      }
      if (node.literals) offer(literal_cost(*node.literals, thread.forbidden->strings), "\"");
      for (const schema::StringRule* rule : node.strings) offer(rule->cost(), "\"");
      for (const schema::SpanRule* rule : node.spans) offer(span_cost(*rule, thread), "\"");
      for (const schema::Words word : {schema::null_word, schema::true_word, schema::false_word}) {
        if ((node.words & ~thread.forbidden->words & word) != 0)
          offer(schema::spelling_of(word).size(), schema::spelling_of(word));
      }
      for (const schema::ArrayRule* rule : node.arrays) offer(add(1, rule->rest_cost({})), "[");
      for (const schema::ObjectRule* rule : node.objects)
        offer(add(1, rule->rest_cost(rule->start())), "{");
    });
    return openings_.empty() ? unbounded : std::ranges::min(openings_, {}, &Opening::first).first;
  }

  bool open_value() {
    // An item that goes on copying an earlier one may have to pay dearly to differ at its end.
    constexpr std::uint64_t price_of_differing = 8;
    const std::uint64_t least = list_openings(*cursor_.frame);
    if (const Frame* apart = apart_from_duplicates(*cursor_.frame, arena_)) {
      if (list_openings(*apart) <= add(least, price_of_differing)) cursor_.frame = apart;
      list_openings(*cursor_.frame);
    }
    // An opening is refused only when `uniqueItems` has used up all that it leads to.
    while (!openings_.empty()) {
      const auto best = std::ranges::min_element(openings_, {}, &Opening::first);
      if (feed(best->second)) return true;
      std::erase_if(openings_,
                    [text = best->second](const Opening& other) { return other.second == text; });
    }
    return false;
  }

  bool close_or_go_on() {
    const Frame& frame = *cursor_.frame;
    const GoalCosts after(*frame.parent);
    const auto total = [&](const Thread& thread) {
      return add(rest_cost(thread), after[thread.serves]);
    };
    const std::uint64_t rest = rest_cost(*std::ranges::min_element(frame.threads, {}, total));
    const std::string_view bracket = frame.bracket == '[' ? "]" : "}";
    // A cost of one is the closing bracket alone.
    if (rest == 1 && feed(bracket)) return true;
    if (rest / 2 > options_.max_bytes) return false;
    if (cursor_.phase != Phase::first_item) {
      return feed(cursor_.phase == Phase::first_key ? "\"" : ",") || feed(bracket);
    }
    const Frame* with_item = begin_item(frame, arena_);
    if (!with_item) return feed(bracket);
    cursor_.frame = with_item;
    cursor_.phase = Phase::value;
    return true;
  }

  bool finish_number() {
    const GoalCosts after(*cursor_.frame);
    const schema::NumberText text(cursor_.number->text);
    std::string best;
    std::uint64_t best_cost = unbounded;
    for (const NumberTrack& track : cursor_.number->tracks) {
      std::string rest =
          track.rule->accepts(text, track.used) ? "" : *track.rule->ending(text, track.used);
      const std::uint64_t cost = add(rest.size(), after[track.goal]);
      if (cost >= best_cost) continue;
      best_cost = cost;
      best = std::move(rest);
    }
    return feed(best) && close_number(cursor_, arena_);
  }

  /// `then` is the cost of all that follows the string.
  [[nodiscard]] StringEnding pattern_ending(const PatternTrack& track, std::uint64_t then) const {
    const StringDecoder& decoder = cursor_.string->decoder;
    const auto rest = [&](const schema::TextPosition& at) {
      return add(track.rule->language().shortest_rest(at.state, at.written), add(then, 1));
    };
    if (!decoder.is_pending()) return {.cost = rest(track.at), .track = &track};
    StringEnding best;
    decoder.for_each_choice([&](regex::CharRange range) {
      const std::optional<char32_t> code = track.rule->next_char(track.at, range);
      if (!code) return;
      const std::uint64_t cost =
          add(decoder.rest_of(*code).size(), rest(track.rule->next(track.at, *code)));
      best.offer({.cost = cost, .track = &track, .pending = code});
    });
    return best;
  }

  [[nodiscard]] StringEnding literal_ending(const schema::LiteralSet::Literal& literal,
                                            std::uint64_t then) const {
    return {.cost = add(literal.spelling.size() - cursor_.string->depth, then),
            .literal = &literal};
  }

  [[nodiscard]] StringEnding value_ending() const {
    const GoalCosts after(*cursor_.frame);
    StringEnding best;
    for (const LiteralTrack& track : cursor_.string->literals) {
      for (std::uint32_t i = track.next_usable(track.begin); i < track.end;
           i = track.next_usable(i + 1)) {
        best.offer(literal_ending((*track.set)[i], after[track.goal]));
      }
    }
    for (const PatternTrack& track : cursor_.string->patterns)
      best.offer(pattern_ending(track, after[track.goal]));
    for (const SpanTrack& track : cursor_.string->spans) {
      const std::size_t bytes = span_ending(track, cursor_.string->decoder).size() + 1;
      best.offer({.cost = add(bytes, after[track.goal]), .span = &track});
    }
    return best;
  }

  void offer_keys(const Thread& thread, std::uint64_t outer, StringEnding& best) {
    const schema::ObjectRule& rule = *thread.object;
    const auto then = [&](const schema::Node& value, const schema::Progress& progress) {
      return add(add(value.cost, rule.rest_cost(progress)), outer);
    };
    for (const LiteralTrack& track : cursor_.string->literals) {
      if (track.set != rule.shape().names) continue;
      for (std::uint32_t i = track.next_usable(track.begin); i < track.end;
           i = track.next_usable(i + 1)) {
        const std::uint32_t property = (*track.set)[i].source;
        if (!rule.can_take(thread.progress, property)) continue;
        const support::Arena::Scope trial(arena_);
        const schema::Progress progress = rule.take(thread.progress, property, arena_);
        best.offer(literal_ending((*track.set)[i],
                                  then(*rule.shape().properties[property].value, progress)));
      }
    }
    for (const PatternTrack& track : cursor_.string->patterns) {
      for (const schema::ObjectRule::Wildcard& wildcard : rule.shape().wildcards) {
        if (wildcard.keys != track.rule) continue;
        for (const schema::Choice& choice : wildcard.choices) {
          const std::optional<schema::Progress> progress = rule.take(thread.progress, choice);
          if (progress) best.offer(pattern_ending(track, then(*choice.value, *progress)));
        }
      }
    }
  }

  StringEnding key_ending() {
    const GoalCosts after(*cursor_.frame->parent);
    StringEnding best;
    for (const Thread& thread : cursor_.frame->threads)
      offer_keys(thread, after[thread.serves], best);
    return best;
  }

  bool finish_string() {
    const StringLexeme& string = *cursor_.string;
    const StringEnding ending = string.is_key ? key_ending() : value_ending();
    // If nothing has been fed yet, this string was begun by the output and not by the completer.
    const bool is_invented = !result_.text.empty();
    const auto note = [&](std::uint64_t length) {
      if (is_invented) note_invention(length);
    };
    if (ending.literal) {
      if (cursor_.frame->records) note(ending.literal->text.size());
      return feed(std::string_view(ending.literal->spelling).substr(string.depth));
    }
    if (ending.span) {
      const SpanEnding rest = span_ending(*ending.span, string.decoder);
      return rest.size() <= options_.max_bytes && feed(rest.with_quote());
    }
    if (!ending.track) return false;

    const schema::StringRule& rule = *ending.track->rule;
    schema::TextPosition at = ending.track->at;
    std::string text;
    if (ending.pending) {
      text = string.decoder.rest_of(*ending.pending);
      at = rule.next(at, *ending.pending);
    }
    if (rule.language().shortest_rest(at.state, at.written) > options_.max_bytes) return false;
    const std::u32string rest = rule.ending(at, options_.filler);
    for (const char32_t code : rest) schema::append_spelled(text, code);
    if (string.is_key || cursor_.frame->records) note(rest.size());
    return feed(text += '"');
  }

  using Opening = std::pair<std::uint64_t, std::string_view>;

  Cursor cursor_;
  const CompletionOptions& options_;
  support::Arena& arena_;
  Completion result_;
  std::vector<Opening> openings_;
};

}  // namespace

std::optional<Completion> complete(Cursor cursor, const CompletionOptions& options,
                                   support::Arena& arena) {
  const support::Arena::Scope scope(arena);
  return Completer(cursor, options, arena).run();
}

}  // namespace ferrule::json
