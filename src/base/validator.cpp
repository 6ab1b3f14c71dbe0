#include "base/validator.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "base/byte_vocabulary.h"
#include "schema/decimal.h"
#include "schema/limits.h"
#include "schema/spelling.h"

namespace ferrule::base {
namespace {

const Vocabulary& byte_vocabulary() {
  static const Vocabulary vocabulary = make_byte_vocabulary();
  return vocabulary;
}

bool accept(Matcher& matcher, std::string_view text) {
  return std::ranges::all_of(text, [&](unsigned char byte) { return matcher.accept(byte); });
}

bool allows(const Matcher& matcher, std::string_view text) {
  Matcher trial = matcher.fork();
  return accept(trial, text);
}

[[noreturn]] void fail(const Json& value, const std::string& reason) {
  const std::string pointer = pointer_of(value);
  throw InvalidValue((pointer.empty() ? "the value" : pointer) + " " + reason);
}

/// A text, and the matcher that has accepted it.
struct Prefix {
  std::string_view schema;
  Matcher matcher;
  std::string text{};

  bool try_add(std::string_view more) {
    Matcher trial = matcher.fork();
    if (!accept(trial, more)) return false;
    matcher = std::move(trial);
    text += more;
    return true;
  }
};

void write(const Json& value, Prefix& prefix);

/// A number is judged only once something ends it.
bool try_number(std::string_view digits, Prefix& prefix) {
  Matcher trial = prefix.matcher.fork();
  return accept(trial, digits) && (trial.is_complete() || trial.accept(' ')) &&
         prefix.try_add(digits);
}

void write_number(const Json& number, Prefix& prefix) {
  if (try_number(number.text, prefix)) return;
  const schema::Decimal value = schema::Decimal::parse(number.text);
  const bool is_short = std::abs(value.exponent()) <= schema::max_number_digits;
  if (!is_short || !try_number(value.to_string(), prefix)) {
    fail(number, "cannot be " + std::string(number.text));
  }
}

void write_items(const Json& array, Prefix& prefix) {
  if (!prefix.try_add("[")) fail(array, "cannot be an array");
  for (const Json* item : array.children) {
    if (item->index > 0 && !prefix.try_add(", ")) fail(array, "has too many items");
    write(*item, prefix);
  }
  if (!prefix.try_add("]")) fail(array, "lacks an item that the schema asks for");
}

std::string key_text(const Json& member, bool is_first) {
  return (is_first ? "" : ", ") + schema::quoted(member.key) + ": ";
}

/// The matcher does not say which key it waits for, but it is one that is required somewhere.
[[noreturn]] void fail_on_keys(const Json& object, const std::vector<const Json*>& left,
                               const Prefix& prefix) {
  if (allows(prefix.matcher, "}")) fail(*left.front(), "is not a field that the schema declares");
  const std::string separator = left.size() == object.children.size() ? "" : ", ";
  const JsonTree schema = tree_of(prefix.schema);
  for (const Json* name : leaves_of(*schema)) {
    const bool is_required = name->parent != nullptr && name->parent->key == "required";
    const std::string key = schema::quoted(name->text);
    if (is_required && object.find(name->text) == nullptr &&
        allows(prefix.matcher, separator + key)) {
      fail(object, "lacks the field " + key);
    }
  }
  fail(object, "lacks a field that the schema requires");
}

/// The next member is one that may come now, and after which the others that may still can.
void write_members(const Json& object, Prefix& prefix) {
  if (!prefix.try_add("{")) fail(object, "cannot be an object");
  std::vector<const Json*> left(object.children.begin(), object.children.end());
  for (bool is_first = true; !left.empty(); is_first = false) {
    std::vector<const Json*> ready = left;
    std::erase_if(ready,
                  [&](const Json* m) { return !allows(prefix.matcher, key_text(*m, is_first)); });
    if (ready.empty()) fail_on_keys(object, left, prefix);
    for (const Json* member : ready) {
      Prefix trial{prefix.schema, prefix.matcher.fork()};
      trial.try_add(key_text(*member, is_first));
      write(*member, trial);
      const auto may_follow = [&](const Json* other) {
        return other == member || allows(trial.matcher, key_text(*other, false));
      };
      if (member != ready.back() && !std::ranges::all_of(ready, may_follow)) continue;
      prefix.matcher = std::move(trial.matcher);
      prefix.text += trial.text;
      std::erase(left, member);
      break;
    }
  }
  if (!prefix.try_add("}")) fail_on_keys(object, left, prefix);
}

void write(const Json& value, Prefix& prefix) {
  constexpr std::size_t longest_shown = 80;
  if (value.is(Json::Kind::number)) return write_number(value, prefix);
  const std::string as_given = spaced_json(value);
  if (prefix.try_add(as_given)) return;
  if (value.is(Json::Kind::object)) return write_members(value, prefix);
  if (value.is(Json::Kind::array)) return write_items(value, prefix);
  fail(value, "cannot be " + (as_given.size() <= longest_shown ? as_given : "this string"));
}

}  // namespace

Validator::Validator(std::string_view schema, const SchemaOptions& options)
    : schema_(schema), constraint_(Constraint::json_schema(schema, byte_vocabulary(), options)) {}

std::string Validator::spell_for(const Json& value, std::string_view document) const {
  try {
    Prefix prefix{schema_, constraint_.matcher({.document = document})};
    write(value, prefix);
    return std::move(prefix.text);
  } catch (const SchemaError& error) {
    throw InvalidValue(error.what());
  }
}

std::string Validator::spell(const Json& value, std::string_view document) const {
  try {
    return spell_for(value, document);
  } catch (const InvalidValue& error) {
    if (!constraint_.needs_document()) throw;
    // If a document of its own strings would do, the fault is that one was not copied.
    std::string strings;
    for (const Json* leaf : leaves_of(value)) strings += leaf->text;
    static_cast<void>(spell_for(value, strings));
    throw InvalidValue(std::string(error.what()) +
                       " (a verbatim field must be in the text, letter for letter)");
  }
}

}  // namespace ferrule::base
