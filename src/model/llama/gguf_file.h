#pragma once

#include <filesystem>
#include <memory>

struct llama_adapter_lora;
struct llama_model;

// Each of these throws a ModelError that names the file and says what is wrong with it.

namespace ferrule::model {

std::shared_ptr<llama_model> read_weights(const std::filesystem::path& file);

std::shared_ptr<llama_model> read_vocabulary(const std::filesystem::path& file);

/// The adapter keeps `weights` alive.
std::shared_ptr<llama_adapter_lora> read_adapter(const std::filesystem::path& file,
                                                 const std::shared_ptr<llama_model>& weights);

}  // namespace ferrule::model
