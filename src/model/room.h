#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace ferrule::model {

/// How large the KV cache may become, in cells, and so which requests may run together. Beyond the
/// part that all share there may be a reserve, which long requests cannot claim.
class Room {
 public:
  struct Options {
    std::size_t shared = 0;
    /// The most that the shared part may become.
    std::size_t largest = 0;
    /// The most that it and the reserve may become together.
    std::size_t ceiling = SIZE_MAX;
    /// Whether there is a reserve.
    bool favours_short = false;
  };
  struct Demand {
    std::size_t of_short = 0;
    std::size_t of_long = 0;

    [[nodiscard]] std::size_t total() const { return of_short + of_long; }
  };

  explicit Room(const Options& options)
      : shared_(std::min({options.shared, options.largest, options.ceiling})),
        largest_(options.largest),
        ceiling_(options.ceiling),
        reserve_(options.favours_short ? shared_ / 8 : 0) {}

  [[nodiscard]] std::size_t shared() const { return shared_; }
  [[nodiscard]] std::size_t with_reserve() const { return std::min(shared_ + reserve_, ceiling_); }
  [[nodiscard]] bool is_short(std::size_t cells) const { return cells <= reserve_; }
  /// Whether a request of `cells` may start, if `demand` is its own and that of those that run.
  [[nodiscard]] bool admits(std::size_t cells, const Demand& demand) const {
    return (is_short(cells) || demand.of_long <= shared_) && demand.total() <= with_reserve();
  }

  /// Whether short requests of so many cells in all would leave room for one that waits.
  [[nodiscard]] bool lets_pass(std::size_t cells, std::size_t waiting_cells) const {
    return is_short(cells) && waiting_cells + cells <= with_reserve();
  }

  /// For a request that needs more than the shared part on its own.
  void widen_for(std::size_t cells) {
    if (cells > shared_) shared_ = std::min({std::bit_ceil(cells), largest_, ceiling_});
  }
  /// For when memory has run out.
  void stop_at(std::size_t cells) {
    shared_ = std::min(shared_, cells);
    ceiling_ = cells;
  }

 private:
  std::size_t shared_;
  std::size_t largest_;
  std::size_t ceiling_;
  std::size_t reserve_;
};

}  // namespace ferrule::model
