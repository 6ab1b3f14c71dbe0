#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <ostream>
#include <string>

#include "extract/pipeline.h"

namespace ferrule::cli {

using Seconds = std::chrono::duration<double>;

struct ProgressOptions {
  /// Unknown for a pipe.
  std::optional<std::size_t> total{};
  /// A terminal has one line that is redrawn. A log gets a new line now and then.
  bool terminal = false;
};

/// Shows how far an extraction is, and how long it has to go.
class Progress {
 public:
  Progress(std::ostream& out, const ProgressOptions& options) : out_(out), options_(options) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  void update(const extract::JobProgress& job, Seconds elapsed);
  /// Takes the line off a terminal until the next update, so that other output starts clean.
  void clear();

 private:
  std::ostream& out_;
  ProgressOptions options_;
  std::optional<Seconds> last_shown_;
  bool has_estimated_ = false;
  bool on_screen_ = false;
};

/// Progress on standard error, timed from its construction.
class TimedProgress {
 public:
  explicit TimedProgress(std::optional<std::size_t> total);

  void update(const extract::JobProgress& job) { progress_.update(job, elapsed()); }
  void clear() { progress_.clear(); }
  [[nodiscard]] Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

 private:
  Progress progress_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Such as "8 s", "3 min 20 s" or "2 h 5 min".
std::string format_duration(Seconds duration);

}  // namespace ferrule::cli
