#pragma once

// A parser that crashes, hangs or swells on one document must not end the whole job.

#include <functional>
#include <string>
#include <string_view>

namespace ferrule::documents {

struct ChildOptions {
  /// For messages, such as "pdftotext".
  std::string name;
  /// Its standard input.
  std::string_view input{};
  unsigned max_seconds;
};

struct ChildResult {
  int status = 0;
  std::string output{};
  std::string errors{};
};

/// Runs `work`, which returns the exit status, in a fork that dies with this process. Another
/// thread may have held any lock at the fork but malloc's, so `work` must take no other.
/// Throws ConversionError if the child crashes, runs out of time or of 2 GiB of memory, or writes
/// more than `max_document_bytes`.
ChildResult run_in_child(const std::function<int()>& work, const ChildOptions& options);

/// For `work`: writes to the child's output.
void write_output(std::string_view bytes);

inline constexpr int not_installed = 127;

/// For `work`: becomes the program on the PATH, or returns `not_installed`. A null ends `words`.
int become_program(const char* const* words);

}  // namespace ferrule::documents
