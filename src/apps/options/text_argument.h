#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/prompt/text_format.h"

namespace ferrule::options {

/// At most one of these is given.
struct TextArgument {
  std::optional<std::string> regex{};
  std::vector<std::string> choices{};
  /// A file or inline text.
  std::optional<std::string> grammar{};

  [[nodiscard]] bool is_given() const { return regex || !choices.empty() || grammar; }
};

struct LoadedText {
  model::TextFormat format;
  /// A shortest text that fits, unless that is over a megabyte.
  std::optional<std::string> sample{};
};

/// Finds every fault that needs no model to find. Throws SchemaError, or base::InputError.
LoadedText load_text_format(const TextArgument& argument, const SchemaOptions& options);

/// In the schemas of a grammar, which this compiles again.
std::vector<KeywordUse> ignored_keywords(const model::TextFormat& format,
                                         const SchemaOptions& options);

}  // namespace ferrule::options
