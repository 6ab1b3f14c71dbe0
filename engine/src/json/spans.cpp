#include "json/spans.h"

#include <algorithm>
#include <optional>

namespace ferrule::json {

bool advance_span(SpanTrack& track, const StringDecoder& decoder, StringDecoder::Result result) {
  using Result = StringDecoder::Result;
  const schema::SpanRule& rule = *track.rule;
  if (result == Result::character) {
    const std::optional<schema::SpanPosition> next = rule.next(track.at, decoder.character());
    if (next) track.at = *next;
    return next.has_value();
  }
  if (result == Result::closing_quote) return rule.accepts(track.at);
  return result == Result::pending &&
         std::ranges::any_of(decoder.candidates(), [&](regex::CharRange range) {
           return rule.can_go_on_with(track.at, range);
         });
}

SpanEnding span_ending(const SpanTrack& track, const StringDecoder& decoder) {
  const schema::SpanRule& rule = *track.rule;
  if (!decoder.is_pending()) return {.copied = *rule.ending(track.at)};
  std::optional<SpanEnding> best;
  decoder.for_each_choice([&](regex::CharRange range) {
    const std::optional<char32_t> code = rule.next_char(track.at, range);
    if (!code) return;
    SpanEnding ending{decoder.rest_of(*code), *rule.ending(*rule.next(track.at, *code))};
    if (!best || ending.size() < best->size()) best = std::move(ending);
  });
  return *best;
}

const SpanTrack* lone_span(const Cursor& cursor) {
  if (cursor.phase != Phase::string) return nullptr;
  const StringLexeme& string = *cursor.string;
  if (string.spans.size() != 1 || !string.patterns.empty() || !string.literals.empty())
    return nullptr;
  // The text of a unique item does not matter if the array can close after it.
  const Frame& frame = *cursor.frame;
  const Thread& thread = frame.threads.front();
  const bool is_forgotten =
      !frame.records || (frame.threads.size() == 1 && !frame.parent->records &&
                         thread.array->rest_cost(thread.progress) == 1);
  return is_forgotten ? &string.spans.front() : nullptr;
}

}  // namespace ferrule::json
