// Work is counted in while its thread has the GIL, and out before it asks for the GIL again. Python
// forks with the GIL, so then the count can only fall.

#include "without_gil.h"

#ifndef _WIN32
#include <pthread.h>
#endif

#include <atomic>
#include <chrono>
#include <thread>

namespace ferrule::python {
namespace {

std::atomic<int> working = 0;

PyThreadState* start_work() {
  ++working;
  return PyEval_SaveThread();
}

[[maybe_unused]] void wait_for_work() {
  // Ferrule's own forks come without the GIL, and start another program.
  if (Py_IsInitialized() == 0 || PyGILState_Check() == 0) return;
  while (working > 0) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

}  // namespace

WorkWithoutGil::WorkWithoutGil() : thread_(start_work()) {}

WorkWithoutGil::~WorkWithoutGil() {
  --working;
  PyEval_RestoreThread(thread_);
}

void make_forks_wait_for_work() {
#ifndef _WIN32  // Windows has no fork.
  pthread_atfork(wait_for_work, nullptr, nullptr);
#endif
}

}  // namespace ferrule::python
