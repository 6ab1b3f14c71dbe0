#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ferrule::schema {

/// The suffixes of a text in sorted order, made in linear time. The text must outlive it.
class SuffixArray {
 public:
  explicit SuffixArray(std::u32string_view text);

  /// Where each suffix starts.
  [[nodiscard]] std::span<const std::uint32_t> starts() const { return starts_; }
  /// How many characters the suffix from `start` has in common with the one sorted before it.
  [[nodiscard]] std::uint32_t shared(std::uint32_t start) const { return shared_[start]; }
  [[nodiscard]] bool contains(std::u32string_view piece) const;

 private:
  std::u32string_view text_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> shared_;
};

}  // namespace ferrule::schema
