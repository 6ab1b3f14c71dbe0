#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace ferrule::base {

struct ChildStreams {
  std::string_view input{};
  /// Whether its errors go to this process's own, and not into the result.
  bool shares_errors = false;
};

struct ChildResult {
  int status = 0;
  /// The one that killed it, if any.
  int signal = 0;
  std::string output{};
  std::string errors{};
};

/// Runs `work`, which returns the exit status, in a fork that dies with this process. Another
/// thread may have held any lock at the fork but malloc's, so `work` must take no other. Throws
/// std::system_error.
ChildResult run_in_child(const std::function<int()>& work, const ChildStreams& streams);

/// For `work`: writes to the child's output.
void write_output(std::string_view bytes);

inline constexpr int not_installed = 127;

/// For `work`: becomes the program on the PATH, or returns `not_installed`. A null ends `words`.
int become_program(const char* const* words);

}  // namespace ferrule::base
