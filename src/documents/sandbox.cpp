// The kernel enforces each limit, and each outlasts an exec.

#include "documents/sandbox.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <system_error>

#include "documents/conversion.h"

namespace ferrule::documents {
namespace {

constexpr rlim_t max_memory_bytes = rlim_t{2} << 30;

rlim_t mapped_bytes() {
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  return pages * static_cast<rlim_t>(getpagesize());
}

void lower_limit(decltype(RLIMIT_AS) resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, value);
  setrlimit(resource, &limit);
}

void set_limits(unsigned seconds, rlim_t memory_bytes) {
  // The host program may ignore or block the signals that enforce them.
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (const int number : {SIGALRM, SIGXFSZ}) std::signal(number, SIG_DFL);
  alarm(seconds);
  lower_limit(RLIMIT_FSIZE, max_document_bytes);
  lower_limit(RLIMIT_AS, memory_bytes);
  lower_limit(RLIMIT_CORE, 0);
}

[[noreturn]] void fail_with_signal(int number, const SandboxOptions& options) {
  if (number == SIGXFSZ) throw ConversionError::too_long(max_document_bytes);
  if (number == SIGALRM) {
    throw ConversionError("took " + options.name + " longer than the limit of " +
                          std::to_string(options.max_seconds) + " s");
  }
  throw ConversionError("made " + options.name + " crash or pass its limit of 2 GiB (signal " +
                        std::to_string(number) + ")");
}

}  // namespace

base::ChildResult run_in_sandbox(const std::function<int()>& work, const SandboxOptions& options) {
  const rlim_t inherited_bytes = mapped_bytes();
  const auto limited = [&] {
    set_limits(options.max_seconds, inherited_bytes + max_memory_bytes);
    return work();
  };
  try {
    base::ChildResult result = base::run_in_child(limited, {.input = options.input});
    if (result.signal != 0) fail_with_signal(result.signal, options);
    return result;
  } catch (const std::system_error& error) {
    throw ConversionError("could not be converted: " + error.code().message());
  }
}

int become_converter(const char* const* words) {
  lower_limit(RLIMIT_AS, max_memory_bytes);
  return base::become_program(words);
}

}  // namespace ferrule::documents
