#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "json/spans.h"
#include "mask/json_reserves.h"

namespace ferrule::mask {

/// The reserves at the many points of a lone span that one mask reaches.
///
/// Each completion is a piece of the document, and then one text from the closing quote on. Tokens
/// are counted backwards, so that text is counted once, and pieces that end together share the
/// rest.
class SpanReserves {
 public:
  /// `cursor` stands at any of those points. `limit` is the most tokens that matter.
  SpanReserves(const TokenIndex& index, json::Cursor cursor, std::uint64_t limit,
               support::Arena& arena);

  /// Like `Reserve::tokens`.
  std::uint64_t tokens(const json::SpanEnding& ending);

 private:
  /// The last bytes of a completion.
  struct Tail {
    /// Where its piece of the document ends.
    const char* end = nullptr;
    std::string reversed;
    /// For each count of last bytes, the tokens that spell them, with the stop token.
    std::vector<std::uint64_t> tokens;

    void keep_last(std::size_t count) {
      reversed.resize(count);
      tokens.resize(count + 1);
    }
  };

  void prepend(Tail& tail, std::string_view bytes) const;
  Tail& tail_with(std::string_view copied);

  const TokenIndex& index_;
  std::uint64_t limit_;
  std::uint64_t most_bytes_;
  /// From the closing quote on; empty if that is too long.
  Tail closing_;
  std::array<Tail, 61> tails_;
};

}  // namespace ferrule::mask
