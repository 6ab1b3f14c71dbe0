#pragma once

#include <cstddef>

struct llama_context_params;  // NOLINT(readability-identifier-naming): llama.cpp's name

namespace ferrule::model {

/// How many nodes of llama.cpp's graphs each kernel has taken over.
struct KernelSwaps {
  std::size_t attentions = 0;
  std::size_t q8_products = 0;
  std::size_t thin_products = 0;
};

/// Makes a context run the kernels in `kernels/` in place of llama.cpp's, for the operations
/// and the CPUs that they suit. Does nothing if there is a GPU or another accelerator. `swaps` must
/// outlive the context.
void swap_kernels(llama_context_params& params, KernelSwaps& swaps);

}  // namespace ferrule::model
