#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "ferrule/grammar.h"
#include "grammar/completions.h"

namespace ferrule::grammar {

/// A compiled grammar, whose parts refer to each other. Immutable.
struct Grammar {
  /// `define` adds the rules. Throws Refusal.
  Grammar(const SchemaOptions& options, support::Work& work,
          const std::function<void(Productions&)>& define);

  Productions productions;
  Lexer lexer;
  Network network;
  Completions completions;
};

/// Each throws SchemaError, or UnsatisfiableError if no text fits.
std::unique_ptr<const Grammar> compile_grammar(std::string_view text,
                                               const GrammarOptions& options);
std::unique_ptr<const Grammar> compile_regex(std::string_view pattern,
                                             const SchemaOptions& options);
std::unique_ptr<const Grammar> compile_choice(std::span<const std::string> texts,
                                              const SchemaOptions& options);

}  // namespace ferrule::grammar
