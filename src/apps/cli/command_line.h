#pragma once

// Declares commands and their options. CLI11 parses them, and stays out of this header because it
// is slow to compile.

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ferrule::cli {

enum class Exit : std::uint8_t {
  ok = 0,
  failure = 1,
  usage = 2,
  /// The command ran to its end, but a value was cut short or a row is an error.
  partial = 3,
};

/// Thrown while the arguments are parsed, for a value that an option does not take.
struct UsageError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

template <typename Number>
struct Range {
  Number low;
  Number high;
  std::string description;
};

/// The whole numbers from `low` to `high`. A `high` that only guards against overflow is not shown.
template <typename Number = std::size_t>
Range<Number> between(std::type_identity_t<Number> low, std::type_identity_t<Number> high) {
  const std::string end = std::cmp_less(high, INT32_MAX) ? " to " + std::to_string(high) : "";
  return {low, high, "a whole number from " + std::to_string(low) + end};
}

/// Such as "{mask,key_by_key}".
std::string list_of(const auto& names) {
  std::string list;
  for (const auto& named : names) list.append(list.empty() ? "{" : ",").append(named.name);
  return list + "}";
}

/// A hyphen may stand for an underscore.
auto parse_choice(const std::string& option, const auto& names, const std::string& text) {
  for (const auto& [name, choice] : names) {
    if (name == text || name == base::replace_all(text, "-", "_")) return choice;
  }
  throw UsageError(option + ": " + text + " not in " + list_of(names));
}

auto assign_to(auto& target) {
  return [&target](const auto& given) { target = given; };
}

/// A handle to an option or a positional argument that has been declared.
struct Option {
  CLI::Option* declared;

  void require() const;
  void need(Option other) const;
  void exclude(Option other) const;
  void describe(const std::string& help) const;
  void hide() const;
  void split_at(char delimiter) const;
};

/// A handle to a command. In the methods that declare options, a `name` without a hyphen is a
/// positional argument, and `type` is what --help and Tab completion call the value.
class Command {
 public:
  /// One that fails throws an exception whose message is fit to show to the user.
  using Action = std::function<Exit()>;
  using Texts = std::vector<std::string>;

  /// Parsing sets `chosen` to the action of the subcommand that is named.
  Command(CLI::App& app, Action& chosen) : app_(app), chosen_(chosen) {}

  /// Without an action, it only groups further subcommands.
  [[nodiscard]] Command subcommand(const std::string& name, const std::string& help,
                                   const std::string& example, Action action = {}) const;
  /// Returns a subcommand whose action is `run`, and the arguments for its options to fill in.
  template <typename Arguments>
  [[nodiscard]] std::pair<Command, Arguments&> subcommand(const std::string& name,
                                                          const std::string& help,
                                                          const std::string& example,
                                                          Exit (*run)(const Arguments&)) const {
    const auto arguments = std::make_shared<Arguments>();
    return {subcommand(name, help, example, [=] { return run(*arguments); }), *arguments};
  }

  Option flag(const std::string& name, bool& target, const std::string& help) const;
  /// `store` may throw UsageError.
  Option value(const std::string& name, const std::string& type,
               const std::function<void(const std::string&)>& store, const std::string& help) const;
  /// A positional argument with many values, or an option with one value at each use.
  Option values(const std::string& name, const std::string& type,
                const std::function<void(const Texts&)>& store, const std::string& help) const;
  /// An option that may be repeated. Unlike `values`, it leaves a value in brackets whole.
  Option list(const std::string& name, const std::string& type, Texts& target,
              const std::string& help) const;

  Option text(const std::string& name, const std::string& type, auto& target,
              const std::string& help) const {
    return value(name, type, assign_to(target), help);
  }

  /// CLI11 itself would read "010" as octal, and wrap "-1" round to a large count.
  template <typename Number>
  Option number(const std::string& name, auto& target, const Range<Number>& range,
                const std::string& help) const {
    const auto store = [&target, name, range](const std::string& given) {
      const std::optional<Number> parsed = base::parse_number<Number>(given);
      if (!parsed || !(*parsed >= range.low && *parsed <= range.high))
        throw UsageError(name + " takes " + range.description + ", not " + given);
      const Number number = *parsed;
      target = number;
    };
    return value(name, std::is_integral_v<Number> ? "N" : "X", store, help);
  }

  Option choice(const std::string& name, auto& target, const auto& names,
                const std::string& help) const {
    const auto store = [&target, name, names](const std::string& given) {
      target = parse_choice(name, names, given);
    };
    return value(name, list_of(names), store, help);
  }

  [[nodiscard]] Option find(const std::string& name) const;
  /// The error for none of them names only the first.
  void require_one_of(const Texts& names) const;

  [[nodiscard]] const CLI::App& app() const { return app_; }

 private:
  CLI::App& app_;
  Action& chosen_;
};

/// Parses the arguments, runs the command, and reports any failure on stderr.
Exit run_command_line(int argc, const char* const* argv);

}  // namespace ferrule::cli
