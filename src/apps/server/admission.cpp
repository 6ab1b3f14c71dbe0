#include "apps/server/admission.h"

#include <string>

#include "apps/server/api_error.h"

namespace ferrule::server {
namespace {

ApiError shutting_down() {
  return {Status::unavailable, "shutting_down", "the server is shutting down"};
}

}  // namespace

Admission::Ticket::Ticket(Admission& admission) : admission_(admission) {
  const std::lock_guard lock(admission_.mutex_);
  if (admission_.is_closed_) throw shutting_down();
  admission_.take(1);
}

Admission::Ticket::~Ticket() {
  const std::lock_guard lock(admission_.mutex_);
  admission_.taken_ -= places_;
  admission_.departure_.notify_all();
}

void Admission::Ticket::widen(std::size_t places) {
  if (places > admission_.capacity_) {
    throw bad_param("n", "the request asks for " + std::to_string(places) +
                             " replies, but the server takes " +
                             std::to_string(admission_.capacity_) + " at a time");
  }
  const std::lock_guard lock(admission_.mutex_);
  admission_.take(places - places_);
  places_ = places;
}

void Admission::take(std::size_t places) {
  if (taken_ + places > capacity_) {
    throw ApiError(
        Status::too_many_requests, "queue_full",
        "the queue is full: the server takes " + std::to_string(capacity_) + " replies at a time");
  }
  taken_ += places;
}

void Admission::drain() {
  std::unique_lock lock(mutex_);
  is_closed_ = true;
  departure_.wait(lock, [&] { return taken_ == 0; });
}

void Admission::check_open() const {
  const std::lock_guard lock(mutex_);
  if (is_closed_) throw shutting_down();
}

}  // namespace ferrule::server
