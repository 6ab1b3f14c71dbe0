#pragma once

#include <condition_variable>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "apps/server/catalog.h"
#include "apps/server/mailbox.h"
#include "model/decode/decoder.h"

namespace ferrule::server {

/// The thread that runs the models. An adapter applies to a whole batch, so each model has its own
/// decoder, and those with work take turns.
class Engine {
 public:
  Engine(const std::vector<ServedModel>& models, model::DecoderOptions options);

  struct Choice {
    std::unique_ptr<model::Generator> generator;
    model::Sharing sharing;
  };
  struct Submission {
    std::size_t model;
    std::vector<Choice> choices;
    std::shared_ptr<Mailbox> mailbox;
  };

  void submit(Submission submission);
  /// For each model, as of its last batch.
  [[nodiscard]] std::vector<model::DecoderCounters> counters() const;

 private:
  struct Address {
    std::shared_ptr<Mailbox> mailbox;
    std::size_t choice;
  };
  struct Lane {
    model::Model model;
    model::Decoder decoder;
    std::map<model::RequestId, Address> open{};
  };

  void run(const std::stop_token& stop);
  void step(Lane& lane);

  model::DecoderOptions options_;
  std::vector<Lane> lanes_;
  mutable std::mutex mutex_;
  std::condition_variable_any arrival_;
  std::vector<Submission> arrived_;
  std::vector<model::DecoderCounters> counters_;
  /// Last, so that it ends first.
  std::jthread thread_;
};

}  // namespace ferrule::server
