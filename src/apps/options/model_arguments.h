#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "extract/extractor.h"
#include "runtime/adapter_notes.h"
#include "runtime/decoder.h"
#include "runtime/loops.h"
#include "runtime/model.h"
#include "runtime/request_builder.h"
#include "setup/schema_argument.h"

namespace ferrule::setup {

/// What every command that runs a model takes.
struct ModelArguments {
  std::string name{};
  std::optional<std::string> adapter{};
  std::optional<runtime::PromptStyle> prompt{};
  std::optional<std::string> instructions{};
  runtime::Decoding decoding = runtime::Decoding::mask;
  runtime::GenerationOptions generation{};
  /// Whether the temperature in `generation` is the user's own.
  bool has_temperature = false;
  runtime::DecoderOptions decoder{};
  std::optional<std::size_t> chunk_tokens{};
};

struct ChosenAdapter {
  std::optional<std::filesystem::path> file{};
  std::optional<runtime::AdapterNotes> notes{};
};

/// It needs no model, so a mistyped path does not cost a download.
ChosenAdapter choose_adapter(const ModelArguments& arguments);

/// An adapter gets the prompt that it was trained on, unless the arguments name another.
runtime::PromptOptions choose_prompt(const ModelArguments& arguments, const ChosenAdapter& adapter,
                                     runtime::TaskKind kind);

runtime::Model load_model(const ModelArguments& arguments, const ChosenAdapter& adapter);

/// What `generate` and `extract` know before they load a model.
struct TaskRequest {
  ChosenAdapter adapter;
  runtime::Schema schema;
};

TaskRequest read_task(ChosenAdapter adapter, const SchemaArgument& schema);

extract::ExtractorOptions extractor_options(const ModelArguments& arguments,
                                            const ChosenAdapter& adapter);

/// Runs `generate`'s one request, which escapes loops unless the user chose a temperature.
runtime::Escape generate(const runtime::Model& model, runtime::Request request,
                         const ModelArguments& arguments);

/// The request for a value. Throws as `RequestBuilder` does.
runtime::Request request_for(const runtime::Model& model, const runtime::Schema& schema,
                             const runtime::PromptOptions& prompt, std::string_view text,
                             const ModelArguments& arguments);

}  // namespace ferrule::setup
