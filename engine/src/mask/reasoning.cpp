#include "mask/reasoning.h"

#include <stdexcept>

namespace ferrule::mask {
namespace {

constexpr std::size_t max_marker_bytes = 256;

}  // namespace

Reasoning::Reasoning(const ReasoningEnd& end, const TokenIndex& index) {
  if (const TokenId* token = std::get_if<TokenId>(&end)) {
    if (*token < 0 || static_cast<std::size_t>(*token) >= index.size() || index.is_stop(*token)) {
      throw std::invalid_argument("reasoning_end " + std::to_string(*token) +
                                  " must be a token of the vocabulary, and not a stop token");
    }
    token_ = *token;
    containing_ = {*token};
    return;
  }
  marker_ = std::get<std::string>(end);
  if (marker_.empty() || marker_.size() > max_marker_bytes) {
    throw std::invalid_argument("reasoning_end must have 1 to " + std::to_string(max_marker_bytes) +
                                " bytes");
  }
  fallbacks_.assign(marker_.size(), 0);
  for (std::size_t matched = 2; matched < marker_.size(); ++matched) {
    std::uint32_t shorter = fallbacks_[matched - 1] + 1;
    while (shorter > 0 && marker_.compare(matched - shorter, shorter, marker_, 0, shorter) != 0)
      --shorter;
    fallbacks_[matched] = shorter;
  }
  containing_ = index.tokens_containing(marker_);
}

bool Reasoning::advance(Position& position, TokenId token, std::string_view& bytes) const {
  if (token == token_) {
    position.stage = Stage::value;
  } else if (bytes.empty()) {
    return false;
  }
  std::uint32_t& matched = position.matched;
  for (std::size_t i = 0; !token_ && i < bytes.size(); ++i) {
    while (matched > 0 && marker_[matched] != bytes[i]) matched = fallbacks_[matched];
    if (marker_[matched] == bytes[i]) ++matched;
    if (matched == marker_.size()) {
      position.stage = Stage::value;
      bytes.remove_prefix(i + 1);
      return true;
    }
  }
  bytes = {};
  return true;
}

std::vector<TokenId> Reasoning::enders(std::uint32_t matched, const TokenIndex& index) const {
  std::vector<TokenId> tokens = containing_;
  for (; matched > 0; matched = fallbacks_[matched]) {
    const TokenTrie::Node* node =
        index.trie().find(index.tokens(), std::string_view(marker_).substr(matched));
    if (!node) continue;
    for (const std::uint32_t id : index.trie().ids(node->begin, node->end))
      tokens.push_back(static_cast<TokenId>(id));
  }
  return tokens;
}

}  // namespace ferrule::mask
