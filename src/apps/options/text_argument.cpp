#include "apps/options/text_argument.h"

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "apps/options/schema_folder.h"
#include "base/byte_vocabulary.h"
#include "grammar/grammar.h"

namespace ferrule::options {
namespace {

using Kind = model::TextFormat::Kind;

TokenId accept_a_plain_byte(Matcher& matcher) {
  for (const auto& [first, last] :
       {std::pair<TokenId, TokenId>('a', 'z'), {'0', '9'}, {' ', '~'}, {'\n', 255}, {0, '\t'}}) {
    for (TokenId byte = first; byte <= last; ++byte) {
      if (matcher.accept(byte)) return byte;
    }
  }
  throw std::logic_error("the matcher has a dead end");
}

std::optional<std::string> sample_of(const Constraint& constraint) try {
  Matcher matcher = constraint.matcher({.max_tokens = constraint.min_tokens()});
  std::string sample;
  while (!matcher.accept(base::byte_stop_token)) {
    sample += static_cast<char>(accept_a_plain_byte(matcher));
  }
  return sample;
} catch (const std::invalid_argument&) {
  return std::nullopt;
}

}  // namespace

LoadedText load_text_format(const TextArgument& argument, const SchemaOptions& options) {
  std::error_code ignored;
  // Every definition in a grammar has a colon.
  const bool is_file = argument.grammar && (std::filesystem::exists(*argument.grammar, ignored) ||
                                            argument.grammar->find(':') == std::string::npos);
  LoadedText text{.format = argument.regex ? model::TextFormat{Kind::regex, {*argument.regex}}
                            : argument.grammar
                                ? model::TextFormat{Kind::grammar,
                                                    {is_file ? read_schema_file(*argument.grammar)
                                                             : *argument.grammar}}
                                : model::TextFormat{Kind::choice, argument.choices}};
  try {
    text.sample = sample_of(text.format.compile(base::make_byte_vocabulary(), options));
  } catch (const SchemaError& error) {
    throw SchemaError((is_file ? *argument.grammar + ": " : "") + error.what());
  }
  return text;
}

std::vector<KeywordUse> ignored_keywords(const model::TextFormat& format,
                                         const SchemaOptions& options) {
  if (format.kind != Kind::grammar) return {};
  std::vector<KeywordUse> ignored;
  const auto compiled = grammar::compile_grammar(format.texts.front(), {.schemas = options});
  for (const grammar::Terminal& terminal : compiled->productions.terminals) {
    if (!terminal.schema) continue;
    std::ranges::move(inspect_schema(terminal.source, options).ignored,
                      std::back_inserter(ignored));
  }
  return ignored;
}

}  // namespace ferrule::options
