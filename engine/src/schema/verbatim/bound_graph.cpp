// The compiled graph takes every string for a span, so a document can only remove values from it.
// The nodes above a verbatim string are copied, and the least fixed point is found again for them.
// That drops each key, item and alternative that the document leaves with no value.

#include "schema/verbatim/bound_graph.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "schema/limits.h"
#include "schema/rules/inhabitation.h"
#include "support/utf8.h"

namespace ferrule::schema {
namespace {

/// A place directly inside a node's arrays or objects.
struct Slot {
  const Node* value;
  /// The last part of its JSON pointer.
  std::string name;
  bool is_required;
};

std::vector<Slot> slots_of(const Node& node) {
  std::vector<Slot> slots;
  for (const ArrayRule* rule : node.arrays) {
    const ArrayRule::Shape& shape = rule->shape();
    for (std::size_t i = 0; i < shape.positions.size(); ++i) {
      for (const Choice& choice : shape.positions[i])
        slots.push_back({choice.value, std::to_string(i), i < shape.count.min});
    }
  }
  for (const ObjectRule* rule : node.objects) {
    const ObjectRule::Shape& shape = rule->shape();
    for (std::uint32_t i = 0; i < shape.properties.size(); ++i) {
      const auto& [value, is_required] = shape.properties[i];
      slots.push_back({value, rule->name(i).text, is_required});
    }
    for (const ObjectRule::Wildcard& wildcard : shape.wildcards) {
      for (const Choice& choice : wildcard.choices) slots.push_back({choice.value, "*", false});
    }
  }
  return slots;
}

std::uint64_t scalar_cost(const Node& node) {
  std::uint64_t cost = node.literals ? node.literals->cost() : support::unbounded;
  const auto lower_to = [&](const auto& rules) {
    for (const auto* rule : rules) cost = std::min(cost, rule->cost());
  };
  lower_to(node.numbers);
  lower_to(node.strings);
  lower_to(node.spans);
  return std::min(cost, cost_of(node.words));
}

}  // namespace

class BoundGraph::Binder {
 public:
  Binder(const Graph& graph, BoundGraph& bound)
      : graph_(graph), bound_(bound), suffixes_(bound.source_.chars()) {}

  const Node* run() {
    for (const Node* node : graph_.dependents) copies_[node] = &bound_.own_.nodes.emplace_back();
    for (const Node* node : graph_.dependents) fill(*copies_[node], *node);
    inhabitation_.run();
    const Node* root = copy_of(graph_.root);
    if (!root->is_inhabited()) throw unsatisfiable();
    return root;
  }

 private:
  [[nodiscard]] const Node* copy_of(const Node* node) const {
    const auto found = copies_.find(node);
    return found == copies_.end() ? node : found->second;
  }

  void redirect(std::vector<Choice>& choices) const {
    for (Choice& choice : choices) choice.value = copy_of(choice.value);
  }

  void fill(Node& copy, const Node& node) {
    copy.words = node.words;
    copy.numbers = node.numbers;
    if (const auto found = graph_.verbatim.find(&node); found != graph_.verbatim.end()) {
      fill_strings(copy, found->second);
    } else {
      copy.literals = node.literals;
      copy.strings = node.strings;
    }
    copy.cost = scalar_cost(copy);
    const auto offer = [&](const auto* rule) {
      const auto [entry, is_new] = containers_.try_emplace(rule);
      if (is_new) entry->second = add_copy(rule->shape());
      inhabitation_.offer(entry->second, copy);
    };
    std::ranges::for_each(node.arrays, offer);
    std::ranges::for_each(node.objects, offer);
  }

  void fill_strings(Node& copy, const VerbatimStrings& strings) {
    copy.strings = strings.free;
    for (const StringRule* rule : strings.copied) {
      const SpanRule*& spans = spans_[rule];
      if (!spans) spans = &bound_.spans_.emplace_back(*rule, bound_.source_, suffixes_);
      if (spans->is_live(spans->start())) copy.spans.push_back(spans);
    }
    std::vector<std::string_view> texts;
    for (const auto& [text, verbatim] : strings.listed) {
      if (!texts.empty() && texts.back() == text) continue;
      const bool is_span = suffixes_.contains(support::decode_utf8(text));
      if (verbatim != (is_span ? Demand::no : Demand::yes)) texts.push_back(text);
    }
    if (!texts.empty()) copy.literals = &bound_.own_.literal_sets.emplace_back(texts);
  }

