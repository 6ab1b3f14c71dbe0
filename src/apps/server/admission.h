#pragma once

#include <condition_variable>
#include <cstddef>
#include <mutex>

namespace ferrule::server {

/// Counts the sequences that are being prepared, queued or run, and refuses any beyond a limit.
class Admission {
 public:
  explicit Admission(std::size_t capacity) : capacity_(capacity) {}

  /// Holds a request's places while it lives.
  class Ticket {
   public:
    /// Takes one place. Throws ApiError if there is none, or if the admission is closed.
    explicit Ticket(Admission& admission);
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket();

    /// Takes more, to make `places` in all. Throws ApiError.
    void widen(std::size_t places);

   private:
    Admission& admission_;
    std::size_t places_ = 1;
  };

  /// Refuses new tickets, and waits for the others to end.
  void drain();
  /// Throws ApiError once `drain` has been called.
  void check_open() const;

 private:
  void take(std::size_t places);

  std::size_t capacity_;
  mutable std::mutex mutex_;
  std::condition_variable departure_;
  std::size_t taken_ = 0;
  bool is_closed_ = false;
};

}  // namespace ferrule::server
