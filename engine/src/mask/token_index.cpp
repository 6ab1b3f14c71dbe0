#include "mask/token_index.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "json/cursor.h"

namespace ferrule::mask {
namespace {

using Item = TokenTrie::Item;

constexpr std::string_view blanks = " \n\t\r";

/// Whether `text` could begin between two lexemes of some JSON text. It may err towards yes.
bool could_be_json(std::string_view text) {
  const auto skip = [&](std::string_view bytes) {
    text.remove_prefix(std::min(text.find_first_not_of(bytes), text.size()));
  };
  for (skip(" \n\t\r{}[],:"); !text.empty() && text[0] != '"'; skip(" \n\t\r{}[],:")) {
    if (json::is_digit(text[0]) || text[0] == '-') {
      if (text[0] == '-' && text.size() > 1 && !json::is_digit(text[1])) return false;
      skip("0123456789.eE+-");
      continue;
    }
    const std::string_view word = text[0] == 't' ? "true" : text[0] == 'f' ? "false" : "null";
    if (!text.starts_with(word)) return word.starts_with(text);
    text.remove_prefix(word.size());
  }
  return true;
}

bool could_follow_string(std::string_view text) {
  const std::size_t first = text.find_first_not_of(blanks);
  return first == std::string_view::npos ||
         (std::string_view(",:]}").find(text[first]) != std::string_view::npos &&
          could_be_json(text));
}

std::size_t checked_size(std::size_t token_count, const VocabularyOptions& options) {
  const std::size_t size = options.size.value_or(token_count);
  if (size < token_count) {
    throw std::invalid_argument("size is " + std::to_string(size) + ", but there are " +
                                std::to_string(token_count) + " tokens");
  }
  if (options.stop_ids.empty()) throw std::invalid_argument("a vocabulary needs a stop id");
  for (const TokenId stop : options.stop_ids) {
    if (stop >= 0 && static_cast<std::size_t>(stop) < size) continue;
    throw std::invalid_argument("stop id " + std::to_string(stop) +
                                " is outside the vocabulary of " + std::to_string(size) +
                                " tokens");
  }
  return size;
}

}  // namespace

TokenIndex::TokenIndex(std::vector<std::string> tokens, const VocabularyOptions& options)
    : size_(checked_size(tokens.size(), options)),
      stop_ids_(options.stop_ids),
      starts_{0},
      text_tokens_(words()),
      string_cache_(options.cache_bytes) {
  for (const TokenId stop : stop_ids_) {
    if (static_cast<std::size_t>(stop) < tokens.size()) tokens[stop].clear();
  }
  for (const std::string& token : tokens) {
    if (token.size() > max_token_bytes) {
      throw std::invalid_argument("token " + std::to_string(starts_.size() - 1) +
                                  " is longer than " + std::to_string(max_token_bytes) + " bytes");
    }
    all_bytes_ += token;
    starts_.push_back(static_cast<std::uint32_t>(all_bytes_.size()));
  }

  std::vector<Item> items;
  for (std::uint32_t id = 0; id < tokens.size(); ++id) {
    if (tokens[id].empty()) continue;
    items.push_back({bytes(static_cast<TokenId>(id)), id});
    set_bit(text_tokens_, id);
  }
  index_gaps(items);
  index_remainders(items);
  tokens_root_ = trie_.add(std::move(items));
  index_lengths();
  index_runs();
}

void TokenIndex::index_gaps(std::span<const Item> tokens) {
  blank_tokens_.assign(json::max_blanks + 1, Bits(words()));
  std::vector<Item> stripped;
  std::vector<std::vector<std::uint32_t>> by_indent(json::max_blanks + 1);
  for (const auto& [text, id] : tokens) {
    const std::size_t indent = std::min(text.find_first_not_of(blanks), text.size());
    if (indent > json::max_blanks) continue;
    if (indent == text.size()) {
      for (std::size_t count = indent; count <= json::max_blanks; ++count)
        set_bit(blank_tokens_[count], id);
    } else if (could_be_json(text)) {
      stripped.push_back({text.substr(indent), id});
      by_indent[indent].push_back(id);
    }
  }
  indented_beyond_.resize(by_indent.size());
  for (std::size_t indent = by_indent.size(); indent-- > 0;) {
    indented_beyond_[indent] = indented_.size();
    indented_.insert(indented_.end(), by_indent[indent].begin(), by_indent[indent].end());
  }
  gap_root_ = trie_.add(std::move(stripped));
}

void TokenIndex::index_remainders(std::span<const Item> tokens) {
  std::set<std::string_view> texts;
  for (const Item& token : tokens) {
    for (std::string_view rest = token.text; rest.find('"') != std::string_view::npos;) {
      rest.remove_prefix(rest.find('"') + 1);
      if (could_follow_string(rest)) texts.insert(rest);
    }
  }
  std::vector<Item> items;
  for (const std::string_view text : texts) {
    items.push_back({text, static_cast<std::uint32_t>(remainders_.size())});
    const std::size_t quote = text.find('"');
    remainders_.push_back(
        {.text = text,
         .has_comma = text.find(',') != std::string_view::npos,
         .spells_text = quote != std::string_view::npos && quote + 1 < text.size()});
  }
  remainder_root_ = trie_.add(std::move(items));
}

void TokenIndex::index_lengths() {
  std::vector<std::vector<std::uint32_t>> by_count;
  for (std::uint32_t item = tokens().begin; item < tokens().end; ++item) {
    const std::size_t count = trie_.lead_bytes(item);
    by_count.resize(std::max(by_count.size(), count + 1));
    by_count[count].push_back(trie_.id(item));
  }
  by_chars_.emplace_back(words());
  for (std::size_t count = 0; count + 1 < by_count.size(); ++count) {
    if (!by_count[count].empty()) by_chars_.push_back(by_chars_.back());
    for (const std::uint32_t id : by_count[count]) set_bit(by_chars_.back(), id);
    char_classes_.push_back(static_cast<std::uint16_t>(by_chars_.size() - 1));
  }
}

void TokenIndex::index_runs() {
  for (std::size_t byte = 0; byte < has_single_.size(); ++byte) {
    const Node* node = trie_.child(tokens(), static_cast<std::uint8_t>(byte));
    has_single_[byte] = node && node->own_end > node->begin;
  }
  // No valid text holds 0xC0 or 0xC1.
  while (first_missing_byte_ <= 0xF4 &&
         (has_single_[first_missing_byte_] || (first_missing_byte_ | 1) == 0xC1))
    ++first_missing_byte_;
  std::size_t longest = 0;
  for (const char letter : std::string_view("axAX")) {
    for (const Node* node = trie_.child(tokens(), letter); node;
         node = trie_.child(*node, letter)) {
      if (node->own_end == node->begin || node->depth <= longest) continue;
      longest = node->depth;
      filler_ = letter;
    }
  }
}

bool TokenIndex::is_stop(TokenId token) const {
  return std::ranges::find(stop_ids_, token) != stop_ids_.end();
}

std::vector<TokenId> TokenIndex::tokens_containing(std::string_view text) const {
  std::vector<TokenId> found;
  for (std::size_t at = all_bytes_.find(text); at != std::string::npos;) {
    const auto next = std::ranges::upper_bound(starts_, at);
    if (at + text.size() <= *next)
      found.push_back(static_cast<TokenId>(next - starts_.begin() - 1));
    at = all_bytes_.find(text, *next);
  }
  return found;
}

std::optional<std::vector<TokenId>> TokenIndex::fewest_tokens(std::string_view text) const {
  struct Way {
    std::uint64_t tokens = support::unbounded;
    const TokenTrie::Node* first = nullptr;
  };
  std::vector<Way> from(text.size() + 1);
  from.back().tokens = 0;
  for (std::size_t start = text.size(); start-- > 0;) {
    const TokenTrie::Node* node = &tokens();
    for (std::size_t at = start; at < text.size() && (node = trie_.child(*node, text[at])); ++at) {
      const std::uint64_t count = support::add(from[at + 1].tokens, 1);
      if (node->own_end > node->begin && count <= from[start].tokens) from[start] = {count, node};
    }
  }
  if (from.front().tokens == support::unbounded) return std::nullopt;
  std::vector<TokenId> ids;
  for (std::size_t at = 0; at < text.size(); at += from[at].first->depth) {
    ids.push_back(static_cast<TokenId>(trie_.id(from[at].first->begin)));
  }
  return ids;
}

std::shared_ptr<const StringTokens> TokenIndex::string_tokens(const StringQuery& query) const {
  return string_cache_.get(query.key(trie_), [&] {
    return std::make_shared<const StringTokens>(find_string_tokens(*this, query));
  });
}

}  // namespace ferrule::mask
