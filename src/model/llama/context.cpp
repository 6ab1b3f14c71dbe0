#include "model/llama/context.h"

#include <llama.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "model/llama/library.h"

namespace ferrule::model {
namespace {

llama_seq_id sequence_of(SlotId slot) { return static_cast<llama_seq_id>(slot); }

/// llama.cpp rounds the size of a cache up to a multiple of this.
constexpr std::size_t size_multiple = 256;

/// Empty if the model has no such key.
std::string metadata(const llama_model* weights, const std::string& key) {
  std::array<char, 64> value{};
  llama_model_meta_val_str(weights, key.c_str(), value.data(), value.size());
  return value.data();
}

}  // namespace

Context::Context(Model model, const ContextOptions& options)
    : model_(std::move(model)),
      options_(options),
      context_(nullptr, llama_free),
      batch_(nullptr, llama_batch_ext_free) {
  if (options.slots == 0 || options.slots > llama_max_parallel_sequences()) {
    throw std::invalid_argument("the number of sequences must be from 1 to " +
                                std::to_string(llama_max_parallel_sequences()));
  }
}

std::optional<std::size_t> Context::short_rope_limit(const Model& model) {
  const llama_model* weights = model.weights_.get();
  const std::string family = metadata(weights, "general.architecture");
  const std::string scaling = metadata(weights, family + ".rope.scaling.type");
  const std::string original = metadata(weights, family + ".rope.scaling.original_context_length");
  // llama.cpp does not tell which tensors it loaded. Phi's files give a length but no type of
  // scaling, and MiniCPM3's give neither.
  if (scaling != "longrope" && (!scaling.empty() || original.empty()) && family != "minicpm3")
    return std::nullopt;
  const std::size_t limit =
      original.empty() ? llama_model_n_ctx_train(weights) : std::stoul(original);
  // Even the smallest cache would get the second set.
  if (limit < max_batch_tokens) return std::nullopt;
  return limit - limit % size_multiple;
}

std::size_t Context::size() const { return context_ ? llama_n_ctx(context_.get()) : 0; }

/// Leaves `context_` null on failure.
void Context::create(std::size_t size) {
  batch_.reset();
  context_.reset();
  llama_context_params params = llama_context_default_params();
  // llama.cpp would shrink the batch to a smaller cache.
  params.n_ctx = static_cast<std::uint32_t>(std::max(size, max_batch_tokens));
  params.n_batch = params.n_ubatch = max_batch_tokens;
  params.n_seq_max = static_cast<std::uint32_t>(options_.slots);
  params.n_outputs_max = static_cast<std::uint32_t>(options_.max_outputs);
  params.n_threads = params.n_threads_batch = static_cast<std::int32_t>(options_.threads);
  params.kv_unified = true;  // Slots share the cells of a prefix, and any of them may fill it.
  params.swa_full = true;
  params.no_perf = true;
  if (options_.own_kernels) swap_kernels(params, swaps_);

  const AssertionsThrow assertions_throw;
  context_.reset(llama_init_from_model(model_.weights_.get(), params));
  if (!context_) return;
  if (llama_get_memory(context_.get()) == nullptr) {
    throw ModelError("the model is an encoder, which cannot write text");
  }
  batch_.reset(llama_batch_ext_init(context_.get()));
  if (llama_adapter_lora* adapter = model_.adapter_.get()) {
    float scale = 1;
    llama_set_adapters_lora(context_.get(), &adapter, 1, &scale);
  }
}

bool Context::grow(std::size_t size) {
  const FailureLog log;
  const std::size_t old_size = this->size();
  const std::size_t limit = short_rope_limit(model_).value_or(SIZE_MAX);
  if (old_size > 0 && old_size <= limit && size > limit)
    throw std::logic_error("a larger cache would make its keys wrong");
  std::vector<std::uint8_t> saved(context_ ? llama_state_get_size(context_.get()) : 0);
  if (context_) saved.resize(llama_state_get_data(context_.get(), saved.data(), saved.size()));

  create(size);
  const bool has_grown = context_ != nullptr;
  if (!has_grown) create(old_size);
  if (!context_) throw ModelError("cannot run the model: " + log.reason());
  if (old_size > 0 && llama_state_set_data(context_.get(), saved.data(), saved.size()) == 0) {
    throw ModelError("cannot enlarge the model's context: " + log.reason());
  }
  return has_grown;
}

bool Context::run(std::span<const BatchPart> batch) {
  llama_batch_ext_clear(batch_.get());
  for (const BatchPart& part : batch) {
    auto position = static_cast<llama_pos>(part.position);
    for (std::size_t i = 0; i < part.tokens.size(); ++i, ++position) {
      const std::int32_t index =
          llama_batch_ext_add_token(batch_.get(), sequence_of(part.slot), part.tokens[i]);
      llama_batch_ext_set_pos(batch_.get(), index, &position);
      llama_batch_ext_set_output_logits(batch_.get(), index,
                                        std::ranges::binary_search(part.outputs, i));
    }
  }
  const FailureLog log;
  const std::int32_t status =
      llama_process(context_.get(), LLAMA_PROCESS_TYPE_DECODE, batch_.get());
  if (status != 0 && status != 1) throw ModelError("the model failed: " + log.reason());
  return status == 0;
}

std::span<const float> Context::logits(std::size_t index) {
  return {llama_get_logits_ith(context_.get(), static_cast<std::int32_t>(index)),
          model_.vocabulary().size()};
}

bool Context::can_drop_tails() const {
  const llama_model* weights = model_.weights_.get();
  return !llama_model_is_recurrent(weights) && !llama_model_is_hybrid(weights);
}

bool Context::can_reuse(SlotId slot, std::size_t count) const {
  const llama_model* weights = model_.weights_.get();
  if (!can_drop_tails()) return false;
  const llama_pos oldest =
      context_ ? llama_memory_seq_pos_min(llama_get_memory(context_.get()), sequence_of(slot)) : 0;
  return oldest <= std::max(0, static_cast<llama_pos>(count) - llama_model_n_swa(weights));
}

bool Context::share_prefix(SlotId from, SlotId to, std::size_t count) {
  llama_memory_t memory = llama_get_memory(context_.get());
  const auto end = static_cast<llama_pos>(count);
  if (from != to) {
    clear(to);
    llama_memory_seq_cp(memory, sequence_of(from), sequence_of(to), -1, -1);
  }
  if (llama_memory_seq_rm(memory, sequence_of(to), end, -1)) return true;
  clear(to);
  return false;
}

void Context::clear(SlotId slot) {
  if (context_) llama_memory_seq_rm(llama_get_memory(context_.get()), sequence_of(slot), -1, -1);
}

}  // namespace ferrule::model
