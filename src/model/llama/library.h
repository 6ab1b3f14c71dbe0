#pragma once

#include <cstddef>
#include <string>

namespace ferrule::model {

/// Starts llama.cpp, once: silences its log and loads the back ends that suit this machine.
/// Throws ModelError, also in a child that was forked after the start of a GPU.
void start_llama();

/// Lets a forked child compute. It has none of the threads that OpenMP keeps between batches, and
/// would wait for them for ever. Call it once.
void end_threads_before_forks();

/// How many threads to compute with: physical cores, within this process's affinity and quota.
std::size_t usable_cores();

/// While one lives, it keeps the first error that llama.cpp logs on this thread.
class FailureLog {
 public:
  FailureLog();
  FailureLog(const FailureLog&) = delete;
  FailureLog& operator=(const FailureLog&) = delete;
  ~FailureLog();

  /// One line, without the name of llama.cpp's function.
  [[nodiscard]] std::string reason() const;

 private:
  std::string first_error_;
  std::string* outer_;
};

/// While one lives, a failed assertion on this thread throws std::runtime_error, where llama.cpp
/// would abort. It asserts on what it reads from a file. Not for use around computation, whose
/// worker threads cannot unwind.
class AssertionsThrow {
 public:
  AssertionsThrow();
  AssertionsThrow(const AssertionsThrow&) = delete;
  AssertionsThrow& operator=(const AssertionsThrow&) = delete;
  ~AssertionsThrow();

 private:
  bool outer_;
};

}  // namespace ferrule::model
