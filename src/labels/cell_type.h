#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>

#include "base/schema_shape.h"

namespace ferrule::labels {

/// What a schema may allow in a cell. It allows no more than this, but only a matcher knows if it
/// allows less.
struct CellType {
  enum Kind : std::uint16_t {
    null = 1 << 0,
    boolean = 1 << 1,
    integer = 1 << 2,
    fraction = 1 << 3,
    /// A string that is none of the next three.
    text = 1 << 4,
    choice = 1 << 5,
    date = 1 << 6,
    date_time = 1 << 7,
    array = 1 << 8,
    object = 1 << 9,
  };

  unsigned kinds = ~0U;
  /// The strings of its `enum` and `const` keywords.
  std::set<std::string> choices{};

  [[nodiscard]] bool allows(unsigned any_of) const { return (kinds & any_of) != 0; }
};

class CellTypes {
 public:
  explicit CellTypes(const base::SchemaShape& shape) : shape_(shape) {}

  /// Of a value to which all these subschemas apply.
  CellType of(std::span<const schema::Json* const> schemas);

 private:
  const CellType& of(const schema::Json* schema);

  const base::SchemaShape& shape_;
  /// A subschema that is still being read allows anything, which ends a cycle.
  std::map<const schema::Json*, CellType> known_;
};

}  // namespace ferrule::labels
