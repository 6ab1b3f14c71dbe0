#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "model/llama/kernels/q8_product.h"

namespace ferrule::model {

/// Weights rounded as a Q8_0 model's are, for the kernel that runs such a model. Training
/// multiplies by its frozen base in this way. Thread-safe.
class Q8Matrix {
 public:
  /// Whether this CPU has the kernel, and the kernel takes that shape.
  static bool takes(std::size_t rows, std::size_t columns);

  /// `weights` are row after row. Throws std::invalid_argument unless it `takes` them.
  Q8Matrix(std::span<const float> weights, std::size_t rows);

  /// Each token's outputs are its inputs times each row. Throws std::invalid_argument if the sizes
  /// do not agree.
  void multiply(std::span<const float> inputs, std::span<float> outputs,
                kernels::Share share) const;

 private:
  std::vector<kernels::Q8Block> blocks_;
  std::size_t rows_;
};

}  // namespace ferrule::model
