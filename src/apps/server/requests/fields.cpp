#include "apps/server/requests/fields.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <sstream>

#include "base/text.h"

namespace ferrule::server {
namespace {

using Kind = Json::Kind;

template <typename Number>
std::optional<Number> number_in(const Json& value) {
  return value.is(Kind::number) ? base::parse_number<Number>(value.text) : std::nullopt;
}

ApiError out_of_range(const Json& value, const char* kind, auto low, auto high) {
  std::ostringstream reason;
  reason << "must be " << kind << " from " << low << " to " << high;
  return bad_field(value, reason.str());
}

bool is_same(const Json& a, const Json& b) {
  if (a.children.empty() && b.children.empty()) return base::is_same_leaf(a, b);
  return base::spaced_json(a) == base::spaced_json(b);
}

}  // namespace

const Json& parse_body(std::string_view text, support::Arena& arena) {
  try {
    return schema::parse_document(text, "the body", arena);
  } catch (const SchemaError& error) {
    throw ApiError(Status::bad_request, "invalid_json", error.what());
  }
}

std::string param_of(const Json& value) {
  if (value.parent == nullptr) return "";
  const std::string outer = param_of(*value.parent);
  if (value.parent->is(Kind::array)) return outer + "[" + std::to_string(value.index) + "]";
  return outer + (outer.empty() ? "" : ".") + std::string(value.key);
}

ApiError bad_field(const Json& value, const std::string& reason) {
  return bad_param(param_of(value), reason);
}

ApiError unsupported(const Json& value, const std::string& reason) {
  return bad_param(param_of(value), reason, "unsupported_parameter");
}

std::string as_string(const Json& value) {
  if (!value.is(Kind::string)) throw bad_field(value, "must be a string");
  return std::string(value.text);
}

bool as_bool(const Json& value) {
  if (!value.is(Kind::boolean)) throw bad_field(value, "must be true or false");
  return value.is_true();
}

float as_number(const Json& value, float low, float high) {
  const auto number =
      static_cast<float>(std::clamp(number_in<double>(value).value_or(NAN), -1e30, 1e30));
  if (std::isnan(number) || number < low || number > high)
    throw out_of_range(value, "a number", low, high);
  return number;
}

std::int64_t as_integer(const Json& value, std::int64_t low, std::int64_t high) {
  std::optional<std::int64_t> number = number_in<std::int64_t>(value);
  // Some languages write every number with a point.
  if (const double real = number_in<double>(value).value_or(NAN);
      !number && std::abs(real) < 0x1p53 && real == std::trunc(real)) {
    number = static_cast<std::int64_t>(real);
  }
  if (!number || *number < low || *number > high)
    throw out_of_range(value, "a whole number", low, high);
  return *number;
}

std::span<const Json* const> as_array(const Json& value, std::size_t max_items) {
  if (!value.is(Kind::array)) throw bad_field(value, "must be an array");
  if (value.children.size() > max_items) {
    throw bad_field(value, "may have at most " + std::to_string(max_items) + " items");
  }
  return value.children;
}

std::string_view as_one_of(const Json& value, std::initializer_list<std::string_view> names) {
  if (value.is(Kind::string) && std::ranges::count(names, value.text) > 0) return value.text;
  std::string list;
  for (const std::string_view name : names) list.append(list.empty() ? "" : ", ").append(name);
  throw bad_field(value, "this server takes only " + list);
}

Fields::Fields(const Json& object) : object_(object), is_taken_(object.children.size()) {
  if (!object.is(Kind::object)) throw bad_field(object, "must be an object");
}

const Json* Fields::take(std::string_view name) {
  const Json* value = object_.find(name);
  if (value == nullptr || value->is(Kind::null)) return nullptr;
  is_taken_[value->index] = true;
  return value;
}

const Json& Fields::require(std::string_view name) {
  if (const Json* value = take(name)) return *value;
  const std::string outer = param_of(object_);
  throw bad_param(outer + (outer.empty() ? "" : ".") + std::string(name), "is required",
                  "missing_required_parameter");
}

void Fields::ignore(std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) take(name);
}

void Fields::allow_only(
    std::initializer_list<std::pair<std::string_view, std::string_view>> defaults) {
  for (const auto& [name, json] : defaults) {
    const Json* value = take(name);
    if (value != nullptr && !is_same(*value, *base::tree_of(json))) {
      throw unsupported(*value, "this server supports only " + std::string(json));
    }
  }
}

void Fields::finish() const {
  for (const Json* value : object_.children) {
    if (!is_taken_[value->index] && !value->is(Kind::null)) throw unsupported(*value);
  }
}

}  // namespace ferrule::server
