#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/schema_settings.h"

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
  std::vector<const Json*> sources{};

  /// The keyword's value in the first of them that has it, or null.
  [[nodiscard]] const Json* find(std::string_view keyword) const;
  /// Whether the value is chosen from a list, and so need not be a copy of anything.
  [[nodiscard]] bool is_class() const {
    return find("enum") != nullptr || find("const") != nullptr;
  }
  /// Whether the same declarations give both their keys, as inside a recursive schema.
  [[nodiscard]] bool repeats(const Expectation& outer) const;
};

/// The evident shape of a schema's values. It guides prompts and layout; only a matcher says what
/// is valid. Thread-safe.
class SchemaShape {
 public:
  /// Throws SchemaError as `Schema` does. The shape is of use only if it compiles.
  SchemaShape(std::string_view schema, const SchemaSettings& settings);

  [[nodiscard]] Expectation root() const;
  [[nodiscard]] Expectation member(const Expectation& object, std::string_view key) const;
  [[nodiscard]] Expectation item(const Expectation& array) const;
  /// Of a part of a whole value.
  [[nodiscard]] Expectation at(const Json& value) const;

  /// The subschema that the value of a `$ref` names, as the engine finds it. Null if there is none.
  [[nodiscard]] const Json* resolve(const Json& reference) const;

  /// Such as `{"name": "", "age": null, "pets": []}`.
  [[nodiscard]] std::string with_empty_values() const;

 private:
  [[nodiscard]] Expectation expect(std::vector<const Json*> schemas) const;
  void append_empty(const Expectation& value, std::vector<const Expectation*>& outer,
                    std::string& text) const;

  class References;
  std::shared_ptr<References> references_;
};

}  // namespace ferrule::base
