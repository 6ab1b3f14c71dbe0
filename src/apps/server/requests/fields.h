#pragma once

// Reads a request's JSON. Everything here throws an ApiError that names the field at fault.

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "apps/server/api_error.h"
#include "base/json_tree.h"

namespace ferrule::server {

using base::Json;

const Json& parse_body(std::string_view text, support::Arena& arena);

/// Such as `messages[0].content`.
std::string param_of(const Json& value);
ApiError bad_field(const Json& value, const std::string& reason);
ApiError unsupported(const Json& value,
                     const std::string& reason = "this server does not support it");

std::string as_string(const Json& value);
bool as_bool(const Json& value);
float as_number(const Json& value, float low, float high);
std::int64_t as_integer(const Json& value, std::int64_t low, std::int64_t high);
std::span<const Json* const> as_array(const Json& value, std::size_t max_items = SIZE_MAX);
/// A string that must be one of `names`.
std::string_view as_one_of(const Json& value, std::initializer_list<std::string_view> names);

/// An object's members, each of which someone must account for. A null is the same as no member.
class Fields {
 public:
  explicit Fields(const Json& object);

  const Json* take(std::string_view name);
  const Json& require(std::string_view name);
  /// For fields that change no answer.
  void ignore(std::initializer_list<std::string_view> names);
  /// For fields that change none while they have the JSON value given, and are unsupported
  /// otherwise.
  void allow_only(std::initializer_list<std::pair<std::string_view, std::string_view>> defaults);
  /// Refuses any field that is left.
  void finish() const;

 private:
  const Json& object_;
  std::vector<bool> is_taken_;
};

}  // namespace ferrule::server
