#pragma once

#include <nanobind/nanobind.h>

namespace ferrule::python {

/// Lets other Python threads run during work that ends by itself. A fork waits for that work, since
/// a lock that it held would stay locked in the child for ever.
class WorkWithoutGil {
 public:
  WorkWithoutGil();
  WorkWithoutGil(const WorkWithoutGil&) = delete;
  WorkWithoutGil& operator=(const WorkWithoutGil&) = delete;
  ~WorkWithoutGil();

 private:
  PyThreadState* thread_;
};

using WithoutGil = nanobind::call_guard<WorkWithoutGil>;

/// Call it once.
void make_forks_wait_for_work();

}  // namespace ferrule::python
