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

#include "base/file.h"

namespace ferrule::base {
namespace {

[[noreturn]] void fail_with_errno() {
  throw std::system_error(errno, std::generic_category(), "cannot run a child process");
}

File memory_file(std::string_view content = {}) {
  const int descriptor = memfd_create("ferrule", MFD_CLOEXEC);
  File file(descriptor < 0 ? nullptr : fdopen(descriptor, "r+"));
  if (!file || !write_all(descriptor, content) || lseek(descriptor, 0, SEEK_SET) != 0)
    fail_with_errno();
  return file;
}

std::string content_of(const File& file) {
  const off_t size = lseek(fileno(file.get()), 0, SEEK_END);
  if (size < 0) fail_with_errno();
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (pread(fileno(file.get()), bytes.data(), bytes.size(), 0) != size) fail_with_errno();
  return bytes;
}

/// An exception must not unwind into the child's copy of its parent's work.
[[noreturn]] void finish(const std::function<int()>& work) noexcept { _exit(work()); }

}  // namespace

ChildResult run_in_child(const std::function<int()>& work, const ChildStreams& streams) {
  const File input = memory_file(streams.input);
  const File output = memory_file();
  const File errors = memory_file();
  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A parent that is already dead sends no signal.
    if (getppid() != parent || dup2(fileno(input.get()), STDIN_FILENO) < 0 ||
        dup2(fileno(output.get()), STDOUT_FILENO) < 0 ||
        (!streams.shares_errors && dup2(fileno(errors.get()), STDERR_FILENO) < 0)) {
      std::abort();
    }
    finish(work);
  }
  int status = 0;
  if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) fail_with_errno();
  return {.status = WEXITSTATUS(status),
          .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
          .output = content_of(output),
          .errors = content_of(errors)};
}

void write_output(std::string_view bytes) {
  if (!write_all(STDOUT_FILENO, bytes)) std::abort();
}

int become_program(const char* const* words) {
  execvp(words[0], const_cast<char* const*>(words));
  return not_installed;
}

}  // namespace ferrule::base
