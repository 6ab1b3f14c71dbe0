#pragma once

// The options that several commands take.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "apps/cli/commands.h"
#include "apps/options/label_arguments.h"
#include "apps/options/model_arguments.h"
#include "apps/options/text_argument.h"
#include "base/line_writer.h"
#include "model/names.h"

namespace ferrule::train {
struct Resources;
struct Settings;
}  // namespace ferrule::train

namespace ferrule::cli {

inline const auto counts = between(1, INT32_MAX);
inline const auto seeds = between<std::uint64_t>(0, UINT64_MAX);

inline base::IfExists policy_for(bool overwrite) {
  return overwrite ? base::IfExists::overwrite : base::IfExists::refuse;
}

void add_schema_options(Command command, options::SchemaArgument& schema,
                        const std::string& help = "JSON Schema or shorthand, inline or in a file");
/// `--key-order` and `--dialect`.
void add_schema_settings(Command command, options::SchemaArgument& schema);
/// `--regex`, `--choice` and `--grammar`, which exclude one another and `--schema`.
void add_text_options(Command command, options::TextArgument& text);

void add_model_name(Command command, std::string& name);
void add_threads(Command command, std::size_t& threads);
void add_generation_options(Command command, options::ModelArguments& model);
/// The schema, the model, its adapter, the generation options and the decoder.
void add_task_options(Command command, options::SchemaArgument& schema,
                      options::ModelArguments& model);
void add_prompt_style(Command command, std::optional<model::PromptStyle>& style,
                      const std::string& by_default = "the adapter's, or else schema");
void add_chunk_tokens(Command command, std::optional<std::size_t>& tokens);
void add_instructions(Command command, std::optional<std::string>& instructions);
/// Returns `--examples`.
Option add_examples(Command command, options::ExampleArguments& examples);

void add_columns(Command command, std::string& text, std::optional<std::string>& id);
void add_label_columns(Command command, labels::LabelColumns& columns);
/// `RECORDS`, and the options that name their columns.
void add_records(Command command, options::LabelSource& records);
void add_folder(Command command, std::filesystem::path& folder, const std::string& help);
void add_sparql(Command command, std::optional<std::string>& url);
void add_training_options(Command command, train::Settings& settings, train::Resources& resources);

}  // namespace ferrule::cli
