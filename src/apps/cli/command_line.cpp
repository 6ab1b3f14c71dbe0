#include "apps/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <iostream>
#include <sstream>

#include "apps/cli/commands.h"
#include "base/line_writer.h"
#include "ferrule/errors.h"

namespace ferrule::cli {
namespace {

Exit report_usage(const CLI::App& app, const std::exception& error) {
  const std::vector<CLI::App*> commands = app.get_subcommands();
  const std::string command = commands.empty() ? "" : commands[0]->get_name() + " ";
  std::cerr << "ferrule: " << error.what() << " (see ferrule " << command << "--help)\n";
  return Exit::usage;
}

Exit parse_and_run(int argc, const char* const* argv) {
  CLI::App app("Ferrule makes a language model answer with JSON that fits a schema.", "ferrule");
  app.set_version_flag("--version", "ferrule " FERRULE_VERSION);
  app.require_subcommand(0, 1);
  app.footer(std::string("Each subcommand has its own --help.\n\n") + generate_example);
  Command::Action chosen;
  for (const auto add : {add_generate, add_extract, add_review, add_check, add_serve, add_train,
                         add_eval, add_dataset, add_tokens, add_study, add_completion})
    add(Command(app, chosen));
  try {
    app.parse(argc, argv);
  } catch (const UsageError& error) {
    return report_usage(app, error);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0) return report_usage(app, error);
    // This is --help or --version.
    std::ostringstream text;
    app.exit(error, text);
    base::LineWriter().write(base::trim(text.str()));
    return Exit::ok;
  }
  if (chosen) return chosen();
  std::cerr << app.help();
  return Exit::usage;
}

}  // namespace

void Option::require() const { declared->required(); }
void Option::need(Option other) const { declared->needs(other.declared); }
void Option::exclude(Option other) const { declared->excludes(other.declared); }
void Option::describe(const std::string& help) const { declared->description(help); }
void Option::hide() const { declared->group(""); }
void Option::split_at(char delimiter) const { declared->delimiter(delimiter); }

Command Command::subcommand(const std::string& name, const std::string& help,
                            const std::string& example, Action action) const {
  CLI::App* child = app_.add_subcommand(name, help)->footer(example);
  if (action) {
    child->callback([&chosen = chosen_, action = std::move(action)] { chosen = action; });
  } else {
    child->require_subcommand(1);
  }
  return {*child, chosen_};
}

Option Command::flag(const std::string& name, bool& target, const std::string& help) const {
  return {app_.add_flag(name, target, help)};
}

Option Command::value(const std::string& name, const std::string& type,
                      const std::function<void(const std::string&)>& store,
                      const std::string& help) const {
  return {app_.add_option_function<std::string>(name, store, help)->type_name(type)};
}

Option Command::values(const std::string& name, const std::string& type,
                       const std::function<void(const Texts&)>& store,
                       const std::string& help) const {
  CLI::Option* option = app_.add_option_function<Texts>(name, store, help)->type_name(type);
  return {option->allow_extra_args(option->get_positional())};
}

Option Command::list(const std::string& name, const std::string& type, Texts& target,
                     const std::string& help) const {
  const auto add = [&target](const std::string& given) { target.push_back(given); };
  return {value(name, type, add, help + " (repeatable)").declared->trigger_on_parse()};
}

Option Command::find(const std::string& name) const { return {app_.get_option(name)}; }

void Command::require_one_of(const Texts& names) const {
  app_.parse_complete_callback([&app = app_, names] {
    const auto is_given = [&](const std::string& name) { return app.count(name) > 0; };
    if (std::ranges::none_of(names, is_given)) throw CLI::RequiredError(names.front());
  });
}

Exit run_command_line(int argc, const char* const* argv) {
  try {
    return parse_and_run(argc, argv);
  } catch (const BudgetError& error) {
    std::cerr << "ferrule: " << error.what() << " (--max-tokens)\n";
  } catch (const std::bad_alloc&) {
    std::cerr << "ferrule: out of memory\n";
  } catch (const std::exception& error) {
    std::cerr << "ferrule: " << error.what() << '\n';
  }
  return Exit::failure;
}

}  // namespace ferrule::cli
