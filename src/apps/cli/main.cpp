#include <sys/auxv.h>
#include <unistd.h>

#include <bit>
#include <csignal>
#include <cstdlib>
#include <string_view>

#include "apps/cli/command_line.h"

namespace {

/// By default an OpenMP thread spins for milliseconds at each of a token's hundreds of barriers,
/// which is ruinous once another program holds the core of the thread that it waits for. OpenMP
/// reads its settings before `main`, so they take a restart. If that fails, the default stays.
void restart_with_short_spins(char** argv) {
  constexpr const char* short_spins = "1000";
  const char* spins = std::getenv("GOMP_SPINCOUNT");
  if (spins != nullptr && std::string_view(spins) == short_spins) {
    // Children must not inherit it: torch's threads would fall asleep between operations.
    unsetenv("GOMP_SPINCOUNT");
  } else if (spins == nullptr && std::getenv("OMP_WAIT_POLICY") == nullptr &&
             setenv("GOMP_SPINCOUNT", short_spins, 0) == 0) {
    execv(std::bit_cast<const char*>(getauxval(AT_EXECFN)), argv);
  }
}

}  // namespace

int main(int argc, char** argv) {
  restart_with_short_spins(argv);
  // A closed pipe or a file size limit should be a failed write with a message, not a signal.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(ferrule::cli::run_command_line(argc, argv));
}
