#include "ferrule/vocabulary.h"

#include "mask/token_index.h"

namespace ferrule {

Vocabulary::Vocabulary(std::vector<std::string> tokens, const VocabularyOptions& options)
    : index_(std::make_shared<const mask::TokenIndex>(std::move(tokens), options)) {}

std::size_t Vocabulary::size() const { return index_->size(); }

std::span<const TokenId> Vocabulary::stop_ids() const { return index_->stop_ids(); }

bool Vocabulary::is_stop(TokenId token) const { return index_->is_stop(token); }

std::string_view Vocabulary::bytes(TokenId token) const { return index_->bytes(token); }

}  // namespace ferrule
