#include "apps/cli/options.h"

#include <limits>

#include "extract/extractor.h"
#include "tuning/train/training.h"

namespace ferrule::cli {

void add_schema_options(Command command, options::SchemaArgument& schema, const std::string& help) {
  command.text("--schema", "SCHEMA", schema.source, help);
  add_schema_settings(command, schema);
}

void add_schema_settings(Command command, options::SchemaArgument& schema) {
  command.choice("--key-order", schema.key_order, model::key_orders,
                 "The order of an object's keys (default: schema)");
  command.choice("--dialect", schema.dialect, model::dialects,
                 "For a schema without $schema (default: 2020-12)");
}

void add_text_options(Command command, options::TextArgument& text) {
  const std::string instead = "In place of a schema: ";
  const std::array formats{
      command.find("--schema"),
      command.text("--regex", "PATTERN", text.regex, instead + "a pattern for the whole text"),
      command.list("--choice", "TEXT", text.choices, instead + "one possible text"),
      command.text("--grammar", "FILE", text.grammar,
                   instead + "GBNF or Lark, inline or in a file")};
  for (std::size_t i = 0; i < formats.size(); ++i) {
    for (std::size_t earlier = 0; earlier < i; ++earlier) formats[i].exclude(formats[earlier]);
  }
}

void add_model_name(Command command, std::string& name) {
  command.text("-m,--model", "MODEL", name, "A GGUF file, a model folder or a Hugging Face id")
      .require();
}

void add_threads(Command command, std::size_t& threads) {
  command.number("--threads", threads, between(1, 512), "CPU threads (default: one for each core)");
}

void add_generation_options(Command command, options::ModelArguments& model) {
  using Float = std::numeric_limits<float>;
  options::GenerationArguments& generation = model.generation;
  command.number("--max-tokens", generation.max_tokens, between(1, SIZE_MAX),
                 "The most tokens in an answer (default: " +
                     std::to_string(model::default_spare_tokens) + " more than the shortest)");
  command.number<float>("--temperature", generation.temperature,
                        {0, Float::max(), "a number from 0"},
                        "0 always takes the likeliest token (default: 0)");
  command.number<float>("--top-p", generation.top_p, {Float::min(), 1, "a number above 0, up to 1"},
                        "Sample from the likeliest tokens with this much probability (default: 1)");
  command.number("--seed", generation.seed, seeds, "Makes sampling repeatable (default: random)");
  add_threads(command, model.decoder.threads);
}

void add_task_options(Command command, options::SchemaArgument& schema,
                      options::ModelArguments& model) {
  add_schema_options(command, schema);
  add_model_name(command, model.name);
  command.text("--adapter", "PATH", model.adapter, "A LoRA adapter: a GGUF file, or its folder");
  add_generation_options(command, model);
  command.choice("--decoder", model.decoding, model::constrained_decodings, "(default: mask)");
}

void add_prompt_style(Command command, std::optional<model::PromptStyle>& style,
                      const std::string& by_default) {
  command.choice("--prompt", style, model::prompt_styles,
                 "How the prompt shows the schema (default: " + by_default + ")");
}

void add_chunk_tokens(Command command, std::optional<std::size_t>& tokens) {
  command.number("--chunk-tokens", tokens, between(extract::min_chunk_tokens, INT32_MAX),
                 "Read a longer document in chunks of this size (default: whole)");
}

void add_instructions(Command command, std::optional<std::string>& instructions) {
  const auto store = [&instructions](const std::string& text) {
    if (!base::is_utf8(text)) throw UsageError("--instructions: not UTF-8");
    instructions = text;
  };
  command.value("--instructions", "TEXT", store, "Words of your own, to go in each prompt");
}

Option add_examples(Command command, options::ExampleArguments& examples) {
  const Option option = command.text("--examples", "RECORDS", examples.path,
                                     "Labelled records to show in the prompt");
  command.number("--shots", examples.shots, counts, "How many of them (default: 3)").need(option);
  return option;
}

void add_columns(Command command, std::string& text, std::optional<std::string>& id) {
  command.text("--text-column", "NAME", text, "Holds a row's text (default: text)");
  command.text("--id-column", "NAME", id, "Holds its id (default: id)");
}

void add_label_columns(Command command, labels::LabelColumns& columns) {
  add_columns(command, columns.text, columns.id);
  command.text("--group-column", "NAME", columns.group, "Holds its group (default: group)");
}

void add_records(Command command, options::LabelSource& records) {
  command.text("RECORDS", "", records.path, "Labelled records in JSONL or CSV, or a dataset folder")
      .require();
  add_label_columns(command, records.columns);
}

void add_folder(Command command, std::filesystem::path& folder, const std::string& help) {
  command.text("-o,--output", "DIR", folder, help).require();
}

void add_sparql(Command command, std::optional<std::string>& url) {
  command.text("--sparql", "URL", url,
               "An endpoint with DBpedia's types (default: use categories)");
}

void add_training_options(Command command, train::Settings& settings, train::Resources& resources) {
  command.number("--rank", settings.rank, between(1, 1024), "LoRA's rank (default: 16)");
  command.number<double>("--learning-rate", settings.learning_rate,
                         {1e-9, 1, "a number above 0, up to 1"}, "At its peak (default: 0.0005)");
  command.number<double>("--null-margin", settings.null_margin, {0, 10, "a number from 0 to 10"},
                         "More gives fewer invented values, and more missed ones (default: 2)");
  command.number("--batch-size", settings.batch_size, counts,
                 "Records in a step (default: 8, or 4 under 800 records)");
  command.number("--epochs", settings.epochs, counts,
                 "Passes over the records (default: enough for 100 steps, up to 3)");
  command.number("--seed", settings.seed, seeds, "For every random choice (default: 0)");
  command.choice("--precision", settings.precision, train::precisions,
                 "(default: the fastest on this hardware)");
  command.number("--processes", resources.processes, between(1, 64),
                 "Processes that share each batch (default: one for each GPU)");
  command.number("--checkpoint-every", resources.steps_between_checkpoints, counts,
                 "In steps (default: 25)");
  add_threads(command, resources.threads);
}

}  // namespace ferrule::cli
