#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <map>
#include <mutex>
#include <ostream>
#include <span>
#include <string>
#include <utility>

#include "apps/server/catalog.h"
#include "apps/server/replies/reply_format.h"
#include "model/decode/decoder.h"

namespace ferrule::server {

/// What Prometheus scrapes. No label comes from a request. Thread-safe.
class Metrics {
 public:
  using Seconds = std::chrono::duration<double>;

  void count_response(const std::string& route, int status);
  void count_disconnect();
  void count_first_token(Seconds wait);
  void count_reply(const Usage& usage, std::size_t choices_cut_short, Seconds duration);

  /// `decoders` are those of `models`.
  [[nodiscard]] std::string render(std::span<const ServedModel> models,
                                   std::span<const model::DecoderCounters> decoders) const;

 private:
  struct Histogram {
    static constexpr std::array bounds{0.025, 0.05, 0.1,  0.25, 0.5,  1.0,
                                       2.5,   5.0,  10.0, 25.0, 60.0, 150.0};

    /// How many were within each bound.
    std::array<std::size_t, bounds.size()> within{};
    std::size_t count = 0;
    double sum = 0;

    void add(Seconds time);
    void render(std::ostream& out, const char* name, const char* help) const;
  };

  mutable std::mutex mutex_;
  std::map<std::pair<std::string, int>, std::size_t> responses_;
  std::size_t disconnects_ = 0;
  std::size_t cut_short_ = 0;
  Usage usage_;
  Histogram first_token_;
  Histogram duration_;
};

}  // namespace ferrule::server
