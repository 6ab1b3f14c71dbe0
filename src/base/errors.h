#pragma once

#include <stdexcept>

namespace ferrule::base {

/// An input from which nothing further can be read. `what()` names it.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class OutputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace ferrule::base
