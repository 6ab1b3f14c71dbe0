#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "runtime/adapter_notes.h"
#include "runtime/decoder.h"
#include "runtime/loops.h"
#include "runtime/model.h"
#include "runtime/task.h"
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
  LoadedSchema schema;
};

TaskRequest read_task(ChosenAdapter adapter, const SchemaArgument& schema);

runtime::TaskOptions task_options(const ModelArguments& arguments, const TaskRequest& request,
                                  runtime::TaskKind kind);

/// Runs `generate`'s one request, which escapes loops unless the user chose a temperature.
runtime::Escape generate(const runtime::Model& model, runtime::Request request,
                         const ModelArguments& arguments);

}  // namespace ferrule::setup
