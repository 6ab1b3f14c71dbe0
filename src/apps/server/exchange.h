#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "apps/server/admission.h"
#include "apps/server/cache_scope.h"
#include "apps/server/engine.h"
#include "apps/server/metrics.h"

namespace ferrule::server {

/// Thrown where it is noticed that a request's client has gone.
struct ClientLeft : std::exception {};

/// One request's stay in the server, from its admission on. Its end frees all that it holds.
class Exchange {
 public:
  /// Throws ApiError if there is no place for it. `key` is the index of the client's API key.
  Exchange(Admission& admission, Engine& engine, Metrics& metrics, std::size_t key,
           std::function<bool()> client_has_left);
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange();

  /// Throws ApiError if there are no places for so many.
  void expect_choices(std::size_t count) { ticket_.widen(count); }
  /// Throws ClientLeft.
  void check_wanted() const;

  [[nodiscard]] CacheScope cache_scope(std::string_view salt) const { return {key_, salt}; }
  [[nodiscard]] chat::Sink sink_for(std::size_t choice) const;
  /// Each run of `choices_per_prompt` choices shares a prompt.
  void start(std::size_t model, std::vector<Engine::Choice> choices,
             std::size_t choices_per_prompt);

  [[nodiscard]] bool is_done() const { return open_choices_ == 0; }
  /// What has arrived, after a short wait at most. Throws ClientLeft, or ApiError if the model
  /// fails.
  std::vector<Mailbox::Letter> receive();
  [[nodiscard]] const Usage& usage() const { return usage_; }

  /// For a reply that is made of several results in turn. Throws as `receive` does.
  model::Result ask(std::size_t model, Engine::Choice choice);
  /// Call it once such a reply is whole.
  void count_reply();

 private:
  std::vector<Mailbox::Letter> take_letters();
  void count(std::size_t choice, const model::Result& result);

  Admission::Ticket ticket_;
  Engine& engine_;
  Metrics& metrics_;
  std::size_t key_;
  std::function<bool()> client_has_left_;
  std::chrono::steady_clock::time_point arrival_ = std::chrono::steady_clock::now();
  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
  std::size_t open_choices_ = 0;
  std::size_t choices_per_prompt_ = 1;
  std::size_t cut_short_ = 0;
  bool has_output_ = false;
  bool has_failed_ = false;
  Usage usage_;
};

}  // namespace ferrule::server
