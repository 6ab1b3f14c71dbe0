#include "mask/string_tokens.h"

#include <algorithm>
#include <map>
#include <utility>

#include "mask/kind_reach.h"
#include "mask/token_index.h"
#include "support/utf8.h"

namespace ferrule::mask {
namespace {

using Node = TokenTrie::Node;
using json::StringDecoder;
using support::unbounded;

class Search {
 public:
  Search(const TokenIndex& index, const StringQuery& query)
      : index_(index),
        trie_(index.trie()),
        query_(query),
        dfa_(query.language.dfa()),
        wants_needs_(query.wants_needs()),
        is_tied_to_length_(query.is_tied_to_length()),
        reach_(dfa_, wants_needs_) {}

  StringTokens run() {
    const std::int32_t leads =
        query_.node.depth > 0 ? count_lead_bytes(trie_.path(query_.node, 0)) : 0;
    visit(query_.node, {.state = query_.state, .decoder = query_.decoder, .leads = leads});
    StringTokens tokens;
    if (!query_.only_exits) sort_inside(tokens);
    sort_exits(tokens);
    return tokens;
  }

 private:
  struct Point {
    regex::State state;
    StringDecoder decoder;
    /// Characters finished since the query's node, and lead bytes since the root.
    std::int32_t chars = 0;
    std::int32_t leads = 0;
  };

  /// Items that each write `offset` characters more than they have lead bytes.
  struct Run {
    std::uint32_t begin;
    std::uint32_t end;
    std::int32_t offset;
    std::uint32_t distance;
  };

  [[nodiscard]] std::uint64_t distance_from(regex::State state, std::int32_t chars) const {
    if (state == regex::dead) return unbounded;
    if (is_tied_to_length_)
      return query_.language.is_live(state, query_.written + chars) ? 0 : unbounded;
    return wants_needs_ ? dfa_.shortest(state) : 0;
  }

  [[nodiscard]] std::uint64_t distance_after_pending(const Point& at) const {
    std::uint64_t least = unbounded;
    for (const regex::CharRange range : at.decoder.candidates()) {
      if (range.first > range.last) continue;
      for (const auto& [interval, char_class] : dfa_.alphabet().from(range.first)) {
        if (interval.first > range.last || least == 0) break;
        least = std::min(least, distance_from(dfa_.row(at.state)[char_class], at.chars + 1));
      }
    }
    return least;
  }

  void keep(std::uint32_t begin, std::uint32_t end, std::int32_t offset, std::uint64_t distance) {
    if (begin == end) return;
    if (!wants_needs_) offset = 0;
    if (Run* last = runs_.empty() ? nullptr : &runs_.back();
        last && last->end == begin && last->offset == offset && last->distance == distance) {
      last->end = end;
    } else {
      runs_.push_back({begin, end, offset, static_cast<std::uint32_t>(distance)});
    }
  }

  bool keep_whole_subtree(const Node& node, const Point& at) {
    if (is_tied_to_length_ || at.decoder.is_pending() ||
        !node.has_only(kind::plain | kind::partial))
      return false;
    const KindReach::Reach reach = reach_.from(at.state, node.kinds & kind::plain);
    if (reach.depth < node.height) return false;
    keep(node.own_end, node.end, at.chars - at.leads, reach.distance);
    return true;
  }

  void visit(const Node& node, const Point& at) {
    const std::span<const std::uint8_t> labels = trie_.labels(node);
    const regex::CharRange live =
        at.decoder.is_pending() ? regex::CharRange{0, regex::last_char} : dfa_.live_span(at.state);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (!json::may_begin(live, labels[i])) continue;
      const Node& child = trie_.children(node)[i];
      if (query_.only_exits && labels[i] != '"' && !child.has_any(kind::quote)) continue;
      Point next = at;
      const StringDecoder::Result result = next.decoder.feed(labels[i]);
      if (result == StringDecoder::Result::invalid) continue;
      if (result == StringDecoder::Result::closing_quote) {
        if (dfa_.accepts(at.state)) add_exits(child, index_.remainder_root(), at.chars);
        continue;
      }
      const bool is_pending = result == StringDecoder::Result::pending;
      if (!is_pending) {
        next.state = dfa_.next(at.state, next.decoder.character());
        ++next.chars;
      }
      const std::uint64_t distance =
          is_pending ? distance_after_pending(next) : distance_from(next.state, next.chars);
      if (distance == unbounded) continue;
      next.leads += support::is_continuation(static_cast<char>(labels[i])) ? 0 : 1;
      keep(child.begin, child.own_end, next.chars + (is_pending ? 1 : 0) - next.leads, distance);
      if (child.child_count > 0 && !keep_whole_subtree(child, next)) visit(child, next);
    }
  }

