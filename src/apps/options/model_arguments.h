#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "apps/options/schema_argument.h"
#include "extract/extractor.h"
#include "model/decode/decoder.h"
#include "model/llama/adapter_notes.h"
#include "model/llama/model.h"
#include "model/prompt/request_builder.h"

namespace ferrule::options {

/// What every command that runs a model takes.
struct ModelArguments {
  std::string name{};
  std::optional<std::string> adapter{};
  std::optional<model::PromptStyle> prompt{};
  std::optional<std::string> instructions{};
  model::Decoding decoding = model::Decoding::mask;
  model::GenerationOptions generation{};
  /// Whether the temperature in `generation` is the user's own.
  bool has_temperature = false;
  model::DecoderOptions decoder{};
  std::optional<std::size_t> chunk_tokens{};
};

struct ChosenAdapter {
  std::optional<std::filesystem::path> file{};
  std::optional<model::AdapterNotes> notes{};
};

/// It needs no model, so a mistyped path does not cost a download.
ChosenAdapter choose_adapter(const ModelArguments& arguments);

/// An adapter gets the prompt that it was trained on, unless the arguments name another.
model::PromptOptions choose_prompt(const ModelArguments& arguments, const ChosenAdapter& adapter,
                                   model::TaskKind kind);

model::Model load_model(const ModelArguments& arguments, const ChosenAdapter& adapter);

/// What `generate` and `extract` know before they load a model.
struct TaskRequest {
  ChosenAdapter adapter;
  base::Schema schema;
};

TaskRequest read_task(ChosenAdapter adapter, const SchemaArgument& schema);

extract::ExtractorOptions extractor_options(const ModelArguments& arguments,
                                            const ChosenAdapter& adapter);

/// Runs `generate`'s one request, which escapes loops unless the user chose a temperature.
model::Result generate(const model::Model& model, model::Request request,
                       const ModelArguments& arguments);

/// The request for a value. Throws as `RequestBuilder` does.
model::Request request_for(const model::Model& model, const base::Schema& schema,
                           const model::PromptOptions& prompt, std::string_view text,
                           const ModelArguments& arguments);

}  // namespace ferrule::options
