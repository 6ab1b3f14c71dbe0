#include "model/python_child.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "model/errors.h"

namespace ferrule::model {
namespace {

constexpr int not_started = 127;
/// A child that exits with this status has printed its reason in place of a reply.
constexpr int refused = 3;

struct ChildOutcome {
  /// As a shell gives it: 128 plus a signal that killed it.
  int status = 0;
  std::string output;
};

/// Other threads may have held locks at the fork, so this allocates nothing.
[[noreturn]] void become_child(char* const* argv, int output, pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // The parent may have died before the line above took effect.
  if (getppid() == parent && dup2(output, STDOUT_FILENO) >= 0 &&
      dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) >= 0) {
    execvp(argv[0], argv);
  }
  _exit(not_started);
}

std::string read_to_end(int input) {
  std::string text;
  std::array<char, 4096> buffer{};
  while (true) {
    const ssize_t count = TEMP_FAILURE_RETRY(read(input, buffer.data(), buffer.size()));
    if (count <= 0) return text;
    text.append(buffer.data(), count);
  }
}

ChildOutcome run_python_module(const std::string& python, const std::string& module,
                               const std::vector<std::string>& arguments) {
  // -P keeps files in the working directory from being imported.
  std::vector<std::string> words{python, "-P", "-m", module};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

  std::array<int, 2> pipe{};
  if (pipe2(pipe.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start " + python);
  }
  const pid_t parent = getpid();
  const pid_t child = fork();
  if (child == 0) become_child(argv.data(), pipe[1], parent);
  const int fork_error = errno;
  close(pipe[1]);
  ChildOutcome outcome{.output = read_to_end(pipe[0])};
  close(pipe[0]);
  if (child < 0) {
    throw std::system_error(fork_error, std::generic_category(), "cannot start " + python);
  }

  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  outcome.status = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  return outcome;
}

std::string python_of(const PythonCall& call) {
  if (!call.python.empty()) return call.python;
  const char* installed = std::getenv("FERRULE_PYTHON");
  return installed != nullptr ? installed : "python3";
}

}  // namespace

std::string call_python(const PythonCall& call) {
  const std::string python = python_of(call);
  const ChildOutcome child = run_python_module(python, call.module, call.arguments);
  if (child.status == 0) return child.output;
  if (child.status == refused) throw ModelError(child.output);
  throw ModelError("cannot " + call.purpose + ": `" + python + " -m " + call.module +
                   "` ended with status " + std::to_string(child.status) +
                   (child.status > 128 ? "; it was killed, perhaps for lack of memory"
                                       : "; this needs Ferrule's Python package"));
}

}  // namespace ferrule::model
