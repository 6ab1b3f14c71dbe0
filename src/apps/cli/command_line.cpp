#include "apps/cli/command_line.h"

#include <iostream>
#include <sstream>

#include "apps/cli/completion.h"
#include "apps/cli/options.h"
#include "apps/cli/serve.h"
#include "apps/cli/tuning_options.h"
#include "base/line_writer.h"
#include "base/text.h"
#include "extract/extractor.h"

namespace ferrule::cli {
namespace {

constexpr const char* generate_example = R"(Example:
  ferrule generate -m HuggingFaceTB/SmolLM2-360M-Instruct \
    --schema '{age: 1-150, emotion: "happy" | "pensive" | "busy", bio: "[freetext]"}' \
    "Invent a person.")";

constexpr const char* extract_example = R"(Example:
  ferrule extract -m HuggingFaceTB/SmolLM2-360M-Instruct \
    --schema '{item: string, price: number?}' listings.csv -o rows.jsonl)";

constexpr const char* check_example = R"(Example:
  ferrule check --schema '{item: string, tags: [string], sold: date?}')";

void add_task_options(CLI::App& command, options::SchemaArgument& schema,
                      options::ModelArguments& model) {
  add_schema_options(command, schema);
  add_model_options(command, model);
  add_choice(command, "--decoder", model.decoding, model::constrained_decodings, "(default: mask)");
}

/// `is_replaced` tells, after parsing, whether something else stands for the schema.
void require_schema_unless(CLI::App& command, std::function<bool()> is_replaced) {
  command.parse_complete_callback([&command, is_replaced = std::move(is_replaced)] {
    if (command.count("--schema") == 0 && !is_replaced()) throw CLI::RequiredError("--schema");
  });
}

void add_generate(CLI::App& app, Command& chosen) {
  auto [command, arguments] = add_command(
      app, "generate", "Write one value that fits a schema, or a text that fits a grammar",
      run_generate, chosen);
  command.add_option("PROMPT", arguments.prompt, "What to write (optional)")->type_name("");
  add_task_options(command, arguments.schema, arguments.model);
  add_text_options(command, arguments.text);
  for (const char* name : {"--regex", "--choice", "--grammar"})
    command.get_option("--decoder")->excludes(name);
  require_schema_unless(
      command, [&given = arguments] { return given.model.adapter || given.text.is_given(); });
  command.footer(generate_example);
}

/// Schedulers count from 0 or from 1, so shard 0 is shard N.
documents::Shard parse_shard(const std::string& text) {
  const std::size_t slash = text.find('/');
  const auto number = parse_number<std::size_t>(std::string_view(text).substr(0, slash));
  const auto count = parse_number<std::size_t>(
      slash == std::string::npos ? "" : std::string_view(text).substr(slash + 1));
  if (!number || !count || *count == 0 || *number > *count) {
    throw CLI::ValidationError("--shard takes I/N, with I from 1 to N or from 0 to N - 1, not " +
                               text);
  }
  return {.index = (*number == 0 ? *count : *number) - 1, .count = *count};
}

void add_extract(CLI::App& app, Command& chosen) {
  auto [command, arguments] = add_command(
      app, "extract", "Write a row of JSON or CSV for each document", run_extract, chosen);
  const auto store_inputs = [&inputs = arguments.inputs](const std::vector<std::string>& paths) {
    inputs.assign(paths.begin(), paths.end());
  };
  command
      .add_option_function<std::vector<std::string>>(
          "INPUT", store_inputs, "Documents, tables of them, folders, or - for standard input")
      ->type_name("");
  add_task_options(command, arguments.schema, arguments.model);
  require_schema_unless(command, [&given = arguments] { return given.model.adapter.has_value(); });
  add_prompt_style(command, arguments.model.prompt, "the adapter's, or else schema");
  add_instructions(command, arguments.model.instructions);
  add_examples(command, arguments.examples);
  add_chunk_tokens(command, arguments.model.chunk_tokens);
  add_number(command, "--limit", arguments.reading.limit, counts,
             "Take only the first N documents");
  command
      .add_option_function<std::string>(
          "--shard",
          [&shard = arguments.reading.shard](const std::string& text) {
            shard = parse_shard(text);
          },
          "Take every Nth document, for machine I of N")
      ->type_name("I/N");
  add_choice(command, "--input-format", arguments.reading.format, documents::format_names,
             "The format of every input (default: by extension, else text)");
  add_columns(command, arguments.reading.columns.text, arguments.reading.columns.id);
  command
      .add_option("-o,--output", arguments.output,
                  "A JSONL, CSV or TSV file, which a rerun resumes (default: standard output)")
      ->type_name("FILE");
  command.add_flag("--no-text", arguments.without_text,
                   "Leave documents' texts out of the rows, which review then cannot show");
  CLI::Option* prune =
      command.add_flag("--prune", arguments.prune,
                       "Resume, and drop the rows of documents that are not in this run");
  command
      .add_flag("--overwrite", arguments.overwrite, "Start afresh, whatever the output file holds")
      ->excludes(prune);
  command.footer(extract_example);
}

void add_review(CLI::App& app, Command& chosen) {
  auto [command, arguments] =
      add_command(app, "review", "Write a page on which to correct extract's rows; needs no model",
                  run_review, chosen);
  command.add_option("ROWS", arguments.rows, "JSONL files from extract")->required()->type_name("");
  add_schema_options(command, arguments.schema)->description("In place of the rows' own schema");
  command
      .add_option("--group-column", arguments.group_column,
                  "The input column that becomes each label's group (default: group)")
      ->type_name("NAME");
  command.add_option("--labels", arguments.labels, "Earlier labels, to keep and to save again")
      ->type_name("FILE");
  command.add_option("-o,--output", arguments.output, "The page (default: review.html)")
      ->type_name("FILE");
  command.add_flag("--overwrite", arguments.overwrite, "Replace a file that is not a review page");
  command.footer("Example:\n  ferrule review rows.jsonl -o review.html");
}

void add_check(CLI::App& app, Command& chosen) {
  auto [command, arguments] =
      add_command(app, "check", "Show what a schema enforces, and a sample value; needs no model",
                  run_check, chosen);
  add_schema_options(command, arguments.schema);
  add_text_options(command, arguments.text);
  require_schema_unless(command, [&given = arguments] { return given.text.is_given(); });
  command.add_flag("--json", arguments.json, "Print the report as one JSON object");
  command.footer(check_example);
}

Exit report_parse_end(const CLI::App& app, const CLI::ParseError& error) {
  if (error.get_exit_code() == 0) {
    std::ostringstream text;
    app.exit(error, text);
    base::LineWriter().write(base::trim(text.str()));
    return Exit::ok;
  }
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
  Command chosen;
  for (const auto add : {add_generate, add_extract, add_review, add_check, add_serve,
                         add_tuning_commands, add_completion})
    add(app, chosen);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return report_parse_end(app, error);
  }
  if (chosen) return chosen();
  std::cerr << app.help();
  return Exit::usage;
}

}  // namespace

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
