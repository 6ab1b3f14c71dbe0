#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "model/decode/decoder.h"
#include "model/llama/adapter_notes.h"
#include "model/llama/model.h"
#include "model/prompt/prompt_builder.h"

namespace ferrule::options {

/// What a user says of how answers are drawn.
struct GenerationArguments {
  std::optional<std::size_t> max_tokens{};
  /// Its default depends on what is asked for.
  std::optional<float> temperature{};
  float top_p = 1;
  std::optional<std::uint64_t> seed{};

  [[nodiscard]] model::GenerationOptions options() const {
    return {.max_tokens = max_tokens,
            .sampling = {.temperature = temperature.value_or(0), .top_p = top_p, .seed = seed}};
  }
};

/// What every command that runs a model takes.
struct ModelArguments {
  std::string name{};
  std::optional<std::string> adapter{};
  std::optional<model::PromptStyle> prompt{};
  std::optional<std::string> instructions{};
  model::Decoding decoding = model::Decoding::mask;
  GenerationArguments generation{};
  model::DecoderOptions decoder{};
  std::optional<std::size_t> chunk_tokens{};
  std::size_t max_context = SIZE_MAX;
};

/// A model whose adapter has been found, and whose weights are not yet loaded.
struct ChosenModel {
  ModelArguments arguments;
  std::optional<std::filesystem::path> adapter{};
  /// Set for an adapter from `ferrule train`.
  std::optional<model::AdapterNotes> notes{};

  /// An adapter gets the prompt that it was trained on, unless the arguments name another.
  [[nodiscard]] model::PromptOptions prompt(model::TaskKind kind) const;
  [[nodiscard]] model::Model load() const;
};

/// The commands that answer with a model, the server and Python all choose it here. Nothing is
/// downloaded yet, so a mistyped path does not cost a download.
ChosenModel choose_model(ModelArguments arguments);

/// Runs `generate`'s one request, which escapes loops unless the user chose a temperature.
model::Result generate(const model::Model& model, model::Request request,
                       const ModelArguments& arguments);

}  // namespace ferrule::options
