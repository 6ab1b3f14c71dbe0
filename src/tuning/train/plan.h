#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "labels/labels.h"
#include "model/llama/adapter_notes.h"
#include "model/llama/model.h"
#include "model/model_source.h"
#include "tuning/train/targets.h"

namespace ferrule::train {

enum class Precision : std::uint8_t { fastest, fp32, bf16, q8 };

inline constexpr auto precisions =
    std::to_array<model::Named<Precision>>({{"auto", Precision::fastest},
                                            {"fp32", Precision::fp32},
                                            {"bf16", Precision::bf16},
                                            {"q8", Precision::q8}});

/// What decides the adapter. An absent choice follows the target or the number of records.
struct Settings {
  Target target = Target::json;
  std::optional<model::PromptStyle> prompt{};
  std::optional<std::string> instructions{};
  std::size_t rank = 16;
  double learning_rate = 5e-4;
  /// Null must beat a value by this much in log-odds while training, and so wins a close call
  /// after.
  double null_margin = 2;
  std::optional<std::size_t> batch_size{};
  std::optional<std::size_t> epochs{};
  std::uint64_t seed = 0;
  Precision precision = Precision::fastest;
};

/// The names of the fields for plaintext, and otherwise the JSON with empty values.
model::PromptStyle usual_prompt(Target target);

/// A model to tune, in both of its forms.
struct Base {
  /// Fetches it. Throws ModelError, also if it has no safetensors.
  explicit Base(std::string model_name);

  std::string name;
  model::Safetensors weights;
  std::string digest;
};

/// All that a training run reads.
struct Plan {
  /// Equal for runs that make the same adapter.
  std::string digest{};
  /// The settings, with every choice made.
  base::JsonValue settings{};
  /// The tokens and schemas, for the Python side.
  base::JsonValue examples{};
  model::AdapterNotes notes{};
  /// The `text_digest` of each training record.
  std::vector<std::string> texts{};
  /// Roughly how many tokens go through the model, forwards and back.
  std::size_t work = 0;
};

struct Data {
  std::span<const labels::Label> train;
  /// Only measured.
  std::span<const labels::Label> dev{};
};

/// Tells whether a text was trained on, without keeping it.
std::string text_digest(std::string_view text);

/// `model` is the base's GGUF. Throws base::InputError for a record that does not fit it.
Plan make_plan(const Base& base, const model::Model& model, const Data& data,
               const Settings& settings);

}  // namespace ferrule::train
