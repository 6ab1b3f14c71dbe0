#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace ferrule::base {

/// Random choices that are the same everywhere, which the standard's distributions are not.
class Seeded {
 public:
  /// Each `subject` has its own sequence, so one choice does not shift the others.
  explicit Seeded(std::uint64_t seed, std::string_view subject = {})
      : engine_(engine_for(seed, subject)) {}

  std::size_t below(std::size_t count) { return engine_() % count; }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static std::mt19937_64 engine_for(std::uint64_t seed, std::string_view subject) {
    constexpr std::uint64_t fnv_prime = 0x100000001b3;
    for (const unsigned char byte : subject) seed = (seed ^ byte) * fnv_prime + 1;
    return std::mt19937_64(seed);
  }

  std::mt19937_64 engine_;
};

}  // namespace ferrule::base
