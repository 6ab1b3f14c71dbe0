#pragma once

#include "mask/language.h"
#include "schema/verbatim/bound_graph.h"

namespace ferrule::mask {

/// The JSON texts that fit a schema.
class JsonLanguage final : public Language {
 public:
  JsonLanguage(std::shared_ptr<const TokenIndex> index, std::shared_ptr<const schema::Graph> graph);
  /// The same, with its verbatim strings confined to `document`.
  JsonLanguage(const JsonLanguage& language, std::string_view document);

  [[nodiscard]] bool needs_document() const { return !graph_->dependents.empty(); }

  /// `start` throws std::invalid_argument if the document is missing.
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
  std::shared_ptr<const schema::Graph> graph_;
  std::unique_ptr<const schema::BoundGraph> bound_;
};

}  // namespace ferrule::mask