  /// Pairs the texts beneath a closing quote with their remainders.
  void add_exits(const Node& node, const Node& remainder, std::int32_t chars) {
    for (std::uint32_t item = node.begin;
         item < node.own_end && remainder.own_end > remainder.begin; ++item) {
      exits_.push_back(
          {trie_.id(remainder.begin), {trie_.id(item), item, static_cast<std::uint32_t>(chars)}});
    }
    for (std::size_t i = 0; i < node.child_count; ++i) {
      const Node* further = trie_.child(remainder, trie_.labels(node)[i]);
      if (further) add_exits(trie_.children(node)[i], *further, chars);
    }
  }

  [[nodiscard]] Bits layer_of(std::uint32_t distance, std::size_t count) const {
    const Node& root = index_.tokens();
    const bool is_most = 2 * count > root.end - root.begin;
    Bits bits = is_most ? index_.text_tokens() : Bits(index_.words());
    std::uint32_t done = root.begin;
    const auto clear_up_to = [&](std::uint32_t end) {
      for (const std::uint32_t id : trie_.ids(done, end)) clear_bit(bits, id);
    };
    for (const Run& run : runs_) {
      if (run.offset != 0 || run.distance != distance) continue;
      if (is_most) {
        clear_up_to(run.begin);
      } else {
        for (const std::uint32_t id : trie_.ids(run.begin, run.end)) set_bit(bits, id);
      }
      done = run.end;
    }
    if (is_most) clear_up_to(root.end);
    return bits;
  }

  void sort_inside(StringTokens& tokens) const {
    std::map<std::uint32_t, std::size_t> counts;
    for (const Run& run : runs_) {
      if (run.offset == 0 && &query_.node == &index_.tokens())
        counts[run.distance] += run.end - run.begin;
    }
    // Past this many, setting their bits one by one takes longer than copying a whole mask.
    const std::size_t many = index_.words() / 8;
    for (const auto& [distance, count] : counts) {
      if (count > many) tokens.layers.push_back({distance, layer_of(distance, count)});
    }

    std::vector<std::pair<std::uint32_t, std::uint32_t>> by_need;
    for (const Run& run : runs_) {
      const auto has_it = [&](const StringTokens::Layer& layer) {
        return layer.distance == run.distance;
      };
      if (run.offset == 0 && std::ranges::any_of(tokens.layers, has_it)) continue;
      for (std::uint32_t item = run.begin; item < run.end; ++item) {
        if (wants_needs_) {
          by_need.emplace_back(trie_.lead_bytes(item) + run.offset + run.distance, trie_.id(item));
        } else {
          tokens.ids.push_back(trie_.id(item));
        }
      }
    }
    std::ranges::sort(by_need, {}, &std::pair<std::uint32_t, std::uint32_t>::first);
    for (const auto& [need, id] : by_need) {
      tokens.needs.push_back(need);
      tokens.ids.push_back(id);
    }
  }

  void sort_exits(StringTokens& tokens) const {
    if (exits_.empty()) return;
    std::vector<std::uint32_t> places(index_.remainders().size());
    for (const auto& entry : exits_) ++places[entry.first];
    std::uint32_t end = 0;
    for (std::uint32_t remainder = 0; remainder < places.size(); ++remainder) {
      const std::uint32_t count = std::exchange(places[remainder], end);
      if (count > 0) tokens.groups.push_back({remainder, end += count});
    }
    tokens.exits.resize(end);
    for (const auto& [remainder, exit] : exits_) tokens.exits[places[remainder]++] = exit;
  }

  const TokenIndex& index_;
  const TokenTrie& trie_;
  const StringQuery& query_;
  const regex::Dfa& dfa_;
  bool wants_needs_;
  bool is_tied_to_length_;
  KindReach reach_;
  std::vector<Run> runs_;
  std::vector<std::pair<std::uint32_t, StringTokens::Exit>> exits_;
};

}  // namespace

StringQuery::Key StringQuery::key(const TokenTrie& trie) const {
  Key key = {language.dfa().id(), std::uint64_t{trie.index_of(node)} << 32 | state,
             decoder.key() << 1 | (only_exits ? 1 : 0), 0, wants_needs() ? 1U : 0U};
  if (is_tied_to_length()) {
    key[3] = language.length().min - written;
    key[4] = language.length().max == unbounded ? unbounded : language.length().max - written;
  }
  return key;
}

std::size_t StringTokens::bytes() const {
  const std::size_t layer_words = layers.empty() ? 0 : layers.size() * layers.front().bits.size();
  return (layer_words + ids.capacity() + needs.capacity()) * sizeof(std::uint32_t) +
         exits.capacity() * sizeof(Exit) + groups.capacity() * sizeof(ExitGroup) + sizeof(*this);
}

StringTokens find_string_tokens(const TokenIndex& index, const StringQuery& query) {
  return Search(index, query).run();
}

}  // namespace ferrule::mask
