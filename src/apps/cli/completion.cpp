// A shell's script knows no option. At each Tab it sends the words so far, one to a line, to
// `ferrule completion SHELL --suggest`, which answers from the parser's own data. So a script that
// was saved never goes stale. The answer is a line that says `words`, `files` or `folders`, and
// then a line for each word, with its description after a tab.

#include <CLI/CLI.hpp>
#include <iostream>

#include "apps/cli/commands.h"
#include "base/line_writer.h"
#include "model/names.h"

namespace ferrule::cli {
namespace {

constexpr std::string_view bash_script = R"sh(_ferrule() {
  local answer
  mapfile -t answer < <(printf '%s\n' "${COMP_WORDS[@]:1:COMP_CWORD}" |
    "${1/#\~\//$HOME/}" completion bash --suggest 2>/dev/null)
  COMPREPLY=("${answer[@]:1}")
  COMPREPLY=("${COMPREPLY[@]%%$'\t'*}")
  case ${answer[0]-} in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
  esac
}
complete -F _ferrule ferrule)sh";

constexpr std::string_view zsh_script = R"sh(#compdef ferrule
_ferrule() {
  local -a answer described
  answer=("${(@f)$(printf '%s\n' "${(@)words[2,CURRENT]}" |
    ${~words[1]} completion zsh --suggest 2>/dev/null)}")
  compset -P 1 '--*='
  case $answer[1] in
    files) _files ;;
    folders) _files -/ ;;
    words)
      described=(${${answer[2,-1]//:/\\:}/$'\t'/:})
      _describe ferrule described ;;
  esac
}
if [[ $funcstack[1] == _ferrule ]]; then _ferrule "$@"; else compdef _ferrule ferrule; fi)sh";

constexpr std::string_view fish_script = R"sh(function __ferrule_suggest
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l answer (printf '%s\n' $words[2..] "$word" |
        $words[1] completion fish --suggest 2>/dev/null)
    set -l option (string match -r -- '^--[^=]*=' "$word")
    set -l value (string replace -r -- '^--[^=]*=' '' "$word")
    switch "$answer[1]"
        case files
            set answer (__fish_complete_path "$value")
        case folders
            set answer (__fish_complete_directories "$value")
        case '*'
            set answer $answer[2..]
    end
    string join -- \n "$option"$answer
end
complete -c ferrule -f -a '(__ferrule_suggest)')sh";

constexpr auto scripts = std::to_array<model::Named<std::string_view>>(
    {{"bash", bash_script}, {"zsh", zsh_script}, {"fish", fish_script}});

constexpr const char* completion_example = R"(Example:
  source <(ferrule completion bash)    # in ~/.bashrc
  source <(ferrule completion zsh)     # in ~/.zshrc, after compinit
  ferrule completion fish | source     # in ~/.config/fish/config.fish)";

/// What the words before the cursor leave open.
struct Place {
  const CLI::App* command;
  /// The latest one.
  const CLI::Option* option = nullptr;
  bool awaits_value = false;
  bool options_ended = false;
  std::size_t positionals = 0;

  void pass(const std::string& word) {
    if (word == "=" && option) {
      // Bash makes three words of `--name=value`.
      awaits_value = true;
    } else if (awaits_value) {
      awaits_value = false;
    } else if (word == "--") {
      options_ended = true;
    } else if (word.size() > 1 && word.starts_with('-') && !options_ended) {
      option = command->get_option_no_throw(word);
      awaits_value = option && option->get_items_expected_max() > 0;
    } else if (const auto named = command->get_subcommands(
                   [&](const CLI::App* child) { return child->get_name() == word; });
               !named.empty()) {
      *this = {.command = named.front()};
    } else {
      ++positionals;
    }
  }

  [[nodiscard]] const CLI::Option* next_positional() const {
    const auto all = command->get_options(&CLI::Option::get_positional);
    if (positionals < all.size()) return all[positionals];
    return !all.empty() && all.back()->get_items_expected_max() > 1 ? all.back() : nullptr;
  }
};

class Suggestions {
 public:
  explicit Suggestions(std::string typed) : typed_(std::move(typed)) {}

  void add_subcommands(const CLI::App& command) {
    for (const CLI::App* child : command.get_subcommands({}))
      add(child->get_name(), child->get_description());
  }

  void add_options(const CLI::App& command) {
    for (const CLI::Option* option : command.get_options()) {
      if (option->get_group().empty()) continue;  // It is hidden.
      for (const std::string& name : option->get_lnames())
        add("--" + name, option->get_description());
      for (const std::string& name : option->get_snames())
        add("-" + name, option->get_description());
    }
  }

  /// The name that --help gives a value says what it is.
  void add_values(const CLI::Option& option) {
    const std::string type = option.get_type_name();
    const std::string name = type.empty() ? option.get_name() : type;
    const auto ends_name = [&](std::string_view end) { return name.ends_with(end); };
    constexpr std::array paths{"FILE", "INPUT", "MODEL", "PATH", "RECORDS", "ROWS", "SCHEMA"};
    if (std::ranges::any_of(paths, ends_name)) kind_ = "files";
    if (name == "DIR") kind_ = "folders";
    if (!name.starts_with('{')) return;
    const std::string earlier = typed_.substr(0, typed_.rfind(option.get_delimiter()) + 1);
    std::istringstream choices(name.substr(1, name.find('}') - 1));
    for (std::string choice; std::getline(choices, choice, ',');) add(earlier + choice, "");
  }

  [[nodiscard]] std::string text() const { return kind_ + lines_; }

 private:
  void add(const std::string& word, const std::string& description) {
    if (!word.starts_with(typed_)) return;
    lines_ += '\n' + word;
    if (!description.empty()) lines_ += '\t' + description.substr(0, description.find('\n'));
  }

  std::string typed_;
  std::string kind_ = "words";
  std::string lines_;
};

std::string suggest(const CLI::App& app, std::istream& words) {
  Place place{.command = &app};
  std::string typed;
  std::getline(words, typed);
  for (std::string next; std::getline(words, next); typed = next) place.pass(typed);
  const std::size_t equals = typed.find('=');
  if (typed == "=" || (!place.awaits_value && typed.starts_with("--") && equals < typed.size())) {
    place.pass(typed == "=" ? typed : typed.substr(0, equals));
    typed.erase(0, equals + 1);
  }

  Suggestions answer(typed);
  const bool is_option = typed.starts_with('-') && !place.options_ended;
  if (place.awaits_value) {
    answer.add_values(*place.option);
  } else if (const CLI::Option* positional = place.next_positional(); positional && !is_option) {
    answer.add_values(*positional);
  } else if (is_option || place.command->get_subcommands({}).empty()) {
    answer.add_options(*place.command);
  } else {
    answer.add_subcommands(*place.command);
  }
  return answer.text();
}

struct CompletionArguments {
  const CLI::App* app = nullptr;
  std::string_view script;
  bool suggests = false;
};

Exit run_completion(const CompletionArguments& arguments) {
  base::LineWriter().write(arguments.suggests ? suggest(*arguments.app, std::cin)
                                              : std::string(arguments.script));
  return Exit::ok;
}

}  // namespace

void add_completion(Command parent) {
  auto [command, arguments] =
      parent.subcommand("completion", "Print a shell's script for Tab completion",
                        completion_example, run_completion);
  arguments.app = &parent.app();
  command.choice("SHELL", arguments.script, scripts, "").require();
  command.flag("--suggest", arguments.suggests, "").hide();
}

}  // namespace ferrule::cli
