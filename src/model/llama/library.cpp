#include "model/llama/library.h"

#include <common.h>
#include <dlfcn.h>
#include <ggml-backend.h>
#include <llama.h>
#include <log.h>
#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <mutex>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "model/errors.h"

namespace ferrule::model {
namespace {

/// From the OpenMP that the CPU back end runs on, if any. A wheel brings one, but torch's takes its
/// place if it loads before the back end does.
std::atomic<int (*)(int kind)> pause_openmp = nullptr;

thread_local std::string* first_error = nullptr;
thread_local bool assertions_throw = false;

void keep_first_error(ggml_log_level level, const char* text, void* /*unused*/) {
  if (level == GGML_LOG_LEVEL_ERROR && first_error != nullptr && first_error->empty()) {
    *first_error = text;
  }
}

void on_failed_assertion(const char* message) {
  // The message starts with the path of a source file on the machine that built llama.cpp.
  const std::string_view text = message;
  const std::size_t name = text.rfind('/', text.find(':')) + 1;
  if (assertions_throw) throw std::runtime_error(std::string(text.substr(name)));
  std::cerr << "llama.cpp: " << text.substr(name) << '\n';
}

/// llama.cpp's default is to search the program's folder and the working directory.
std::filesystem::path library_folder() {
  Dl_info library{};
  // The string lies in the library itself, whereas a function's address may be a stub of ours.
  dladdr(ggml_version(), &library);
  return std::filesystem::absolute(library.dli_fname).parent_path();
}

}  // namespace

void start_llama() {
  static std::once_flag once;
  static pid_t gpu_owner = 0;
  std::call_once(once, [] {
    llama_log_set(keep_first_error, nullptr);
    common_log_set_verbosity_thold(LOG_LEVEL_OUTPUT);
    ggml_set_abort_callback(on_failed_assertion);
    const std::filesystem::path folder = library_folder();
    ggml_backend_load_all_from_path(folder.c_str());
    if (ggml_backend_dev_by_type(GGML_BACKEND_DEVICE_TYPE_CPU) == nullptr) {
      throw ModelError("no CPU back end of llama.cpp loads from " + folder.string() +
                       "; reinstall Ferrule");
    }
    pause_openmp = reinterpret_cast<int (*)(int)>(dlsym(RTLD_DEFAULT, "omp_pause_resource_all"));
    llama_backend_init();
    if (ggml_backend_dev_by_type(GGML_BACKEND_DEVICE_TYPE_GPU) != nullptr) gpu_owner = getpid();
  });
  if (gpu_owner != 0 && gpu_owner != getpid()) {
    throw ModelError(
        "a forked process cannot use its parent's GPU; start processes with "
        "multiprocessing.get_context(\"spawn\"), and load a model in each");
  }
}

void end_threads_before_forks() {
  pthread_atfork(
      [] {
        // It ends the calling thread's team, and a child inherits no other thread.
        constexpr int soft_pause = 1;
        if (const auto pause = pause_openmp.load()) pause(soft_pause);
      },
      nullptr, nullptr);
}

std::size_t usable_cores() {
  // ggml's threads spin while they wait for each other, so one too many costs dearly.
  long cores = common_cpu_get_num_math();
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = std::min<long>(cores, CPU_COUNT(&allowed));
  }
  long quota = 0;
  long period = 0;
  if (std::ifstream limit("/sys/fs/cgroup/cpu.max"); limit >> quota >> period && period > 0) {
    cores = std::min(cores, quota / period);
  }
  return static_cast<std::size_t>(std::max(cores, 1L));
}

FailureLog::FailureLog() : outer_(std::exchange(first_error, &first_error_)) {}

FailureLog::~FailureLog() { first_error = outer_; }

std::string FailureLog::reason() const {
  std::string_view line = first_error_;
  line = line.substr(0, line.find('\n'));
  if (const std::size_t colon = line.find(": "); colon < line.find(' ')) {
    line.remove_prefix(colon + 2);
  }
  constexpr std::string_view preface = "error loading model: ";
  if (line.starts_with(preface)) line.remove_prefix(preface.size());
  // A damaged file can put any bytes in a name that the message quotes.
  std::string printable(line.empty() ? "llama.cpp gives no reason" : line.substr(0, 300));
  std::ranges::replace_if(printable, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
  return printable;
}

AssertionsThrow::AssertionsThrow() : outer_(std::exchange(assertions_throw, true)) {}

AssertionsThrow::~AssertionsThrow() { assertions_throw = outer_; }

}  // namespace ferrule::model
