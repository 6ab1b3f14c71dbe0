#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <utility>
#include <variant>
#include <vector>

#include "model/chat/passage.h"
#include "model/request.h"

namespace ferrule::server {

/// Carries one request's output from the engine to its connection. Posting never waits for the
/// reader, so a slow client holds up no one; the budget bounds what can pile up.
class Mailbox {
 public:
  /// A choice's last letter is its result.
  struct Letter {
    std::size_t choice;
    std::variant<chat::Piece, model::Result> content;
  };

  void post(Letter letter) {
    {
      const std::lock_guard lock(mutex_);
      letters_.push_back(std::move(letter));
    }
    arrival_.notify_one();
  }

  /// All that there is, or nothing if none comes in time.
  std::vector<Letter> take(std::chrono::milliseconds wait) {
    std::unique_lock lock(mutex_);
    arrival_.wait_for(lock, wait, [&] { return !letters_.empty(); });
    return std::exchange(letters_, {});
  }

  /// Tells the engine to drop whatever is left of the request.
  void abandon() { is_abandoned_ = true; }
  [[nodiscard]] bool is_abandoned() const { return is_abandoned_; }

 private:
  std::mutex mutex_;
  std::condition_variable arrival_;
  std::vector<Letter> letters_;
  std::atomic<bool> is_abandoned_ = false;
};

}  // namespace ferrule::server
