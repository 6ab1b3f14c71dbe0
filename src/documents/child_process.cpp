// The child's three streams are files in memory, so nothing blocks and the parent only waits. The
// kernel enforces each limit, and each outlasts an exec.

#include "documents/child_process.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "documents/conversion.h"

namespace ferrule::documents {
namespace {

constexpr rlim_t max_memory_bytes = rlim_t{2} << 30;

[[noreturn]] void fail_with_errno() {
  const std::string reason = std::generic_category().message(errno);
  throw ConversionError("could not be converted: " + reason);
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size()));
    if (count <= 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

class MemoryFile {
 public:
  MemoryFile() : descriptor_(memfd_create("ferrule", MFD_CLOEXEC)) {
    if (descriptor_ < 0) fail_with_errno();
  }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() { close(descriptor_); }

  [[nodiscard]] int descriptor() const { return descriptor_; }

  void fill(std::string_view bytes) const {
    if (!write_all(descriptor_, bytes) || lseek(descriptor_, 0, SEEK_SET) != 0) fail_with_errno();
  }

  [[nodiscard]] std::string content() const {
    const off_t size = lseek(descriptor_, 0, SEEK_END);
    if (size < 0) fail_with_errno();
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (pread(descriptor_, bytes.data(), bytes.size(), 0) != size) fail_with_errno();
    return bytes;
  }

 private:
  int descriptor_;
};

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

/// An exception must not unwind into the child's copy of its parent's work.
[[noreturn]] void finish(const std::function<int()>& work) noexcept { _exit(work()); }

[[noreturn]] void fail_with_signal(int number, const ChildOptions& options) {
  if (number == SIGXFSZ) throw ConversionError::too_long(max_document_bytes);
  if (number == SIGALRM) {
    throw ConversionError("took " + options.name + " longer than the limit of " +
                          std::to_string(options.max_seconds) + " s");
  }
  throw ConversionError("made " + options.name + " crash or pass its limit of 2 GiB (signal " +
                        std::to_string(number) + ")");
}

}  // namespace

ChildResult run_in_child(const std::function<int()>& work, const ChildOptions& options) {
  const MemoryFile input;
  const MemoryFile output;
  const MemoryFile errors;
  input.fill(options.input);
  const rlim_t inherited_bytes = mapped_bytes();
  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A parent that is already dead sends no signal.
    if (getppid() != parent || dup2(input.descriptor(), STDIN_FILENO) < 0 ||
        dup2(output.descriptor(), STDOUT_FILENO) < 0 ||
        dup2(errors.descriptor(), STDERR_FILENO) < 0) {
      std::abort();
    }
    set_limits(options.max_seconds, inherited_bytes + max_memory_bytes);
    finish(work);
  }
  int status = 0;
  if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) fail_with_errno();
  if (WIFSIGNALED(status)) fail_with_signal(WTERMSIG(status), options);
  return {.status = WEXITSTATUS(status), .output = output.content(), .errors = errors.content()};
}

void write_output(std::string_view bytes) {
  if (!write_all(STDOUT_FILENO, bytes)) std::abort();
}

int become_program(const char* const* words) {
  lower_limit(RLIMIT_AS, max_memory_bytes);
  execvp(words[0], const_cast<char* const*>(words));
  return not_installed;
}

}  // namespace ferrule::documents
