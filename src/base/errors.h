#pragma once

#include <stdexcept>
#include <string>
#include <system_error>

namespace ferrule::base {

/// An input from which nothing further can be read. `what()` names it.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class OutputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  OutputError(const std::string& name, int error_number)
      : runtime_error("cannot write to " + name + ": " +
                      std::generic_category().message(error_number)) {}
};

}  // namespace ferrule::base
