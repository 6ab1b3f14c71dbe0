#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "mask/grammar_masks.h"
#include "mask/language.h"

namespace ferrule::mask {

/// The texts of a grammar. Its outputs share what it learns as they go, under one lock.
class GrammarLanguage final : public Language {
 public:
  GrammarLanguage(std::shared_ptr<const TokenIndex> index,
                  std::shared_ptr<const grammar::Grammar> grammar);

  /// Whether its states, which no output may lose, have passed their budget.
  [[nodiscard]] bool is_full() const;

  Cursor start(support::Arena& arena) const override;
  bool advance(Cursor& cursor, std::string_view bytes, support::Arena& arena) const override;
  bool is_complete(const Cursor& cursor, support::Arena& arena) const override;
  std::optional<char> only_byte(const Cursor& cursor, support::Arena& arena) const override;
  void fill(const Cursor& cursor, std::span<MaskWord> mask, Memos& memos,
            support::Arena& arena) const override;
  std::optional<std::vector<TokenId>> plan(std::string_view before, const Cursor& cursor,
                                           support::Arena& arena) const override;
  bool fits(const Cursor& cursor, std::uint64_t tokens_left, support::Arena& arena) const override;
  void narrow(const Cursor& cursor, std::uint64_t tokens_left, std::span<MaskWord> mask,
              Memos& memos, support::Arena& arena) const override;

 private:
  std::shared_ptr<const grammar::Grammar> grammar_;
  mutable std::mutex mutex_;
  mutable grammar::Recognizer recognizer_;
  mutable GrammarReserves reserves_;
  mutable GrammarMasks masks_;
};

/// What a Constraint holds for a grammar. A language that is full is left to the outputs that have
/// it, and goes with the last of them.
class GrammarSource {
 public:
  GrammarSource(std::shared_ptr<const TokenIndex> index,
                std::shared_ptr<const grammar::Grammar> grammar);

  [[nodiscard]] std::shared_ptr<const Language> language() const;

 private:
  std::shared_ptr<const grammar::Grammar> grammar_;
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const GrammarLanguage> current_;
};

}  // namespace ferrule::mask
