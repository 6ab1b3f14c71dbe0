#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/json_tree.h"
#include "ferrule/constraint.h"

namespace ferrule::base {

/// `what()` names the field.
class InvalidValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Validates values by writing them as a mask would let a model write them.
class Validator {
 public:
  /// Throws SchemaError.
  Validator(std::string_view schema, const SchemaOptions& options);

  /// As `spaced_json`, with the keys in an order that the mask allows. Verbatim fields
  /// must be spans of `document`. Throws InvalidValue.
  [[nodiscard]] std::string spell(const Json& value, std::string_view document = {}) const;

 private:
  [[nodiscard]] std::string spell_for(const Json& value, std::string_view document) const;

  std::string schema_;
  Constraint constraint_;
};

}  // namespace ferrule::base
