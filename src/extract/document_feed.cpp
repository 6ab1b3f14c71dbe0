#include "extract/document_feed.h"

#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

namespace ferrule::extract {
namespace {

constexpr std::chrono::milliseconds patience{100};

}  // namespace

struct DocumentFeed::State {
  std::mutex mutex;
  std::condition_variable changed;
  std::optional<documents::Document> ready;
  std::exception_ptr failure;
  bool ended = false;
  bool abandoned = false;

  [[nodiscard]] bool has_news() const { return ready || ended; }

  void pump(documents::Reader& reader) {
    std::exception_ptr thrown;
    try {
      while (std::optional<documents::Document> document = reader.next()) {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return !ready || abandoned; });
        if (abandoned) break;
        ready = std::move(document);
        changed.notify_all();
      }
    } catch (...) {
      thrown = std::current_exception();
    }
    const std::lock_guard lock(mutex);
    failure = thrown;
    ended = true;
    changed.notify_all();
  }
};

DocumentFeed::DocumentFeed(std::unique_ptr<documents::Reader> reader)
    : state_(std::make_shared<State>()) {
  // A blocked read cannot be interrupted, so the thread owns all that it uses and is not joined.
  std::thread([state = state_, source = std::move(reader)] { state->pump(*source); }).detach();
}

DocumentFeed::~DocumentFeed() {
  const std::lock_guard lock(state_->mutex);
  state_->abandoned = true;
  state_->changed.notify_all();
}

bool DocumentFeed::wait() {
  std::unique_lock lock(state_->mutex);
  state_->changed.wait(lock, [this] { return state_->has_news(); });
  if (state_->failure && !state_->ready) std::rethrow_exception(state_->failure);
  return state_->ready.has_value();
}

std::optional<documents::Document> DocumentFeed::peek() {
  const std::lock_guard lock(state_->mutex);
  return state_->ready;
}

std::optional<documents::Document> DocumentFeed::take() {
  std::unique_lock lock(state_->mutex);
  if (!stalled_) state_->changed.wait_for(lock, patience, [this] { return state_->has_news(); });
  stalled_ = !state_->ready;
  state_->changed.notify_all();
  return std::exchange(state_->ready, std::nullopt);
}

}  // namespace ferrule::extract
