#pragma once

#include <ggml-cpp.h>
#include <gguf.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <random>
#include <string>

#include "model/llama/model.h"

namespace ferrule::model {

/// Builds a small model or adapter with random weights.
class RandomGguf {
 public:
  static constexpr int vocabulary_size = 32000;

  /// A model starts with Llama's tokenizer.
  static RandomGguf model(const std::string& family) {
    return {gguf_init_from_file(FERRULE_LLAMA_MODELS "/ggml-vocab-llama-spm.gguf", {}), family};
  }

  static RandomGguf adapter(const std::string& family) {
    RandomGguf adapter(gguf_init_empty(), family);
    gguf_set_val_str(adapter.header(), "general.type", "adapter");
    gguf_set_val_str(adapter.header(), "adapter.type", "lora");
    return adapter;
  }

  [[nodiscard]] gguf_context* header() const { return header_.get(); }

  void set_sizes(const std::map<std::string, int>& sizes) {
    for (const auto& [key, size] : sizes)
      gguf_set_val_u32(header(), (family_ + "." + key).c_str(), size);
  }

  void add_tensors(const std::map<std::string, std::array<int, 2>>& shapes, float low, float high) {
    for (const auto& [name, shape] : shapes) {
      ggml_tensor* tensor = ggml_new_tensor_2d(memory_.get(), GGML_TYPE_F32, shape[0], shape[1]);
      std::generate_n(ggml_get_data_f32(tensor), ggml_nelements(tensor),
                      [&] { return low + (high - low) * unit_(random_); });
      gguf_add_tensor(header(), ggml_set_name(tensor, name.c_str()));
    }
  }

  /// Calls `read` with the path of a file that lasts as long as the call.
  Model load(const auto& read) const {
    const std::filesystem::path path = testing::TempDir() + std::to_string(getpid()) + ".gguf";
    gguf_write_to_file(header(), path.c_str(), false);
    Model model = read(path);
    std::filesystem::remove(path);
    return model;
  }

  [[nodiscard]] Model load() const {
    return load([](const std::filesystem::path& path) { return Model::load(path); });
  }

 private:
  RandomGguf(gguf_context* header, const std::string& family) : header_(header), family_(family) {
    gguf_set_val_str(header, "general.architecture", family.c_str());
  }

  gguf_context_ptr header_;
  std::string family_;
  ggml_context_ptr memory_{
      ggml_init({.mem_size = 8 << 20, .mem_buffer = nullptr, .no_alloc = false})};
  std::mt19937 random_{1};
  std::uniform_real_distribution<float> unit_;
};

/// One layer, so that a prompt of thousands of tokens takes no time.
inline RandomGguf tiny_llama() {
  constexpr int width = 32;
  RandomGguf file = RandomGguf::model("llama");
  file.set_sizes({{"context_length", 8192},
                  {"embedding_length", width},
                  {"feed_forward_length", width},
                  {"block_count", 1},
                  {"attention.head_count", 1},
                  {"attention.head_count_kv", 1},
                  {"rope.dimension_count", width}});
  file.add_tensors({{"token_embd.weight", {width, RandomGguf::vocabulary_size}}}, -1, 1);
  for (const std::string name : {"output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"})
    file.add_tensors({{name + ".weight", {width, 1}}}, 1, 1);
  for (const std::string name :
       {"attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"}) {
    file.add_tensors({{"blk.0." + name + ".weight", {width, width}}}, -0.5, 0.5);
  }
  return file;
}

}  // namespace ferrule::model
