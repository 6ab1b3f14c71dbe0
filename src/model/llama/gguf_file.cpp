#include "model/llama/gguf_file.h"

#include <llama.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <mutex>
#include <string>
#include <string_view>
#include <system_error>

#include "model/errors.h"
#include "model/llama/adapter_repair.h"
#include "model/llama/gguf_contents.h"
#include "model/llama/library.h"

namespace ferrule::model {
namespace {

namespace fs = std::filesystem;

enum class Content : std::uint8_t { weights, vocabulary, adapter };

/// The commonest faults in the user's terms, and otherwise llama.cpp's reason. It parses the
/// header again, so it runs only after a failure.
std::string explain(const fs::path& file, Content wanted, const std::string& reason) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) return std::generic_category().message(errno);
  std::array<char, 4> magic{};
  stream.read(magic.data(), magic.size());
  if (std::string_view(magic.data(), magic.size()) != GGUF_MAGIC) return "it is not a GGUF file";

  const gguf_context_ptr header = read_header(file);
  if (!header) return "its header is damaged or cut short (" + reason + ")";
  if ((text_in(header, "general.type") == "adapter") != (wanted == Content::adapter)) {
    return wanted == Content::adapter
               ? "it is not a LoRA adapter"
               : "it is a LoRA adapter; give it with --adapter, and its base as the model";
  }
  const std::int64_t last = gguf_get_n_tensors(header.get()) - 1;
  if (last < 0) return wanted == Content::vocabulary ? reason : "it holds no weights";
  const std::size_t end = gguf_get_data_offset(header.get()) +
                          gguf_get_tensor_offset(header.get(), last) +
                          gguf_get_tensor_size(header.get(), last);
  if (const std::uintmax_t size = fs::file_size(file); size < end) {
    return "it is cut short, at " + std::to_string(size) + " of " + std::to_string(end) + " bytes";
  }
  return reason;
}

/// Returns what `load` does, unless that is null.
template <typename Load>
auto* load_or_explain(const fs::path& file, Content content, Load load) {
  start_llama();
  const FailureLog log;
  const AssertionsThrow assertions_throw;
  std::string reason;
  try {
    if (auto* loaded = load()) return loaded;
    reason = explain(file, content, log.reason());
  } catch (const std::exception& error) {
    reason = error.what();
  }
  throw ModelError(std::string("cannot load the ") +
                   (content == Content::adapter ? "adapter " : "model ") + file.string() + ": " +
                   reason);
}

std::shared_ptr<llama_model> read_model(const fs::path& file, Content content) {
  llama_model* model = load_or_explain(file, content, [&] {
    llama_model_params params = llama_model_default_params();
    params.vocab_only = content == Content::vocabulary;
    params.n_gpu_layers = -1;
    return llama_model_load_from_file(file.c_str(), params);
  });
  return {model, llama_model_free};
}

}  // namespace

std::shared_ptr<llama_model> read_weights(const fs::path& file) {
  return read_model(file, Content::weights);
}

std::shared_ptr<llama_model> read_vocabulary(const fs::path& file) {
  return read_model(file, Content::vocabulary);
}

std::shared_ptr<llama_adapter_lora> read_adapter(const fs::path& file,
                                                 const std::shared_ptr<llama_model>& weights) {
  // A model keeps a list of its adapters, without a lock.
  static std::mutex adapter_lists;
  llama_adapter_lora* adapter = load_or_explain(file, Content::adapter, [&] {
    const OpenFile repaired = repair_adapter(file, weights.get());
    const std::lock_guard lock(adapter_lists);
    return repaired ? llama_adapter_lora_init_from_file_ptr(weights.get(), repaired.get())
                    : llama_adapter_lora_init(weights.get(), file.c_str());
  });
  return {adapter, [weights](llama_adapter_lora* unused) {
            const std::lock_guard lock(adapter_lists);
            llama_adapter_lora_free(unused);
          }};
}

}  // namespace ferrule::model
