#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace ferrule {

/// A schema that is malformed, or that cannot be enforced exactly.
class SchemaError : public std::runtime_error {
 public:
  explicit SchemaError(const std::string& message) : std::runtime_error(message) {}

  /// `what()` names the keyword and the pointer before the reason.
  SchemaError(std::string keyword, std::string pointer, const std::string& reason)
      : std::runtime_error("\"" + keyword + "\" at " + pointer + ": " + reason),
        keyword_(std::move(keyword)),
        pointer_(std::move(pointer)) {}

  /// Both are empty when no one keyword is at fault.
  [[nodiscard]] const std::string& keyword() const { return keyword_; }
  [[nodiscard]] const std::string& pointer() const { return pointer_; }

 private:
  std::string keyword_;
  std::string pointer_;
};

/// A schema that no JSON value satisfies.
class UnsatisfiableError : public SchemaError {
 public:
  using SchemaError::SchemaError;
};

/// A token budget below `Constraint::min_tokens`.
class BudgetError : public std::invalid_argument {
 public:
  BudgetError(std::size_t budget, std::size_t needed)
      : std::invalid_argument("a budget of " + std::to_string(budget) +
                              " tokens is too small: the shortest output needs " +
                              std::to_string(needed)),
        needed_(needed) {}

  [[nodiscard]] std::size_t needed() const { return needed_; }

 private:
  std::size_t needed_;
};

}  // namespace ferrule
