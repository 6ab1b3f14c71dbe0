#pragma once

// The kinds of option that several commands take.

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>

#include "apps/cli/commands.h"
#include "model/names.h"

namespace ferrule::cli {

template <typename Number>
struct Range {
  Number low;
  Number high;
  const char* description;
};

inline constexpr Range<std::size_t> counts{1, INT32_MAX, "a whole number from 1"};
inline constexpr Range<std::uint64_t> seeds{0, UINT64_MAX, "a whole number from 0"};

/// CLI11 would read "010" as octal, and wrap "-1" round to a large count.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value)
                                                                  : std::nullopt;
}

template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& command, const std::string& name, Target& target,
                        Range<Number> range, const std::string& help) {
  const auto store = [&target, name, range](const std::string& text) {
    const std::optional<Number> parsed = parse_number<Number>(text);
    const Number value = parsed.value_or(0);
    if (!parsed || !(value >= range.low && value <= range.high)) {
      throw CLI::ValidationError(name + " takes " + range.description + ", not " + text);
    }
    target = value;
  };
  return command.add_option_function<std::string>(name, store, help)
      ->type_name(std::is_integral_v<Number> ? "N" : "X");
}

/// Such as "{mask,key_by_key}".
std::string list_of(const auto& names) {
  std::string list;
  for (const auto& named : names) list.append(list.empty() ? "{" : ",").append(named.name);
  return list + "}";
}

/// A hyphen may stand for an underscore.
auto parse_choice(const std::string& option, const auto& names, const std::string& text) {
  std::string with_underscores = text;
  std::ranges::replace(with_underscores, '-', '_');
  for (const auto& [name, choice] : names) {
    if (name == text || name == with_underscores) return choice;
  }
  throw CLI::ValidationError(option, text + " not in " + list_of(names));
}

template <typename Target>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Target& target,
                        const auto& names, const std::string& help) {
  const auto store = [&target, name, names](const std::string& text) {
    target = parse_choice(name, names, text);
  };
  return command.add_option_function<std::string>(name, store, help)->type_name(list_of(names));
}

/// Adds a subcommand that sets `chosen` to a call of `run`, and returns it with its arguments.
template <typename Arguments>
std::pair<CLI::App&, Arguments&> add_command(CLI::App& app, const std::string& name,
                                             const std::string& help, Exit (*run)(const Arguments&),
                                             Command& chosen) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App* command = app.add_subcommand(name, help);
  command->callback([=, &chosen] { chosen = [=] { return run(*arguments); }; });
  return {*command, *arguments};
}

/// Returns `--schema`.
CLI::Option* add_schema_options(CLI::App& command, options::SchemaArgument& schema);

/// `--key-order` and `--dialect`.
void add_schema_settings(CLI::App& command, options::SchemaArgument& schema);

/// `--regex`, `--choice` and `--grammar`, which exclude one another and `--schema`.
void add_text_options(CLI::App& command, options::TextArgument& text);

/// An option that may be repeated.
CLI::Option* add_list(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                      const char* type, const std::string& help);

void add_model_name(CLI::App& command, std::string& name);
void add_threads(CLI::App& command, std::size_t& threads);
void add_generation_options(CLI::App& command, options::ModelArguments& model);
/// The model, its adapter, and the generation options.
void add_model_options(CLI::App& command, options::ModelArguments& model);
void add_prompt_style(CLI::App& command, std::optional<model::PromptStyle>& style,
                      const std::string& by_default);
void add_columns(CLI::App& command, std::string& text, std::optional<std::string>& id);
void add_chunk_tokens(CLI::App& command, std::optional<std::size_t>& tokens);
void add_instructions(CLI::App& command, std::optional<std::string>& instructions);
/// Returns `--examples`.
CLI::Option* add_examples(CLI::App& command, options::ExampleArguments& examples);

}  // namespace ferrule::cli
