#include "schema/rules/value.h"

#include <algorithm>

#include "schema/spelling.h"

namespace ferrule::schema {

const Value* Value::member(std::string_view name, std::uint64_t index) const {
  if (canonical[0] == '[') return index < members.size() ? &members[index] : nullptr;
  const auto found = std::ranges::lower_bound(members, name, {}, &Value::key);
  return found != members.end() && found->key == name ? &*found : nullptr;
}

const ValueSet* with_value(const ValueSet& set, const Value& value, support::Arena& arena) {
  ValueSet* more = arena.copy(set);
  switch (value.canonical[0]) {
    case 'n':
      more->words |= null_word;
      break;
    case 'f':
      more->words |= false_word;
      break;
    case 't':
      more->words |= true_word;
      break;
    case '"':
      more->strings = with_text(set.strings, value.content, arena);
      break;
    case '[':
      more->arrays = with_value(set.arrays, &value, arena);
      break;
    case '{':
      more->objects = with_value(set.objects, &value, arena);
      break;
    default:
      more->numbers = with_text(set.numbers, value.canonical, arena);
  }
  return more;
}

const Value* make_container(char bracket, const ValueList* members, support::Arena& arena) {
  Entries entries = entries_of(members);
  const std::span stored(arena.array<Value>(entries.size()), entries.size());
  for (auto place = stored.rbegin(); members; members = members->next) *place++ = *members->value;
  if (bracket == '{') std::ranges::sort(stored, {}, &Value::key);
  return arena.copy(Value{.canonical = arena.store(canonical_text(bracket, std::move(entries))),
                          .members = stored});
}

Entries entries_of(const ValueList* members) {
  Entries entries;
  for (; members; members = members->next) {
    entries.emplace_back(members->value->key, members->value->canonical);
  }
  std::ranges::reverse(entries);
  return entries;
}

std::string canonical_text(char bracket, Entries entries) {
  if (bracket == '{') std::ranges::sort(entries);
  std::string text(1, bracket);
  for (const auto& [key, value] : entries) {
    if (text.size() > 1) text += ',';
    if (bracket == '{') text += quoted(key) + ':';
    text += value;
  }
  return text += bracket == '{' ? '}' : ']';
}

std::string_view spelling_of(Words word) {
  return word == null_word ? "null" : word == false_word ? "false" : "true";
}

}  // namespace ferrule::schema
