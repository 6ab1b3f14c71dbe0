#include "mask/token_reach.h"

#include <map>
#include <utility>

#include "support/sorted.h"

namespace ferrule::mask {

using grammar::LexState;
using grammar::none;

class TokenReaches::Walk {
 public:
  Walk(const TokenIndex& index, const grammar::Grammar& grammar)
      : trie_(index.trie()), grammar_(grammar) {}

  /// What the walk knows of a state that it has come to.
  struct Stop {
    const grammar::Lexer::State& state;
    /// Null if the terminal cannot end here.
    std::vector<std::uint32_t>* exits = nullptr;
    grammar::ByteSet bytes_after{};
    std::vector<std::uint32_t> tokens{};
    /// For each of the state's arcs, once it has been taken.
    std::vector<Stop*> targets{};
  };

  void run(std::span<const std::uint32_t> nodes, LexState from) {
    Stop& start = stop_at(from);
    for (const std::uint32_t node : nodes) descend(trie_[node], start);
  }

  std::map<LexState, Stop> stops;
  std::map<grammar::Context, std::vector<std::uint32_t>> exits;

 private:
  Stop& stop_at(LexState id) {
    const grammar::Lexer::State& state = grammar_.lexer[id];
    const auto [entry, is_new] = stops.try_emplace(id, Stop{state});
    Stop& stop = entry->second;
    if (!is_new) return stop;
    stop.targets.resize(state.arcs.size());
    if (state.exit == none) return stop;
    stop.exits = &exits[state.exit];
    stop.bytes_after =
        grammar_.network.bytes_after(state.terminal) & grammar_.lexer.first_bytes_in(state.exit);
    return stop;
  }

  /// Both the labels and the arcs are in order.
  void descend(const TokenTrie::Node& node, Stop& from) {
    const std::span<const std::uint8_t> labels = trie_.labels(node);
    const grammar::Arcs& arcs = from.state.arcs;
    for (std::size_t child = 0, arc = 0; child < labels.size() && arc < arcs.size();) {
      if (labels[child] > arcs[arc].last) {
        ++arc;
        continue;
      }
      if (labels[child] >= arcs[arc].first) {
        if (from.targets[arc] == nullptr) from.targets[arc] = &stop_at(arcs[arc].target);
        enter(trie_.children(node)[child], *from.targets[arc]);
      }
      ++child;
    }
  }

  void enter(const TokenTrie::Node& node, Stop& stop) {
    for (const std::uint32_t id : trie_.ids(node.begin, node.own_end)) stop.tokens.push_back(id);
    if (node.child_count == 0) return;
    if (stop.exits && std::ranges::any_of(trie_.labels(node), [&](std::uint8_t byte) {
          return stop.bytes_after[byte];
        })) {
      stop.exits->push_back(trie_.index_of(node));
    }
    descend(node, stop);
  }

  const TokenTrie& trie_;
  const grammar::Grammar& grammar_;
};

const Reach& TokenReaches::reach(Frontier& frontier, LexState state) {
  if (const auto known = frontier.reaches.find(state); known != frontier.reaches.end())
    return known->second;
  Walk walk(index_, grammar_);
  walk.run(frontier.nodes, state);
  Reach reach;
  for (auto& [end, stop] : walk.stops) {
    if (stop.tokens.empty()) continue;
    reach.inside.push_back({end, TokenSet(std::move(stop.tokens), index_.words())});
    bytes_ += 2 * sizeof(Reach::Inside) + reach.inside.back().tokens.bytes();
  }
  for (auto& [context, nodes] : walk.exits) {
    if (!nodes.empty()) reach.exits.push_back({context, &frontier_of(std::move(nodes))});
  }
  bytes_ += 2 * sizeof(Reach);
  return frontier.reaches[state] = std::move(reach);
}

Frontier& TokenReaches::frontier_of(std::vector<std::uint32_t> nodes) {
  support::sort_and_deduplicate(nodes);
  const auto [entry, is_new] = frontiers_.try_emplace(std::move(nodes));
  Frontier& frontier = entry->second;
  if (!is_new) return frontier;
  frontier.nodes = entry->first;
  for (const std::uint32_t node : frontier.nodes) {
    frontier.least_depth = std::min(frontier.least_depth, index_.trie()[node].depth);
    for (const std::uint8_t byte : index_.trie().labels(index_.trie()[node]))
      frontier.first_bytes.set(byte);
  }
  bytes_ += 2 * sizeof(Frontier) + entry->first.capacity() * sizeof(std::uint32_t);
  return frontier;
}

void TokenReaches::clear() {
  frontiers_.clear();
  bytes_ = 0;
}

}  // namespace ferrule::mask
