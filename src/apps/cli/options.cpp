#include "apps/cli/options.h"

#include <limits>

#include "base/text.h"

namespace ferrule::cli {

CLI::Option* add_schema_options(CLI::App& command, options::SchemaArgument& schema) {
  CLI::Option* source = command.add_option("--schema", schema.source,
                                           "JSON Schema or shorthand, inline or in a file");
  add_schema_settings(command, schema);
  return source->type_name("SCHEMA");
}

void add_schema_settings(CLI::App& command, options::SchemaArgument& schema) {
  add_choice(command, "--key-order", schema.key_order, model::key_orders,
             "The order of an object's keys (default: schema)");
  add_choice(command, "--dialect", schema.dialect, model::dialects,
             "For a schema without $schema (default: 2020-12)");
}

CLI::Option* add_list(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                      const char* type, const std::string& help) {
  // As a vector option, a value in brackets would be split at its commas.
  const auto add = [&values](const std::string& value) { values.push_back(value); };
  return command.add_option_function<std::string>(name, add, help + " (repeatable)")
      ->trigger_on_parse()
      ->type_name(type);
}

void add_text_options(CLI::App& command, options::TextArgument& text) {
  std::vector formats{command.get_option("--schema")};
  for (CLI::Option* format :
       {command
            .add_option("--regex", text.regex, "In place of a schema: a pattern for the whole text")
            ->type_name("PATTERN"),
        add_list(command, "--choice", text.choices, "TEXT",
                 "In place of a schema: one possible text"),
        command
            .add_option("--grammar", text.grammar,
                        "In place of a schema: GBNF or Lark, inline or in a file")
            ->type_name("FILE")}) {
    for (CLI::Option* other : formats) format->excludes(other);
    formats.push_back(format);
  }
}

void add_model_name(CLI::App& command, std::string& name) {
  command.add_option("-m,--model", name, "A GGUF file, a model folder or a Hugging Face id")
      ->required()
      ->type_name("MODEL");
}

void add_threads(CLI::App& command, std::size_t& threads) {
  add_number<std::size_t>(command, "--threads", threads, {1, 512, "a whole number from 1 to 512"},
                          "CPU threads (default: one for each core)");
}

void add_model_options(CLI::App& command, options::ModelArguments& model) {
  add_model_name(command, model.name);
  command.add_option("--adapter", model.adapter, "A LoRA adapter: a GGUF file, or its folder")
      ->type_name("PATH");
  add_generation_options(command, model);
}

void add_generation_options(CLI::App& command, options::ModelArguments& model) {
  using Float = std::numeric_limits<float>;
  model::Sampling& sampling = model.generation.sampling;
  add_number<std::size_t>(
      command, "--max-tokens", model.generation.max_tokens, {1, SIZE_MAX, "a whole number from 1"},
      "The most tokens in an answer (default: " + std::to_string(model::default_spare_tokens) +
          " more than the shortest)");
  add_number<float>(command, "--temperature", sampling.temperature,
                    {0, Float::max(), "a number from 0"},
                    "0 always takes the likeliest token (default: 0)")
      ->each([&model](const std::string&) { model.has_temperature = true; });
  add_number<float>(command, "--top-p", sampling.top_p,
                    {Float::min(), 1, "a number above 0, up to 1"},
                    "Sample from the likeliest tokens with this much probability (default: 1)");
  add_number(command, "--seed", sampling.seed, seeds,
             "Makes sampling repeatable (default: random)");
  add_threads(command, model.decoder.threads);
}

void add_prompt_style(CLI::App& command, std::optional<model::PromptStyle>& style,
                      const std::string& by_default) {
  add_choice(command, "--prompt", style, model::prompt_styles,
             "How the prompt shows the schema (default: " + by_default + ")");
}

void add_columns(CLI::App& command, std::string& text, std::optional<std::string>& id) {
  command.add_option("--text-column", text, "Holds a row's text (default: text)")
      ->type_name("NAME");
  command.add_option("--id-column", id, "Holds its id (default: id)")->type_name("NAME");
}

void add_chunk_tokens(CLI::App& command, std::optional<std::size_t>& tokens) {
  add_number<std::size_t>(command, "--chunk-tokens", tokens,
                          {extract::min_chunk_tokens, INT32_MAX, "a whole number from 16"},
                          "Read a longer document in chunks of this size (default: whole)");
}

void add_instructions(CLI::App& command, std::optional<std::string>& instructions) {
  const auto check = [](const std::string& text) { return base::is_utf8(text) ? "" : "not UTF-8"; };
  command.add_option("--instructions", instructions, "Words of your own, to go in each prompt")
      ->check(check)
      ->type_name("TEXT");
}

CLI::Option* add_examples(CLI::App& command, options::ExampleArguments& examples) {
  CLI::Option* option =
      command.add_option("--examples", examples.path, "Labelled records to show in the prompt");
  add_number(command, "--shots", examples.shots, counts, "How many of them (default: 3)")
      ->needs(option);
  return option->type_name("RECORDS");
}

}  // namespace ferrule::cli
