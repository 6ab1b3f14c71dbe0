#include "grammar/productions.h"

#include <utility>

#include "json/completion.h"
#include "json/recognizer.h"

namespace ferrule::grammar {

Body Productions::add_terminal(ByteAutomaton automaton, bool is_greedy) {
  work_.spend(20 + automaton.arcs.size());
  const auto [entry, is_new] =
      automata_.try_emplace({std::move(automaton), is_greedy}, terminals.size());
  if (is_new) terminals.push_back({.automaton = &entry->first.first, .is_greedy = is_greedy});
  return {.kind = Body::Kind::terminal, .id = entry->second};
}

Body Productions::add_schema(std::string_view json) {
  const auto [entry, is_new] = schemas_.try_emplace(std::string(json), terminals.size());
  if (is_new) {
    SchemaOptions options = options_;
    options.watch_work = [this](std::uint64_t units) { work_.spend(units); };
    work_.spend(20'000);
    Terminal terminal{.schema = schema::compile(json, options), .source = entry->first};
    if (!terminal.schema->dependents.empty())
      throw SchemaError("x-verbatim cannot be used inside a grammar");
    support::Arena arena;
    const auto shortest = json::complete(json::start(*terminal.schema->root, arena), {}, arena);
    if (!shortest) throw SchemaError("the shortest valid value is over a megabyte long");
    terminal.shortest_value = shortest->text;
    terminals.push_back(std::move(terminal));
  }
  return {.kind = Body::Kind::terminal, .id = entry->second};
}

Body Productions::add_rule() {
  work_.spend(100);
  rules.emplace_back();
  return {.kind = Body::Kind::rule, .id = static_cast<std::uint32_t>(rules.size() - 1)};
}

}  // namespace ferrule::grammar
