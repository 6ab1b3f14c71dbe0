#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/schema_settings.h"
#include "schema/document.h"
#include "support/arena.h"

namespace ferrule::base {

enum class Shape : std::uint8_t { object, array, string, other };

/// What a reader of the schema expects of one value.
struct Expectation {
  /// Apart from null.
  Shape shape = Shape::other;
  bool is_nullable = false;
  /// In the schema's order. There are none where a union leaves them open.
  std::vector<std::string_view> keys{};
  /// The subschemas that certainly apply.
  std::vector<const schema::Json*> sources{};

  /// Whether the same declarations give both their keys, as inside a recursive schema.
  [[nodiscard]] bool repeats(const Expectation& outer) const;
};

/// The evident shape of a schema's values. It guides prompts and layout; only a matcher says what
/// is valid. Thread-safe.
class SchemaShape {
 public:
  /// The schema must compile.
  SchemaShape(std::string_view schema, const SchemaSettings& settings);

  [[nodiscard]] Expectation root() const;
  [[nodiscard]] Expectation member(const Expectation& object, std::string_view key) const;
  [[nodiscard]] Expectation item(const Expectation& array) const;

  /// The subschema that the value of a `$ref` names. Null if that is not evident.
  [[nodiscard]] const schema::Json* resolve(const schema::Json& reference) const;

  /// Such as `{"name": "", "age": null, "pets": []}`.
  [[nodiscard]] std::string with_empty_values() const;

 private:
  [[nodiscard]] Expectation expect(std::vector<const schema::Json*> schemas) const;
  void append_empty(const Expectation& value, std::vector<const Expectation*>& outer,
                    std::string& text) const;

  support::Arena arena_;
  /// By URI. The schema's own is "".
  std::map<std::string, const schema::Json*> documents_;
};

}  // namespace ferrule::base
