#include "model/python_child.h"

#include <cstdlib>

#include "base/child_process.h"
#include "model/errors.h"

namespace ferrule::model {
namespace {

/// A child that exits with this status has printed its reason in place of a reply.
constexpr int refused = 3;

std::string python_of(const PythonCall& call) {
  if (!call.python.empty()) return call.python;
  const char* installed = std::getenv("FERRULE_PYTHON");
  return installed != nullptr ? installed : "python3";
}

}  // namespace

std::string call_python(const PythonCall& call) {
  const std::string python = python_of(call);
  // -P keeps files in the working directory from being imported.
  std::vector<const char*> words{python.c_str(), "-P", "-m", call.module.c_str()};
  for (const std::string& argument : call.arguments) words.push_back(argument.c_str());
  words.push_back(nullptr);
  const base::ChildResult child = base::run_in_child(
      [&] { return base::become_program(words.data()); }, {.shares_errors = true});
  // As a shell gives it.
  const int status = child.signal != 0 ? 128 + child.signal : child.status;
  if (status == 0) return child.output;
  if (status == refused) throw ModelError(child.output);
  throw ModelError("cannot " + call.purpose + ": `" + python + " -m " + call.module +
                   "` ended with status " + std::to_string(status) +
                   (status > 128 ? "; it was killed, perhaps for lack of memory"
                                 : "; this needs Ferrule's Python package"));
}

}  // namespace ferrule::model
