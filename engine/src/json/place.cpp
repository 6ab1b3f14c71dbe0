#include "json/place.h"

#include <algorithm>
#include <vector>

#include "json/strings.h"
#include "schema/document.h"

namespace ferrule::json {
namespace {

std::uint64_t latest_index(const Frame& frame) { return frame.threads.front().progress.count - 1; }

/// The arrays and objects, in earlier unique items, that stand where `frame` does.
std::vector<const schema::Value*> counterparts(const Frame& frame) {
  std::vector<const Frame*> path;
  for (const Frame* level = &frame; level->records; level = level->parent) path.push_back(level);
  std::vector<const schema::Value*> values;
  for (auto level = path.rbegin(); level != path.rend(); ++level) {
    const Frame& outer = *(*level)->parent;
    for (const schema::Value*& value : values)
      value = value->member(outer.key, latest_index(outer));
    std::erase(values, nullptr);
    for (const Thread& thread : (*level)->threads) {
      for (const auto* duplicate = thread.duplicates; duplicate; duplicate = duplicate->next)
        values.push_back(duplicate->value);
    }
  }
  return values;
}

}  // namespace

std::string member_pointer(const Frame& frame) {
  std::vector<const Frame*> path;
  for (const Frame* level = &frame; level->parent; level = level->parent) path.push_back(level);
  std::string pointer;
  for (auto level = path.rbegin(); level != path.rend(); ++level) {
    const bool is_array = (*level)->bracket == '[';
    schema::append_to_pointer(pointer,
                              is_array ? std::to_string(latest_index(**level)) : (*level)->key);
  }
  return pointer;
}

std::string container_pointer(const Frame& frame) {
  return frame.parent ? member_pointer(*frame.parent) : "";
}

bool is_full(const Cursor& cursor, std::uint8_t byte) {
  if (cursor.phase == Phase::string) {
    StringDecoder decoder = cursor.string->decoder;
    const StringDecoder::Result result = decoder.feed(byte);
    const auto is_at_maximum = [&](const schema::StringRule& rule, const schema::TextPosition& at) {
      const regex::Language& language = rule.language();
      const bool pattern_allows =
          result == StringDecoder::Result::pending ||
          (result == StringDecoder::Result::character &&
           language.dfa().next(at.state, decoder.character()) != regex::dead);
      return pattern_allows && at.written == language.length().max;
    };
    const auto is_pattern_full = [&](const PatternTrack& track) {
      return is_at_maximum(*track.rule, track.at);
    };
    const auto is_span_full = [&](const SpanTrack& track) {
      return is_at_maximum(track.rule->strings(), track.at.text);
    };
    return std::ranges::any_of(cursor.string->patterns, is_pattern_full) ||
           std::ranges::any_of(cursor.string->spans, is_span_full);
  }
  if (cursor.phase == Phase::number && is_digit(byte)) {
    return std::ranges::any_of(cursor.number->tracks, [&](const NumberTrack& track) {
      return track.rule->is_at_digit_cap(schema::NumberText(cursor.number->text));
    });
  }
  const bool is_after_member = cursor.phase == Phase::after_value || cursor.phase == Phase::number;
  return byte == ',' && is_after_member && cursor.frame->parent &&
         std::ranges::any_of(cursor.frame->threads, [](const Thread& thread) {
           const regex::Bounds& count =
               thread.array ? thread.array->shape().count : thread.object->shape().count;
           return thread.progress.count == count.max;
         });
}

const schema::TextTrie* duplicate_texts(const Cursor& cursor, support::Arena& arena) {
  const Frame& frame = *cursor.frame;
  const std::vector<const schema::Value*> values = counterparts(frame);
  if (values.empty()) return nullptr;
  const std::string text = text_of(*cursor.string);
  const schema::TextTrie* rests = nullptr;
  const auto add = [&](std::string_view duplicate) {
    if (!duplicate.starts_with(text)) return;
    duplicate.remove_prefix(text.size());
    if (!contains(rests, duplicate)) rests = with_text(rests, duplicate, arena);
  };
  for (const schema::Value* value : values) {
    if (cursor.string->is_key) {
      for (const schema::Value& member : value->members) add(member.key);
    } else if (const schema::Value* member = value->member(frame.key, latest_index(frame))) {
      add(member->content);
    }
  }
  return rests;
}

bool is_novel(const Cursor& cursor, support::Arena& arena) {
  const auto is_guarded = [](const PatternTrack& track) { return track.at.is_guarded(); };
  const support::Arena::Scope scope(arena);
  return std::ranges::none_of(cursor.string->patterns, is_guarded) &&
         !duplicate_texts(cursor, arena);
}

}  // namespace ferrule::json
