#pragma once

#include <string>
#include <vector>

namespace ferrule::model {

struct PythonCall {
  /// Such as `ferrule._models`.
  std::string module;
  std::vector<std::string> arguments;
  /// Completes "cannot ..." in the message for a child that dies.
  std::string purpose;
  /// A Python with the ferrule package. The default is $FERRULE_PYTHON, which the installed
  /// command sets to its own, and otherwise `python3`.
  std::string python{};
};

/// Runs one of Ferrule's Python modules to its end, and returns its reply. The child shares this
/// process's stderr, never reads its stdin, and dies with it. Throws ModelError with the child's
/// reason, or std::system_error.
std::string call_python(const PythonCall& call);

}  // namespace ferrule::model
