// The child's streams are files in memory, so nothing blocks and the parent only waits.

#include "base/child_process.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

namespace ferrule::base {
namespace {

[[noreturn]] void fail_with_errno() {
  throw std::system_error(errno, std::generic_category(), "cannot run a child process");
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

/// An exception must not unwind into the child's copy of its parent's work.
[[noreturn]] void finish(const std::function<int()>& work) noexcept { _exit(work()); }

}  // namespace

ChildResult run_in_child(const std::function<int()>& work, const ChildStreams& streams) {
  const MemoryFile input;
  const MemoryFile output;
  const MemoryFile errors;
  input.fill(streams.input);
  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A parent that is already dead sends no signal.
    if (getppid() != parent || dup2(input.descriptor(), STDIN_FILENO) < 0 ||
        dup2(output.descriptor(), STDOUT_FILENO) < 0 ||
        (!streams.shares_errors && dup2(errors.descriptor(), STDERR_FILENO) < 0)) {
      std::abort();
    }
    finish(work);
  }
  int status = 0;
  if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) fail_with_errno();
  return {.status = WEXITSTATUS(status),
          .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          .output = output.content(),
          .errors = errors.content()};
}

void write_output(std::string_view bytes) {
  if (!write_all(STDOUT_FILENO, bytes)) std::abort();
}

int become_program(const char* const* words) {
  execvp(words[0], const_cast<char* const*>(words));
  return not_installed;
}

}  // namespace ferrule::base
