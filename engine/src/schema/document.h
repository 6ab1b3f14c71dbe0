#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "ferrule/errors.h"
#include "support/arena.h"

namespace ferrule::schema {

/// A value in a schema document. It keeps numbers as written and members in order, and knows its
/// own place.
struct Json {
  enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

  Kind kind = Kind::null;
  /// Its place among its parent's children.
  std::uint32_t index = 0;
  const Json* parent = nullptr;
  /// Its name in its parent object. At the root, the document's name in messages.
  std::string_view key{};
  /// A string's content, or the spelling of a number or a boolean.
  std::string_view text{};
  std::span<const Json* const> children{};
  /// An object's children, sorted by key.
  const Json* const* sorted = nullptr;

  [[nodiscard]] bool is(Kind expected) const { return kind == expected; }
  [[nodiscard]] bool is_true() const { return is(Kind::boolean) && text == "true"; }
  [[nodiscard]] bool is_false() const { return is(Kind::boolean) && text == "false"; }

  /// Null unless this is an object with that member.
  [[nodiscard]] const Json* find(std::string_view name) const;
  /// Such as `#/properties/age`.
  [[nodiscard]] std::string pointer() const;
};

/// Parses `text` into `arena`. Throws SchemaError for bad syntax, a repeated key or a passed limit.
const Json& parse_document(std::string_view text, std::string_view name, support::Arena& arena);

/// The error that blames a keyword, given the keyword's value.
SchemaError error_at(const Json& keyword, const std::string& reason);

/// What a JSON pointer names beneath `value`, or null.
const Json* follow_pointer(const Json* value, std::string_view pointer);

/// Appends `/` and `key`, escaped as in a JSON pointer.
void append_to_pointer(std::string& pointer, std::string_view key);

}  // namespace ferrule::schema
