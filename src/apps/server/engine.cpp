#include "apps/server/engine.h"

#include <algorithm>
#include <utility>

namespace ferrule::server {

Engine::Engine(const std::vector<ServedModel>& models, model::DecoderOptions options)
    : options_(options), counters_(models.size()) {
  options_.isolate_requests = true;
  for (const ServedModel& served : models)
    lanes_.push_back({served.model, model::Decoder(served.model, options_)});
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Engine::submit(Submission submission) {
  {
    const std::lock_guard lock(mutex_);
    arrived_.push_back(std::move(submission));
  }
  arrival_.notify_one();
}

std::vector<model::DecoderCounters> Engine::counters() const {
  const std::lock_guard lock(mutex_);
  return counters_;
}

void Engine::run(const std::stop_token& stop) {
  const auto is_busy = [](const Lane& lane) { return !lane.decoder.is_idle(); };
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    std::ranges::transform(lanes_, counters_.begin(),
                           [](const Lane& lane) { return lane.decoder.counters(); });
    arrival_.wait(lock, stop,
                  [&] { return !arrived_.empty() || std::ranges::any_of(lanes_, is_busy); });
    std::vector<Submission> arrived = std::exchange(arrived_, {});
    lock.unlock();

    for (auto& [model, choices, mailbox] : arrived) {
      Lane& lane = lanes_[model];
      for (std::size_t choice = 0; choice < choices.size(); ++choice) {
        auto& [generator, sharing] = choices[choice];
        lane.open[lane.decoder.submit(std::move(generator), std::move(sharing))] = {mailbox,
                                                                                    choice};
      }
    }
    for (Lane& lane : lanes_) {
      if (is_busy(lane)) step(lane);
    }
  }
}

void Engine::step(Lane& lane) {
  std::erase_if(lane.open, [&](const auto& request) {
    const bool is_abandoned = request.second.mailbox->is_abandoned();
    if (is_abandoned) lane.decoder.cancel(request.first);
    return is_abandoned;
  });
  try {
    for (model::Result& result : lane.decoder.step()) {
      const Address address = lane.open.extract(result.id).mapped();
      address.mailbox->post({address.choice, std::move(result)});
    }
  } catch (const std::exception& error) {
    // The context may be in any state, so later requests get a new one.
    lane.decoder = model::Decoder(lane.model, options_);
    for (const auto& [id, address] : std::exchange(lane.open, {})) {
      address.mailbox->post({address.choice, model::Result{.error = error.what()}});
    }
  }
}

}  // namespace ferrule::server
