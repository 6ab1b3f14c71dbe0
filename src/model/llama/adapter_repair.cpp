// Left to itself, llama.cpp's LoRA converter takes each attention layer of Granite 4.0 for a Mamba
// layer. So it calls the adapter a hybrid's, and leaves its queries and keys in transformers'
// order. Adapters of formats 1 and 2 were stored so. Where the base is no hybrid, the name gives
// the fault away, and nothing was lost.

#include "model/llama/adapter_repair.h"

#include <llama.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "model/errors.h"
#include "model/llama/gguf_contents.h"

namespace ferrule::model {
namespace {

constexpr const char* architecture_key = "general.architecture";

/// RoPE turns rows in pairs. In transformers a row's partner is half a head away, and in llama.cpp
/// it is the next.
void interleave_halves(ggml_tensor* tensor, std::int64_t heads) {
  const std::int64_t width = tensor->ne[0];
  const std::int64_t rows = tensor->ne[1];
  if (tensor->type != GGML_TYPE_F32 || rows % (2 * heads) != 0) {
    throw ModelError("it was made for another architecture");
  }
  const std::span values(static_cast<float*>(tensor->data), width * rows);
  const std::vector<float> before(values.begin(), values.end());
  const std::int64_t head_size = rows / heads;
  for (std::int64_t row = 0; row < rows; ++row) {
    const std::int64_t place = row % head_size;
    const std::int64_t source = row - place + place / 2 + place % 2 * head_size / 2;
    std::copy_n(before.begin() + source * width, width, values.begin() + row * width);
  }
}

}  // namespace

OpenFile repair_adapter(const std::filesystem::path& file, const llama_model* base) {
  std::array<char, 32> name{};
  llama_model_meta_val_str(base, architecture_key, name.data(), name.size());
  const std::string_view architecture = name.data();
  if ((architecture != "granite" && architecture != "granitemoe") ||
      text_in(read_header(file), architecture_key) != "granitehybrid") {
    return {nullptr, std::fclose};
  }

  const GgufCopy repaired(file);
  if (!repaired.header) return {nullptr, std::fclose};
  gguf_set_val_str(repaired.header.get(), architecture_key, name.data());
  for (ggml_tensor* tensor = ggml_get_first_tensor(repaired.tensors.get()); tensor != nullptr;
       tensor = ggml_get_next_tensor(repaired.tensors.get(), tensor)) {
    const std::string_view role = ggml_get_name(tensor);
    if (role.ends_with("attn_q.weight.lora_b")) interleave_halves(tensor, llama_model_n_head(base));
    if (role.ends_with("attn_k.weight.lora_b"))
      interleave_halves(tensor, llama_model_n_head_kv(base));
  }

  OpenFile copy(fdopen(memfd_create("adapter", MFD_CLOEXEC), "w+b"), std::fclose);
  if (!copy || !gguf_write_to_file_ptr(repaired.header.get(), copy.get(), /*only_meta=*/false) ||
      std::fseek(copy.get(), 0, SEEK_SET) != 0) {
    throw ModelError("there is no memory for a repaired copy");
  }
  return copy;
}

}  // namespace ferrule::model
