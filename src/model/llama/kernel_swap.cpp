// llama.cpp shows each node of a graph to a callback before it runs. Ours turns a node that it
// knows into a custom operation on the same tensors, which llama.cpp's own threads then run. A node
// with any option or layout that a kernel lacks stays as it is.

#include "model/llama/kernel_swap.h"

#ifdef __x86_64__

#include <ggml-backend.h>
#include <llama.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "model/llama/kernels/attention.h"
#include "model/llama/kernels/q8_product.h"
#include "model/llama/kernels/thin_product.h"

namespace ferrule::model {
namespace {

using kernels::Attention;
using kernels::Half;
using kernels::Q8Block;
using kernels::Q8Product;
using kernels::ThinProduct;

/// The sources of an attention node.
enum : std::uint8_t { queries, keys, values, mask, sinks, cells, source_count };
/// A node has one parameter for each 32 bits. A custom operation leaves the last one free.
constexpr std::size_t scale_parameter = GGML_MAX_OP_PARAMS / sizeof(std::int32_t) - 1;

std::size_t extent(const ggml_tensor* tensor, int axis) {
  return static_cast<std::size_t>(tensor->ne[axis]);
}

template <typename Element>
Element* slice_of(const ggml_tensor* tensor, int axis, std::size_t index) {
  return static_cast<Element*>(tensor->data) +
         index % extent(tensor, axis) * tensor->nb[axis] / sizeof(Element);
}

template <typename Element>
kernels::Heads<Element> heads_of(const ggml_tensor* tensor, std::size_t slice) {
  return {.data = slice_of<Element>(tensor, 3, slice),
          .token_stride = tensor->nb[1] / sizeof(Element),
          .head_stride = tensor->nb[2] / sizeof(Element)};
}

/// A batch whose requests have equally many tokens comes as a slice for each.
void run_attention(ggml_tensor* node, int thread, int threads, void* /*unused*/) {
  const ggml_tensor* const* source = node->src;
  for (std::size_t slice = 0; slice < extent(source[queries], 3); ++slice) {
    Attention attention{
        .queries = heads_of<const float>(source[queries], slice),
        .keys = heads_of<const Half>(source[keys], slice),
        .values = heads_of<const Half>(source[values], slice),
        .outputs = heads_of<float>(node, slice),
        .mask = slice_of<const Half>(source[mask], 3, slice),
        .cells = source[cells] ? slice_of<const std::int32_t>(source[cells], 1, slice) : nullptr,
        .tokens = extent(source[queries], 1),
        .columns = extent(source[mask], 0),
        .kv_heads = extent(source[keys], 2),
        .group = extent(source[queries], 2) / extent(source[keys], 2),
        .head_size = extent(source[keys], 0),
        .scale = std::bit_cast<float>(node->op_params[scale_parameter])};
    // The output has its heads inside its tokens.
    std::swap(attention.outputs.token_stride, attention.outputs.head_stride);
    // A slice may have less work than there are threads, so each starts at another thread.
    const auto count = static_cast<std::size_t>(threads);
    const std::size_t turn = static_cast<std::size_t>(thread) + slice * attention.kv_heads;
    attend(attention, {.thread = turn % count, .threads = count});
  }
}

/// Whether the back end that llama.cpp chose for this CPU uses an extension.
bool cpu_has(std::string_view feature) {
  ggml_backend_reg_t cpu =
      ggml_backend_dev_backend_reg(ggml_backend_dev_by_type(GGML_BACKEND_DEVICE_TYPE_CPU));
  const auto features = reinterpret_cast<ggml_backend_get_features_t>(
      ggml_backend_reg_get_proc_address(cpu, "ggml_backend_get_features"));
  if (features == nullptr) return false;
  for (const ggml_backend_feature* next = features(cpu); next->name != nullptr; ++next) {
    if (next->name == feature) return true;
  }
  return false;
}

kernels::Share share_of(int thread, int threads) {
  return {.thread = static_cast<std::size_t>(thread), .threads = static_cast<std::size_t>(threads)};
}

void run_product(ggml_tensor* node, int thread, int threads, void* /*unused*/) {
  static const bool has_vnni = cpu_has("AVX512_VNNI");
  multiply(Q8Product{.weights = static_cast<const Q8Block*>(node->src[0]->data),
                     .inputs = static_cast<const float*>(node->src[1]->data),
                     .outputs = static_cast<float*>(node->data),
                     .rows = extent(node, 0),
                     .blocks = extent(node->src[0], 0) / Q8Block::size,
                     .tokens = extent(node, 1),
                     .has_vnni = has_vnni},
           share_of(thread, threads));
}

void run_thin_product(ggml_tensor* node, int thread, int threads, void* /*unused*/) {
  multiply(ThinProduct{.weights = static_cast<const float*>(node->src[0]->data),
                       .inputs = static_cast<const float*>(node->src[1]->data),
                       .outputs = static_cast<float*>(node->data),
                       .rows = extent(node, 0),
                       .width = extent(node->src[0], 0),
                       .tokens = extent(node, 1)},
           share_of(thread, threads));
}

bool are_unset(const auto& items) {
  return std::ranges::none_of(items, [](auto item) { return static_cast<bool>(item); });
}

bool has_rows_of(ggml_type type, const ggml_tensor* tensor) {
  return tensor != nullptr && tensor->type == type && tensor->nb[0] == ggml_type_size(type);
}

bool is_plain_attention(const ggml_tensor* node) {
  if (node->op != GGML_OP_FLASH_ATTN_EXT) return false;
  const std::span source(node->src);
  // After the scale come ALiBi's slope, a cap on the scores, and the precision.
  const std::span parameters(node->op_params);
  if (!are_unset(parameters.subspan(1, 2)) || !are_unset(parameters.subspan(4)) ||
      source[sinks] != nullptr || !are_unset(source.subspan(source_count)) ||
      !has_rows_of(GGML_TYPE_F32, source[queries]) || !has_rows_of(GGML_TYPE_F16, source[keys]) ||
      !has_rows_of(GGML_TYPE_F16, source[values]) || !has_rows_of(GGML_TYPE_F16, source[mask])) {
    return false;
  }
  // llama.cpp divides a lone token's cells among its threads, which serves a long context better.
  const bool is_batch = source[queries]->ne[1] * source[queries]->ne[3] > 1;
  return is_batch && ggml_are_same_shape(source[keys], source[values]) &&
         source[keys]->ne[3] == 1 && extent(source[keys], 0) % Attention::size_multiple == 0 &&
         ggml_is_contiguous(source[mask]) && source[mask]->ne[2] == 1;
}

bool is_matrix_of(ggml_type type, const ggml_tensor* tensor) {
  return tensor->type == type && ggml_is_matrix(tensor) && ggml_is_contiguous(tensor);
}

bool is_plain_product(ggml_type weights, const ggml_tensor* node) {
  // Weights that llama.cpp has rearranged for a kernel of its own have an `extra`.
  return node->op == GGML_OP_MUL_MAT && are_unset(node->op_params) &&
         are_unset(std::span(node->src).subspan(2)) && node->src[0]->extra == nullptr &&
         is_matrix_of(weights, node->src[0]) && is_matrix_of(GGML_TYPE_F32, node->src[1]) &&
         is_matrix_of(GGML_TYPE_F32, node);
}

bool is_q8_product(const ggml_tensor* node) {
  return is_plain_product(GGML_TYPE_Q8_0, node) && extent(node, 0) % Q8Product::row_multiple == 0;
}

bool is_thin_product(const ggml_tensor* node) {
  // The kernel turns the weights over, which only a batch repays.
  constexpr std::size_t min_tokens = 8;
  return is_plain_product(GGML_TYPE_F32, node) && extent(node, 1) >= min_tokens &&
         extent(node->src[0], 0) <= ThinProduct::max_width &&
         extent(node, 0) % ThinProduct::row_multiple == 0;
}

/// The layout of a custom operation's parameters is private, so ggml writes them.
ggml_tensor custom_node(ggml_custom_op_t run) {
  const std::unique_ptr<ggml_context, void (*)(ggml_context*)> context(
      ggml_init({.mem_size = ggml_tensor_overhead(), .mem_buffer = nullptr, .no_alloc = true}),
      ggml_free);
  return *ggml_custom_4d(context.get(), GGML_TYPE_F32, 1, 1, 1, 1, nullptr, 0, run,
                         GGML_N_TASKS_MAX, nullptr);
}

void become(const ggml_tensor& custom, ggml_tensor* node) {
  node->op = custom.op;
  std::ranges::copy(custom.op_params, node->op_params);
}

/// Returns false, which tells llama.cpp not to pause after the node.
bool swap_node(ggml_tensor* node, bool /*is_asking*/, void* counts) {
  KernelSwaps& swaps = *static_cast<KernelSwaps*>(counts);
  static const ggml_tensor attention = custom_node(run_attention);
  static const ggml_tensor product = custom_node(run_product);
  static const ggml_tensor thin_product = custom_node(run_thin_product);
  // There llama.cpp multiplies bytes, and Ferrule has no kernel that does better.
  static const bool has_only_narrow_vnni = cpu_has("AVX_VNNI") && !cpu_has("AVX512_VNNI");
  if (is_plain_attention(node)) {
    const std::int32_t scale = node->op_params[0];
    become(attention, node);
    node->op_params[scale_parameter] = scale;
    ++swaps.attentions;
  } else if (!has_only_narrow_vnni && is_q8_product(node)) {
    become(product, node);
    ++swaps.q8_products;
  } else if (is_thin_product(node)) {
    become(thin_product, node);
    ++swaps.thin_products;
  }
  return false;
}

}  // namespace

void swap_kernels(llama_context_params& params, KernelSwaps& swaps) {
  if (ggml_backend_dev_count() == 1 &&
      std::ranges::all_of(std::array{"AVX2", "FMA", "F16C"}, cpu_has)) {
    params.cb_eval = swap_node;
    params.cb_eval_user_data = &swaps;
  }
}

}  // namespace ferrule::model

#else

void ferrule::model::swap_kernels(llama_context_params& /*params*/, KernelSwaps& /*swaps*/) {}

#endif
