#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ferrule {

enum class KeyOrder : std::uint8_t {
  schema,  ///< Declared keys in the schema's order, then the undeclared ones.
  any,
};

enum class Style : std::uint8_t {
  /// Every valid value, in any of the documented spellings.
  specification,
  /// What a reader of the schema expects: an object that declares its properties gets no other
  /// keys unless the schema asks for them, and an integer has no fraction or exponent.
  declared,
};

/// What the keywords of a schema mean.
enum class Dialect : std::uint8_t { openapi30, draft4, draft6, draft7, draft2019, draft2020 };

/// Takes `2020-12`, `2019-09`, `7`, `6`, `4` or `openapi-3.0`. Throws std::invalid_argument.
Dialect dialect_named(std::string_view name);

/// The JSON text of the document at a URI that a `$ref` names, if the caller has it.
using DocumentLoader = std::function<std::optional<std::string>(const std::string& uri)>;

struct SchemaOptions {
  KeyOrder key_order = KeyOrder::schema;
  Style style = Style::specification;
  /// For a schema that has no `$schema`.
  Dialect dialect = Dialect::draft2020;
  /// It is asked for the resolved URI, and then for that URI relative to the root schema's `$id`.
  DocumentLoader load_document{};
  /// Told, every few hundred microseconds of compiling, of the units of work since its last call.
  /// It holds no lock, so it may wait to pace the compilation, or throw to end it.
  std::function<void(std::uint64_t units)> watch_work{};
};

struct KeywordUse {
  std::string keyword;
  /// The keyword's own place, such as `#/properties/age/minimum`.
  std::string pointer;
  /// Why it is ignored; empty if it is enforced.
  std::string reason;
};

struct SchemaReport {
  std::vector<KeywordUse> enforced;
  std::vector<KeywordUse> ignored;
  /// The JSON text of a small valid value; empty if even the smallest is over a megabyte.
  std::string sample;
};

/// What `Constraint::json_schema` would make of this JSON text. Throws the same errors.
SchemaReport inspect_schema(std::string_view schema, const SchemaOptions& options = {});

}  // namespace ferrule
