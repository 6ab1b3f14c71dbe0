#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ferrule/constraint.h"

namespace ferrule::model {

/// What an answer must look like, where that is not JSON.
struct TextFormat {
  enum class Kind : std::uint8_t { regex, choice, grammar };

  Kind kind;
  /// The choices, or else one pattern or grammar.
  std::vector<std::string> texts;

  /// `options` are for a grammar's schemas. Throws SchemaError.
  [[nodiscard]] Constraint compile(const Vocabulary& vocabulary,
                                   const SchemaOptions& options) const;
  /// `text`, followed by the choices or the pattern. A grammar would only confuse most models.
  [[nodiscard]] std::string prompt_for(std::string_view text) const;
};

}  // namespace ferrule::model
