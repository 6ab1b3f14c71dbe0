#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ferrule/errors.h"
#include "grammar/productions.h"
#include "regex/parser.h"

namespace ferrule::grammar {

inline constexpr std::size_t max_nesting = 200;

/// A fault at a byte of a grammar's text.
class SyntaxError : public std::runtime_error {
 public:
  SyntaxError(std::size_t offset, const std::string& reason)
      : std::runtime_error(reason), offset_(offset) {}

  /// With its line and column.
  [[nodiscard]] std::string describe(std::string_view text) const;

 private:
  std::size_t offset_;
};

/// Blames a place for any refusal in `work`.
auto at_place(std::size_t offset, const auto& work) {
  try {
    return work();
  } catch (const support::Refusal& refusal) {
    throw SyntaxError(offset, refusal.what());
  } catch (const SchemaError& error) {
    throw SyntaxError(offset, error.what());
  }
}

/// Part of a definition, as it was written.
struct Term {
  enum class Kind : std::uint8_t { literal, pattern, schema, name, sequence, choice, repeat };

  Kind kind = Kind::sequence;
  std::size_t offset = 0;
  /// A literal's bytes, a schema's JSON, a name, or a pattern's source.
  std::string text{};
  regex::Expression pattern{};
  /// For a name, the arguments of its template.
  std::vector<Term> parts{};
  std::uint64_t min = 0;
  std::uint64_t max = 0;

  [[nodiscard]] bool is_compound() const { return kind >= Kind::sequence; }
};

struct Definition {
  Term body;
  std::vector<std::string> parameters{};
};

using Definitions = std::map<std::string, Definition, std::less<>>;

/// Throws SyntaxError if there is none.
const Definition& definition_of(const Term& name, const Definitions& definitions);

/// In units of work: what a term holds, or a copy of a pattern.
inline constexpr std::uint64_t term_size = 100;
std::uint64_t size_of(const regex::Expression& pattern);

Term repeated(Term term, std::uint64_t min, std::uint64_t max);
regex::Expression expression_of(std::string_view literal);

/// A compound term as a pattern, or as the body of a rule, with each part as `convert` has it.
template <class Node>
Node convert_compound(const Term& term, const auto& convert) {
  using Kind = typename Node::Kind;
  Node node{.kind = term.kind == Term::Kind::sequence ? Kind::sequence
                    : term.kind == Term::Kind::choice ? Kind::choice
                                                      : Kind::repeat,
            .min = term.min,
            .max = term.max};
  for (const Term& part : term.parts) node.parts.push_back(convert(part));
  return node;
}

}  // namespace ferrule::grammar
