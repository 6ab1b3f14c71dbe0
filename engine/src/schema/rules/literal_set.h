#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ferrule::schema {

/// A finite set of strings with one spelling each, sorted by spelling. The strings that share a
/// beginning are then a range, so the list serves as a trie.
class LiteralSet {
 public:
  struct Literal {
    /// From after the opening quote up to and including the closing one.
    std::string spelling;
    std::string text;
    /// Its index in the list that the set was made from.
    std::uint32_t source;
  };

  explicit LiteralSet(std::span<const std::string_view> texts);

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(literals_.size()); }
  const Literal& operator[](std::uint32_t index) const { return literals_[index]; }
  /// Where the text with that index in the original list now is.
  [[nodiscard]] std::uint32_t place_of(std::uint32_t source) const { return places_[source]; }
  /// The length of the shortest, with both quotes.
  [[nodiscard]] std::uint64_t cost() const { return cost_; }

  /// In a range that agrees on `depth` bytes, the first whose next byte is at least `byte`.
  [[nodiscard]] std::uint32_t first_from(std::uint32_t begin, std::uint32_t end, std::size_t depth,
                                         unsigned byte) const {
    while (begin < end) {
      const std::uint32_t middle = begin + (end - begin) / 2;
      if (static_cast<unsigned char>(literals_[middle].spelling[depth]) < byte) {
        begin = middle + 1;
      } else {
        end = middle;
      }
    }
    return begin;
  }

 private:
  std::vector<Literal> literals_;
  std::vector<std::uint32_t> places_;
  std::uint64_t cost_;
};

}  // namespace ferrule::schema
