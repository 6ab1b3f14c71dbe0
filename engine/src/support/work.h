#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <stdexcept>

namespace ferrule::support {

/// A count or length with no limit, or a cost that cannot be met.
constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();

/// Finite sums stop growing here, so that they never overflow or turn into `unbounded`.
constexpr std::uint64_t enormous = std::uint64_t{1} << 62;

constexpr std::uint64_t add(std::uint64_t a, std::uint64_t b) {
  if (a == unbounded || b == unbounded) return unbounded;
  return a + b < enormous ? a + b : enormous;
}

constexpr std::uint64_t times(std::uint64_t count, std::uint64_t each) {
  if (count == 0) return 0;
  if (each == unbounded) return unbounded;
  return each < enormous / count ? count * each : enormous;
}

/// Something that cannot be done exactly. Whoever knows the keyword turns it into a SchemaError.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Bounds the time and memory of a compilation by counting, so that a schema gets the same answer
/// on every machine. A unit is roughly a word of memory or a few nanoseconds.
class Work {
 public:
  using Watcher = std::function<void(std::uint64_t units)>;

  /// `watcher` must outlive this.
  explicit Work(std::uint64_t limit, const Watcher* watcher = nullptr)
      : limit_(limit), watcher_(watcher), next_check_(std::min(limit, report_interval)) {}

  void spend(std::uint64_t units) {
    spent_ = add(spent_, units);
    if (spent_ > next_check_) check();
  }

  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  /// For a step that has a limit of its own, and the same watcher.
  [[nodiscard]] Work part(std::uint64_t limit) const { return Work(limit, watcher_); }

 private:
  static constexpr std::uint64_t report_interval = 1 << 16;

  void check() {
    if (spent_ > limit_) throw Refusal("enforcing it exactly takes too much work");
    if (watcher_ != nullptr && *watcher_) (*watcher_)(spent_ - reported_);
    reported_ = spent_;
    next_check_ = std::min(limit_, spent_ + report_interval);
  }

  std::uint64_t limit_;
  const Watcher* watcher_;
  std::uint64_t next_check_;
  std::uint64_t spent_ = 0;
  std::uint64_t reported_ = 0;
};

}  // namespace ferrule::support
