#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ferrule/vocabulary.h"
#include "model/llama/kernel_swap.h"
#include "model/llama/model.h"

struct llama_batch_ext;
struct llama_context;

namespace ferrule::model {

/// One sequence's place in the KV cache.
enum class SlotId : std::int32_t {};

struct ContextOptions {
  std::size_t slots = 1;
  std::size_t threads = 1;
  /// The most tokens in a batch that want logits.
  std::size_t max_outputs = 1;
  /// Turning this off leaves every operation to llama.cpp, which is slower.
  bool own_kernels = true;
};

/// Tokens that continue a slot.
struct BatchPart {
  SlotId slot{};
  std::size_t position = 0;
  std::vector<TokenId> tokens{};
  /// The ascending indices of the tokens whose logits are wanted.
  std::vector<std::size_t> outputs{};
};

/// A llama.cpp context: a KV cache that all slots share, and the means to run a batch.
class Context {
 public:
  static constexpr std::size_t max_batch_tokens = 512;

  /// It has no cache until `grow`.
  Context(Model model, const ContextOptions& options);
  /// llama.cpp keeps the address of `swaps_`.
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  /// A LongRoPE model, such as Phi-3.5, rotates its keys by one set of factors in a short text and
  /// by another in a long one. llama.cpp goes by the size of the cache, and this is the largest
  /// that gets the first set. Other models have none.
  [[nodiscard]] static std::optional<std::size_t> short_rope_limit(const Model& model);

  /// In tokens.
  [[nodiscard]] std::size_t size() const;
  /// Enlarges the cache and keeps what it holds. Returns false, and keeps the size too, if memory
  /// runs out. Throws ModelError if the model cannot run at all. A cache must not grow past
  /// `short_rope_limit`, which would make its keys wrong, though it may start beyond it.
  bool grow(std::size_t size);

  /// Returns false, and changes nothing, if the cache is full. Throws ModelError.
  bool run(std::span<const BatchPart> batch);
  /// The logits after the token at this index in the last batch.
  [[nodiscard]] std::span<const float> logits(std::size_t index);

  /// Whether a slot can forget its last tokens. Recurrent models keep only their last state.
  [[nodiscard]] bool can_drop_tails() const;
  /// Whether the cache can give the state after the slot's first `count` tokens. Sliding windows
  /// forget old ones.
  [[nodiscard]] bool can_reuse(SlotId slot, std::size_t count) const;
  /// Makes `to`, which may be `from`, hold the first `count` tokens of `from`, without copying
  /// them. Returns false, and leaves `to` empty, if the cache refuses.
  bool share_prefix(SlotId from, SlotId to, std::size_t count);
  void clear(SlotId slot);

  [[nodiscard]] const KernelSwaps& kernel_swaps() const { return swaps_; }

 private:
  void create(std::size_t size);

  Model model_;
  ContextOptions options_;
  KernelSwaps swaps_;
  std::unique_ptr<llama_context, void (*)(llama_context*)> context_;
  std::unique_ptr<llama_batch_ext, void (*)(llama_batch_ext*)> batch_;
};

}  // namespace ferrule::model
