#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "ferrule/schema.h"
#include "schema/document.h"

namespace ferrule::schema {

/// What some draft of JSON Schema says of a keyword.
struct Keyword {
  enum class Role : std::uint8_t {
    annotation,
    /// Names a schema or holds schemas for reference.
    structure,
    /// Looks at the value, its items or its members.
    facet,
    /// Applies other schemas to the same value.
    combinator,
  };
  enum class Holds : std::uint8_t { data, schemas, named_schemas };

  Role role;
  /// `schemas` is one schema or an array of them.
  Holds holds = Holds::data;
  Dialect first = Dialect::openapi30;
  Dialect last = Dialect::draft2020;

  [[nodiscard]] bool is_in(Dialect dialect) const { return first <= dialect && dialect <= last; }
};

const Keyword* find_keyword(std::string_view name);

/// The dialect that a `$schema` names, if it is one of the drafts. Throws SchemaError for those
/// before draft 4.
std::optional<Dialect> draft_named(const Json& keyword);

std::string_view name_of(Dialect dialect);

/// A schema object, read in its dialect.
struct Keywords {
  const Json& schema;
  Dialect dialect;

  /// Until 2019-09, a `$ref` hides the keywords beside it.
  [[nodiscard]] bool is_only_reference() const {
    return dialect <= Dialect::draft7 && schema.find("$ref");
  }

  /// The keyword's value, if it is there and has effect.
  [[nodiscard]] const Json* operator[](std::string_view name) const;
};

/// These check a keyword's value, and throw SchemaError if it is of another kind.
const Json& expect(const Json& keyword, Json::Kind kind);
std::uint64_t expect_count(const Json& keyword);

}  // namespace ferrule::schema
