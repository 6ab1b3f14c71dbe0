#include "apps/cli/progress.h"

#include <unistd.h>

#include <cmath>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <utility>

namespace ferrule::cli {
namespace {

constexpr Seconds terminal_interval{0.2};
constexpr Seconds log_interval{10};
constexpr const char* erase_line = "\r\x1b[K";

std::string describe(const extract::JobProgress& job, std::optional<std::size_t> total,
                     Seconds elapsed) {
  std::ostringstream line;
  line << job.done << (total ? " of " + std::to_string(*total) : "") << " documents";
  if (job.answered == 0) return line.str();

  // A batch's documents end at about the same time. Counting each running one as half done keeps
  // the first estimate from being many times too long.
  const double begun = static_cast<double>(job.running) / 2;
  const double rate = (static_cast<double>(job.answered) + begun) / elapsed.count();
  line << ", " << std::fixed << std::setprecision(2) << rate << " a second";
  if (total && *total > job.done) {
    const double left = static_cast<double>(*total - job.done) - begun;
    line << ", about " << format_duration(Seconds(std::max(1.0, left / rate))) << " left";
  }
  return line.str();
}

}  // namespace

void Progress::update(const extract::JobProgress& job, Seconds elapsed) {
  const bool first_estimate = job.answered > 0 && !std::exchange(has_estimated_, true);
  const bool erased = options_.terminal && !on_screen_;
  const Seconds interval = options_.terminal ? terminal_interval : log_interval;
  if (last_shown_ && elapsed - *last_shown_ < interval && !first_estimate && !erased) return;

  last_shown_ = elapsed;
  on_screen_ = options_.terminal;
  const std::string line = describe(job, options_.total, elapsed);
  out_ << (options_.terminal ? erase_line + line : line + '\n') << std::flush;
}

void Progress::clear() {
  if (std::exchange(on_screen_, false)) out_ << erase_line << std::flush;
}

TimedProgress::TimedProgress(std::optional<std::size_t> total)
    : progress_(std::cerr, {.total = total, .terminal = isatty(STDERR_FILENO) != 0}) {}

std::string format_duration(Seconds duration) {
  using std::to_string;
  const long long seconds = std::llround(duration.count());
  if (seconds < 60) return to_string(seconds) + " s";
  if (seconds < 3600) return to_string(seconds / 60) + " min " + to_string(seconds % 60) + " s";
  return to_string(seconds / 3600) + " h " + to_string(seconds / 60 % 60) + " min";
}

}  // namespace ferrule::cli
