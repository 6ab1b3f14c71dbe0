#include "tuning/train/targets.h"

#include <algorithm>

#include "base/text.h"

namespace ferrule::train {
namespace {

using base::Json;

/// A text, with a flag on each byte that belongs to a value.
struct Marked {
  std::string text{};
  std::vector<bool> in_value{};

  void add(std::string_view more, bool is_value) {
    text += more;
    in_value.resize(text.size(), is_value);
  }
};

/// Such as "pets 2 name".
std::string path_in_words(const Json& value) {
  if (value.parent == nullptr) return "answer";
  const std::string own = value.parent->is(Json::Kind::array) ? std::to_string(value.index + 1)
                                                              : base::key_in_words(value.key);
  return value.parent->parent == nullptr ? own : path_in_words(*value.parent) + " " + own;
}

Marked generic_sentences(const Json& data) {
  Marked marked;
  for (const Json* leaf : base::leaves_of(data)) {
    marked.add((marked.text.empty() ? "The " : " The ") + path_in_words(*leaf) + " is ", false);
    const bool is_absent = leaf->text.empty() && !leaf->is(Json::Kind::string);
    marked.add(is_absent ? "not stated" : leaf->text, true);
    marked.add(".", false);
  }
  return marked;
}

/// From the end, since a sentence names a field before its value, perhaps in the same words.
Marked find_values(const Json& data, std::string sentence) {
  Marked marked{.text = std::move(sentence)};
  marked.in_value.resize(marked.text.size());
  std::vector<const Json*> leaves = base::leaves_of(data);
  std::ranges::reverse(leaves);
  std::string_view unused = marked.text;
  for (const Json* leaf : leaves) {
    std::size_t start = unused.rfind(leaf->text);
    if (start == std::string_view::npos) start = marked.text.rfind(leaf->text);
    if (start == std::string_view::npos) continue;
    std::fill_n(marked.in_value.begin() + static_cast<std::ptrdiff_t>(start), leaf->text.size(),
                true);
    unused = unused.substr(0, start);
  }
  return marked;
}

std::vector<RoleToken> tokenize(const Marked& marked, const model::Tokenizer& tokenizer) {
  std::vector<RoleToken> tokens;
  std::size_t at = 0;
  for (const TokenId id : tokenizer.encode_continuation(marked.text)) {
    RoleToken& token = tokens.emplace_back(RoleToken{.id = id});
    const std::size_t end = at + tokenizer.vocabulary().bytes(id).size();
    for (; at < std::min(end, marked.text.size()); ++at) token.is_value |= marked.in_value[at];
  }
  return tokens;
}

}  // namespace

std::vector<RoleToken> json_tokens(std::string_view data, const model::Tokenizer& tokenizer) {
  Marked marked;
  base::write_spaced(*base::tree_of(data), [&](std::string_view piece, const Json* scalar) {
    marked.add(piece, scalar != nullptr);
    if (scalar != nullptr && scalar->is(Json::Kind::string)) {
      marked.in_value[marked.text.size() - piece.size()] = marked.in_value.back() = false;
    }
  });
  return tokenize(marked, tokenizer);
}

std::vector<RoleToken> plaintext_tokens(std::string_view data, std::string sentence,
                                        const model::Tokenizer& tokenizer) {
  const base::JsonTree value = base::tree_of(data);
  return tokenize(
      sentence.empty() ? generic_sentences(*value) : find_values(*value, std::move(sentence)),
      tokenizer);
}

void TokenShare::add(const std::vector<RoleToken>& tokens) {
  for (const RoleToken& token : tokens) ++(token.is_value ? value : structure);
}

double TokenShare::structure_share() const {
  return static_cast<double>(structure) /
         static_cast<double>(std::max<std::size_t>(structure + value, 1));
}

base::JsonValue TokenShare::to_stored() const {
  return {{"structure", structure}, {"value", value}, {"structure_share", structure_share()}};
}

}  // namespace ferrule::train
