#include "mask/json_language.h"

#include <stdexcept>

#include "json/recognizer.h"

namespace ferrule::mask {
namespace {

using support::Arena;

const json::Cursor& json_of(const Cursor& cursor) { return *std::get_if<json::Cursor>(&cursor); }

std::optional<char> only_literal_byte(const json::StringLexeme& string) {
  const json::LiteralTrack& front = string.literals.front();
  const char byte = (*front.set)[front.next_usable(front.begin)].spelling[string.depth];
  for (const json::LiteralTrack& track : string.literals) {
    const std::uint32_t first = track.next_usable(track.begin);
    const std::uint32_t others =
        track.set->first_from(first, track.end, string.depth, static_cast<std::uint8_t>(byte) + 1);
    if ((*track.set)[first].spelling[string.depth] != byte || track.next_usable(others) < track.end)
      return std::nullopt;
  }
  return byte;
}

}  // namespace

JsonLanguage::JsonLanguage(std::shared_ptr<const TokenIndex> index,
                           std::shared_ptr<const schema::Graph> graph)
    : Language(std::move(index)), graph_(std::move(graph)) {}

JsonLanguage::JsonLanguage(const JsonLanguage& language, std::string_view document)
    : Language(language.shared_index()),
      graph_(language.graph_),
      bound_(std::make_unique<const schema::BoundGraph>(*graph_, document)) {}

Cursor JsonLanguage::start(Arena& arena) const {
  if (bound_ || !needs_document())
    return json::start(bound_ ? bound_->root() : *graph_->root, arena);
  throw std::invalid_argument("\"x-verbatim\" at " +
                              graph_->verbatim.at(graph_->dependents.front()).pointer +
                              " needs a document to copy from, and none was given");
}

bool JsonLanguage::advance(Cursor& cursor, std::string_view bytes, Arena& arena) const {
  return json::advance(*std::get_if<json::Cursor>(&cursor), bytes, arena);
}

bool JsonLanguage::is_complete(const Cursor& cursor, Arena& arena) const {
  return json::is_complete(json_of(cursor), arena);
}

std::optional<char> JsonLanguage::only_byte(const Cursor& cursor, Arena& arena) const {
  const json::Cursor& at = json_of(cursor);
  if (at.phase == json::Phase::string && !at.string->is_decoded())
    return only_literal_byte(*at.string);
  if (json::is_complete(at, arena)) return std::nullopt;
  return only_byte_where([&](std::uint8_t byte) {
    const Arena::Scope trial(arena);
    json::Cursor next = at;
    return json::plausible_bytes(at.phase)[byte] && json::advance(next, byte, arena);
  });
}

void JsonLanguage::fill(const Cursor& cursor, std::span<MaskWord> mask, Memos& memos,
                        Arena& arena) const {
  Walker(index(), mask, memos.exits, arena).fill(json_of(cursor));
}

std::optional<std::vector<TokenId>> JsonLanguage::plan(std::string_view before,
                                                       const Cursor& cursor, Arena& arena) const {
  const auto completion =
      json::complete(json_of(cursor), JsonReserves(index()).options_for(support::enormous), arena);
  return completion ? index().fewest_tokens(std::string(before) + completion->text) : std::nullopt;
}

bool JsonLanguage::fits(const Cursor& cursor, std::uint64_t tokens_left, Arena& arena) const {
  return JsonReserves(index()).reserve(json_of(cursor), tokens_left, arena).tokens <= tokens_left;
}

void JsonLanguage::narrow(const Cursor& cursor, std::uint64_t tokens_left, std::span<MaskWord> mask,
                          Memos& memos, Arena& arena) const {
  clear_over_budget({index(), tokens_left}, json_of(cursor), mask, memos.closing, arena);
}

}  // namespace ferrule::mask
