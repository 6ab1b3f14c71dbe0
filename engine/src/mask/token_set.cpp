#include "mask/token_set.h"

#include <utility>

#include "mask/kernels.h"
#include "support/sorted.h"

namespace ferrule::mask {
namespace {

bool is_few(std::size_t count, std::size_t words) { return count <= words / 8; }

}  // namespace

TokenSet::TokenSet(std::vector<std::uint32_t> ids, std::size_t words)
    : is_list_(is_few(ids.size(), words)) {
  if (is_list_) {
    words_ = std::move(ids);
    return;
  }
  words_.resize(words);
  for (const std::uint32_t id : ids) set_bit(words_, id);
}

TokenSet::TokenSet(std::vector<const TokenSet*> parts, std::size_t words) {
  support::sort_and_deduplicate(parts);
  std::size_t count = 0;
  for (const TokenSet* part : parts) count += part->words_.size();
  is_list_ = is_few(count, words);
  words_.resize(is_list_ ? 0 : words);
  for (const TokenSet* part : parts) {
    if (is_list_) {
      words_.insert(words_.end(), part->words_.begin(), part->words_.end());
    } else {
      part->add_to(words_);
    }
  }
  if (is_list_ && parts.size() > 1) support::sort_and_deduplicate(words_);
}

void TokenSet::add_to(std::span<MaskWord> mask) const {
  if (!is_list_) return add_bits(mask, words_);
  for (const std::uint32_t id : words_) set_bit(mask, id);
}

}  // namespace ferrule::mask