  Inhabitation::RuleId add_copy(ArrayRule::Shape shape) {
    for (std::vector<Choice>& choices : shape.positions) redirect(choices);
    const Demand unique = shape.is_unique ? Demand::yes : Demand::none;
    return inhabitation_.add(bound_.own_.arrays.emplace_back(std::move(shape), work_), unique);
  }

  Inhabitation::RuleId add_copy(ObjectRule::Shape shape) {
    for (ObjectRule::Property& property : shape.properties)
      property.value = copy_of(property.value);
    for (ObjectRule::Wildcard& wildcard : shape.wildcards) redirect(wildcard.choices);
    return inhabitation_.add(bound_.own_.objects.emplace_back(std::move(shape)));
  }

  /// Blames the first verbatim string in a search that prefers empty nodes, and required ones.
  [[nodiscard]] UnsatisfiableError unsatisfiable() const {
    const auto suspicion = [&](const Slot& slot) {
      return std::pair(!copy_of(slot.value)->is_inhabited(), slot.is_required);
    };
    std::vector<std::pair<const Node*, std::string>> pending = {{graph_.root, ""}};
    std::unordered_set<const Node*> seen;
    while (!graph_.verbatim.contains(pending.back().first)) {
      const auto [node, pointer] = std::move(pending.back());
      pending.pop_back();
      if (!seen.insert(node).second) continue;
      std::vector<Slot> slots = slots_of(*node);
      std::ranges::reverse(slots);
      std::ranges::stable_sort(slots, {}, suspicion);
      for (const Slot& slot : slots) {
        if (copies_.contains(slot.value))
          append_to_pointer(pending.emplace_back(slot.value, pointer).second, slot.name);
      }
    }
    const auto& [node, pointer] = pending.back();
    const std::string value = pointer.empty() ? "the value" : "the value at " + pointer;
    return {"x-verbatim", graph_.verbatim.at(node).pointer,
            copy_of(node)->is_inhabited() ? "too few spans of the document fit " + value
                                          : "no span of the document fits " + value};
  }

  const Graph& graph_;
  BoundGraph& bound_;
  SuffixArray suffixes_;
  support::Work work_{max_compile_work};
  Inhabitation inhabitation_{work_};
  std::unordered_map<const Node*, Node*> copies_;
  std::unordered_map<const StringRule*, const SpanRule*> spans_;
  std::unordered_map<const void*, Inhabitation::RuleId> containers_;
};

BoundGraph::BoundGraph(const Graph& graph, std::string_view document) : source_(document) {
  try {
    own_.root = Binder(graph, *this).run();
  } catch (const support::Refusal& refusal) {
    throw SchemaError(std::string("the schema at #: with this document, ") + refusal.what());
  }
}

std::vector<const Node*> document_dependents(const Graph& graph) {
  if (graph.verbatim.empty()) return {};
  std::unordered_map<const Node*, std::vector<const Node*>> holders = {{graph.root, {}}};
  std::vector<const Node*> dependents;
  for (std::vector<const Node*> pending = {graph.root}; !pending.empty();) {
    const Node* node = pending.back();
    pending.pop_back();
    if (graph.verbatim.contains(node)) dependents.push_back(node);
    for (const Slot& slot : slots_of(*node)) {
      if (!slot.value->is_inhabited()) continue;
      const auto [entry, is_new] = holders.try_emplace(slot.value);
      entry->second.push_back(node);
      if (is_new) pending.push_back(slot.value);
    }
  }
  std::unordered_set<const Node*> known(dependents.begin(), dependents.end());
  for (std::size_t i = 0; i < dependents.size();
       ++i) {  // NOLINT(modernize-loop-convert): it grows.
    for (const Node* holder : holders[dependents[i]]) {
      if (known.insert(holder).second) dependents.push_back(holder);
    }
  }
  return dependents;
}

}  // namespace ferrule::schema
