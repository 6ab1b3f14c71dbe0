#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/schema_settings.h"
#include "base/schema_shape.h"
#include "base/validator.h"
#include "ferrule/constraint.h"

namespace ferrule::base {

/// What is known of a schema that a user gave.
struct SchemaOrigin {
  bool is_shorthand = false;
  /// Saves a compilation, if reading the schema took one.
  std::optional<SchemaReport> report{};
};

/// A JSON Schema, parsed once, with its settings and the documents that it refers to. Copies are
/// cheap, and only copies are equal. Thread-safe.
class Schema {
 public:
  /// Throws SchemaError if it is not JSON, or its dialect or anchors are bad. Other faults show
  /// when it is compiled.
  explicit Schema(std::string json, SchemaSettings settings = {}, SchemaOrigin origin = {});

  [[nodiscard]] const std::string& json() const;
  [[nodiscard]] const SchemaSettings& settings() const;
  [[nodiscard]] bool is_from_shorthand() const;
  [[nodiscard]] const SchemaShape& shape() const;

  /// These three throw SchemaError. The first two compile at each call.
  [[nodiscard]] Constraint compile(const Vocabulary& vocabulary) const;
  [[nodiscard]] Validator validator(Style style = Style::declared) const;
  [[nodiscard]] const SchemaReport& report() const;

  bool operator==(const Schema&) const = default;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace ferrule::base
