#pragma once

#include <cstddef>
#include <cstdint>

#include "model/llama/kernels/share.h"

namespace ferrule::model::kernels {

/// The bits of a half-precision number.
using Half = std::uint16_t;

/// A vector for each head of each token or cell. The strides count elements.
template <typename Element>
struct Heads {
  Element* data = nullptr;
  std::size_t token_stride = 0;
  std::size_t head_stride = 0;

  [[nodiscard]] Element* at(std::size_t token, std::size_t head) const {
    return data + token * token_stride + head * head_stride;
  }
};

/// Some tokens' attention to the cells of a KV cache.
struct Attention {
  static constexpr std::size_t size_multiple = 8;
  Heads<const float> queries{};
  Heads<const Half> keys{};
  Heads<const Half> values{};
  Heads<float> outputs{};
  /// [tokens][columns], added to the scores. Minus infinity hides a column.
  const Half* mask = nullptr;
  /// Each column's cell, or a negative number for none. If null, column i is cell i.
  const std::int32_t* cells = nullptr;
  std::size_t tokens = 0;
  std::size_t columns = 0;
  std::size_t kv_heads = 0;
  /// The query heads that share each head of keys and values.
  std::size_t group = 1;
  std::size_t head_size = 0;
  float scale = 1;
};

/// Needs AVX2.
void attend(const Attention& attention, Share share);

}  // namespace ferrule::model::kernels
