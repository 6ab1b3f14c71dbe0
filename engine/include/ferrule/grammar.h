#pragma once

#include <cstdint>

#include "ferrule/schema.h"

namespace ferrule {

enum class GrammarSyntax : std::uint8_t {
  /// GBNF if the first definition has `::=`, and otherwise Lark.
  detect,
  gbnf,
  lark,
};

struct GrammarOptions {
  GrammarSyntax syntax = GrammarSyntax::detect;
  /// For the schemas after `%json`. Its `watch_work` watches the whole compilation.
  SchemaOptions schemas{};
};

}  // namespace ferrule
