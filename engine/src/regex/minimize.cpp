// Hopcroft's algorithm: states start in two blocks, accepting or not, and a block is split while
// some class leads only part of it into another block.
//
// Most transitions of a pattern lead to the dead state. Setting the dead states aside first lets
// the rest of the work ignore those transitions.

#include "regex/minimize.h"

#include <numeric>
#include <unordered_map>

#include "support/hash.h"

namespace ferrule::regex {
namespace {

struct Edge {
  State source;
  CharClass char_class;
};

/// The transitions into each state, apart from those into state 0.
class Incoming {
 public:
  explicit Incoming(const Table& table) : offsets_(table.accepting.size() + 1) {
    for (const State target : table.next) offsets_[target] += target != dead ? 1 : 0;
    std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
    edges_.resize(offsets_.back());
    const State* target = table.next.data();
    for (State source = 0; source < table.accepting.size(); ++source) {
      for (CharClass c = 0; c < table.alphabet.class_count; ++c, ++target) {
        if (*target != dead) edges_[--offsets_[*target]] = {source, c};
      }
    }
  }

  [[nodiscard]] std::span<const Edge> to(State state) const {
    return std::span(edges_).subspan(offsets_[state], offsets_[state + 1] - offsets_[state]);
  }

 private:
  std::vector<std::uint32_t> offsets_;
  std::vector<Edge> edges_;
};

/// Blocks of states. Each is a run of `states_`, with its marked states at the front.
class Partition {
 public:
  explicit Partition(std::uint32_t count)
      : states_(count), place_(count), block_of_(count), blocks_{{0, 0, count}} {
    std::iota(states_.begin(), states_.end(), 0);
    std::iota(place_.begin(), place_.end(), 0);
  }

  void mark(State state) {
    Block& block = blocks_[block_of_[state]];
    if (block.marked_end == block.begin) touched_.push_back(block_of_[state]);
    const State other = states_[block.marked_end++];
    std::swap(states_[place_[state]], states_[place_[other]]);
    std::swap(place_[state], place_[other]);
  }

  /// Parts the marked states from the others. The smaller half becomes the new block, unless it
  /// holds state 0, which stays in block 0.
  void split() {
    for (const std::uint32_t index : touched_) {
      Block& block = blocks_[index];
      Block marked{block.begin, block.begin, block.marked_end};
      Block rest{block.marked_end, block.marked_end, block.end};
      if (index != 0 && marked.end - marked.begin > rest.end - rest.begin) std::swap(marked, rest);
      block = rest;
      if (marked.begin == marked.end) continue;
      blocks_.push_back(marked);
      for (const State state : states(block_count() - 1)) block_of_[state] = block_count() - 1;
    }
    touched_.clear();
  }

  [[nodiscard]] std::uint32_t block_count() const {
    return static_cast<std::uint32_t>(blocks_.size());
  }
  [[nodiscard]] std::uint32_t block_of(State state) const { return block_of_[state]; }
  [[nodiscard]] std::span<const State> states(std::uint32_t block) const {
    return {&states_[blocks_[block].begin], blocks_[block].end - blocks_[block].begin};
  }

 private:
  struct Block {
    std::uint32_t begin;
    std::uint32_t marked_end;
    std::uint32_t end;
  };

  std::vector<State> states_;
  std::vector<std::uint32_t> place_;
  std::vector<std::uint32_t> block_of_;
  std::vector<Block> blocks_;
  std::vector<std::uint32_t> touched_;
};

Partition equivalent_states(const Table& table, support::Work& work) {
  const Incoming incoming(table);
  Partition partition(static_cast<std::uint32_t>(table.accepting.size()));

  std::vector<State> live;
  for (State state = 0; state < table.accepting.size(); ++state) {
    if (table.accepting[state]) live.push_back(state);
  }
  const std::size_t accepting_count = live.size();
  std::vector<bool> is_live = table.accepting;
  for (std::size_t i = 0; i < live.size(); ++i) {
    for (const Edge edge : incoming.to(live[i])) {
      if (!is_live[edge.source]) live.push_back(edge.source);
      is_live[edge.source] = true;
    }
  }
  for (const std::size_t count : {live.size(), accepting_count}) {
    for (std::size_t i = 0; i < count; ++i) partition.mark(live[i]);
    partition.split();
  }

  std::vector<std::vector<State>> sources(table.alphabet.class_count);
  std::vector<CharClass> used;
  for (std::uint32_t block = 1; block < partition.block_count(); ++block) {
    for (const State state : partition.states(block)) {
      work.spend(incoming.to(state).size());
      for (const Edge edge : incoming.to(state)) {
        if (sources[edge.char_class].empty()) used.push_back(edge.char_class);
        sources[edge.char_class].push_back(edge.source);
      }
    }
    for (const CharClass c : used) {
      for (const State state : sources[c]) partition.mark(state);
      partition.split();
      sources[c].clear();
    }
    used.clear();
  }
  return partition;
}

}  // namespace

Table minimize(const Table& table, support::Work& work) {
  work.spend(table.next.size());
  const Partition partition = equivalent_states(table, work);
  const std::size_t old_width = table.alphabet.class_count;

  std::vector<std::vector<State>> columns(old_width, std::vector<State>(partition.block_count()));
  Table result;
  result.start = partition.block_of(table.start);
  for (std::uint32_t block = 0; block < partition.block_count(); ++block) {
    const State state = partition.states(block).front();
    result.accepting.push_back(table.accepting[state]);
    for (std::size_t c = 0; c < old_width; ++c) {
      columns[c][block] = partition.block_of(table.next[state * old_width + c]);
    }
  }

  std::unordered_map<std::vector<State>, CharClass, support::RangeHash> distinct;
  std::vector<CharClass> merged;
  for (std::vector<State>& column : columns) {
    const auto fresh = static_cast<CharClass>(distinct.size());
    merged.push_back(distinct.try_emplace(std::move(column), fresh).first->second);
  }
  result.alphabet.class_count = static_cast<std::uint32_t>(distinct.size());
  result.next.resize(distinct.size() * partition.block_count());
  for (const auto& [column, c] : distinct) {
    for (std::size_t i = 0; i < column.size(); ++i)
      result.next[i * distinct.size() + c] = column[i];
  }

  std::vector<Alphabet::Interval>& intervals = result.alphabet.intervals;
  for (const auto& [range, c] : table.alphabet.intervals) {
    if (!intervals.empty() && intervals.back().char_class == merged[c] &&
        intervals.back().range.last + 1 == range.first) {
      intervals.back().range.last = range.last;
    } else {
      intervals.push_back({range, merged[c]});
    }
  }
  return result;
}

}  // namespace ferrule::regex
