#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

#include "ferrule/constraint.h"
#include "records/json_value.h"

namespace ferrule::eval {

/// `what()` names the field.
class InvalidValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Validates values by writing them as a mask would let a model write them.
class Speller {
 public:
  /// Throws SchemaError.
  Speller(std::string_view schema, const SchemaOptions& options);

  /// As `records::spaced_json`, with the keys in an order that the mask allows. Throws
  /// InvalidValue.
  [[nodiscard]] std::string spell(const records::Json& value) const;

 private:
  std::string schema_;
  Constraint constraint_;
};

}  // namespace ferrule::eval
