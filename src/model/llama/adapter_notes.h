#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/schema_settings.h"
#include "model/llama/weight_sample.h"
#include "model/prompt/prompt_builder.h"

namespace ferrule::model {

/// What an adapter from `ferrule train` remembers, in its GGUF file's metadata.
struct AdapterNotes {
  /// For messages.
  std::string base_name{};
  WeightSample base_weights{};
  PromptStyle prompt = PromptStyle::schema;
  std::string instructions{};
  /// JSON Schema. Empty if its records had different ones.
  std::string schema{};
  base::SchemaSettings settings{};
  /// Whether its prompts had the model's start token where the template leaves it out.
  bool adds_start = true;
};

/// Nothing for a file that Ferrule did not make. Throws ModelError if the notes are damaged, or in
/// a later format.
std::optional<AdapterNotes> read_adapter_notes(const std::filesystem::path& adapter);

/// Writes a copy of `adapter` that has the notes. Throws ModelError.
void write_with_notes(const std::filesystem::path& adapter, const AdapterNotes& notes,
                      const std::filesystem::path& copy);

}  // namespace ferrule::model
