#include "grammar/syntax/term.h"

#include <algorithm>

#include "support/utf8.h"

namespace ferrule::grammar {

std::string SyntaxError::describe(std::string_view text) const {
  const std::string_view before = text.substr(0, offset_);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
         std::to_string(support::decode_utf8(line).size() + 1) + ": " + what();
}

const Definition& definition_of(const Term& name, const Definitions& definitions) {
  const auto found = definitions.find(name.text);
  if (found == definitions.end()) throw SyntaxError(name.offset, name.text + " is not defined");
  return found->second;
}

std::uint64_t size_of(const regex::Expression& pattern) {
  std::uint64_t size = 20 + 2 * pattern.chars.ranges().size();
  for (const regex::Expression& part : pattern.parts) size += size_of(part);
  return size;
}

Term repeated(Term term, std::uint64_t min, std::uint64_t max) {
  if (min > max) throw SyntaxError(term.offset, "the bounds of its repeat are out of order");
  Term repeat{.kind = Term::Kind::repeat, .offset = term.offset, .min = min, .max = max};
  repeat.parts.push_back(std::move(term));
  return repeat;
}

regex::Expression expression_of(std::string_view literal) {
  regex::Expression sequence;
  for (const char32_t code : support::decode_utf8(literal)) {
    sequence.parts.push_back(
        {.kind = regex::Expression::Kind::chars, .chars = regex::CharSet({{code, code}})});
  }
  return sequence;
}

}  // namespace ferrule::grammar
