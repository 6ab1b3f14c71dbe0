#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace ferrule::model {

/// A model or adapter that cannot be found, loaded or run. `what()` is fit to show to the user.
class ModelError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Text that cannot be made into a prompt. Other requests are not affected.
class PromptError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// A prompt that leaves no room for its shortest answer.
class ContextError : public PromptError {
 public:
  using PromptError::PromptError;
};

inline std::string does_not_fit(std::size_t prompt, std::size_t answer, std::size_t context) {
  return "its prompt takes " + std::to_string(prompt) + " tokens and the shortest answer " +
         std::to_string(answer) + ", but the model's context holds " + std::to_string(context);
}

}  // namespace ferrule::model
