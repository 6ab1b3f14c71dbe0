#include "labels/cell_type.h"

#include <array>
#include <string_view>
#include <utility>

namespace ferrule::labels {
namespace {

using schema::Json;
using enum CellType::Kind;

unsigned kinds_named(std::string_view type) {
  if (type == "string") return text | choice | date | date_time;
  if (type == "number") return integer | fraction;
  if (type == "integer") return integer;
  if (type == "boolean") return boolean;
  if (type == "array") return array;
  return type == "object" ? object : null;
}

CellType type_of_constants(std::span<const Json* const> constants) {
  // In the order of `Json::Kind`.
  constexpr auto kinds =
      std::to_array<unsigned>({null, boolean, integer | fraction, choice, array, object});
  CellType type{.kinds = 0};
  for (const Json* constant : constants) {
    if (constant->is(Json::Kind::string)) type.choices.emplace(constant->text);
    type.kinds |= kinds[static_cast<std::size_t>(constant->kind)];
  }
  return type;
}

void narrow(CellType& type, const CellType& other) {
  type.kinds &= other.kinds;
  type.choices.insert(other.choices.begin(), other.choices.end());
}

CellType own_type(const Json& schema) {
  CellType type{.kinds = schema.is_false() ? 0 : ~0U};
  if (const Json* names = schema.find("type")) {
    type.kinds = names->is(Json::Kind::string) ? kinds_named(names->text) : 0;
    for (const Json* name : names->children) type.kinds |= kinds_named(name->text);
    const Json* nullable = schema.find("nullable");
    if (nullable != nullptr && nullable->is_true()) type.kinds |= null;
  }
  if (const Json* format = schema.find("format")) {
    if (format->text == "date") type.kinds &= ~unsigned{text | date_time};
    if (format->text == "date-time") type.kinds &= ~unsigned{text | date};
  }
  if (const Json* constants = schema.find("enum")) {
    narrow(type, type_of_constants(constants->children));
  }
  if (const Json* constant = schema.find("const")) narrow(type, type_of_constants({&constant, 1}));
  return type;
}

}  // namespace

CellType CellTypes::of(std::span<const Json* const> schemas) {
  CellType type;
  for (const Json* schema : schemas) narrow(type, of(schema));
  return type;
}

const CellType& CellTypes::of(const Json* schema) {
  const auto [known, is_new] = known_.try_emplace(schema);
  if (!is_new || schema == nullptr) return known->second;
  CellType type = own_type(*schema);
  if (const Json* reference = schema->find("$ref")) narrow(type, of(shape_.resolve(*reference)));
  if (const Json* parts = schema->find("allOf")) narrow(type, of(parts->children));
  for (const std::string_view keyword : {"anyOf", "oneOf"}) {
    const Json* arms = schema->find(keyword);
    if (arms == nullptr) continue;
    CellType any{.kinds = 0};
    for (const Json* arm : arms->children) {
      const CellType& one = of(arm);
      any.kinds |= one.kinds;
      any.choices.insert(one.choices.begin(), one.choices.end());
    }
    narrow(type, any);
  }
  return known->second = std::move(type);
}

}  // namespace ferrule::labels
