#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ferrule/schema.h"
#include "grammar/byte_automaton.h"
#include "schema/rules/graph.h"

namespace ferrule::grammar {

/// The right side of a rule.
struct Body {
  enum class Kind : std::uint8_t { terminal, rule, sequence, choice, repeat };

  Kind kind = Kind::sequence;
  std::uint32_t id = 0;
  std::vector<Body> parts{};
  std::uint64_t min = 0;
  std::uint64_t max = 0;
};

struct Terminal {
  /// One of these two is set.
  const ByteAutomaton* automaton = nullptr;
  std::unique_ptr<const schema::Graph> schema{};
  /// It takes all that it can match, as in Lark. Otherwise it may end wherever it is whole.
  bool is_greedy = false;
  /// For a schema.
  std::string_view source{};
  std::string shortest_value{};
};

/// A grammar in no particular syntax. Rule 0 is the start.
class Productions {
 public:
  /// Both must outlive the calls that add terminals.
  Productions(const SchemaOptions& options, support::Work& work) : options_(options), work_(work) {}

  Body add_terminal(ByteAutomaton automaton, bool is_greedy);
  /// Throws SchemaError.
  Body add_schema(std::string_view json);
  /// Its body is still to be set.
  Body add_rule();

  [[nodiscard]] support::Work& work() const { return work_; }

  std::vector<Terminal> terminals;
  std::vector<Body> rules;
  /// The terminals that may stand before, between and after the others.
  std::vector<std::uint32_t> ignored;

 private:
  const SchemaOptions& options_;
  support::Work& work_;
  std::map<std::pair<ByteAutomaton, bool>, std::uint32_t> automata_;
  std::map<std::string, std::uint32_t, std::less<>> schemas_;
};

}  // namespace ferrule::grammar
