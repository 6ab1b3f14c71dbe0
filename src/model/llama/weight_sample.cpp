#include "model/llama/weight_sample.h"

#include <algorithm>
#include <fstream>
#include <span>
#include <utility>

#include "model/errors.h"
#include "model/llama/gguf_contents.h"

namespace ferrule::model {
namespace {

namespace fs = std::filesystem;

// Bounds on relative error. Quantisers leave vectors alone, so these differ only by 16-bit
// rounding, and they tell a base model from its fine-tune. Unrelated values are 1.4 apart.
constexpr double vector_tolerance = 0.004;
constexpr double eight_bit_tolerance = 0.08;
constexpr double low_bit_tolerance = 0.95;

struct TensorStart {
  std::string name;
  std::vector<float> values;
  double tolerance;
};

double tolerance_of(ggml_type type, bool is_vector) {
  if (!ggml_is_quantized(type) && is_vector) return vector_tolerance;
  const bool has_eight_bits = std::cmp_greater_equal(ggml_type_size(type), ggml_blck_size(type));
  return has_eight_bits ? eight_bit_tolerance : low_bit_tolerance;
}

std::vector<float> read_values(std::ifstream& stream, ggml_type type) {
  const auto block = static_cast<std::size_t>(ggml_blck_size(type));
  const std::size_t blocks = (values_in_a_sample + block - 1) / block;
  std::vector<float> values(blocks * block);
  std::vector<float> stored(values.size());
  stream.read(reinterpret_cast<char*>(stored.data()),
              static_cast<std::streamsize>(blocks * ggml_type_size(type)));
  if (type == GGML_TYPE_F32) {
    values = stored;
  } else {
    ggml_get_type_traits(type)->to_float(stored.data(), values.data(), std::ssize(values));
  }
  values.resize(values_in_a_sample);
  return values;
}

/// Of a split model, only the first shard's tensors.
std::vector<TensorStart> read_starts(const fs::path& model) {
  const gguf_context_ptr header = read_header(model);
  std::ifstream stream(model, std::ios::binary);
  std::vector<TensorStart> starts;
  for (std::int64_t i = 0; header && i < gguf_get_n_tensors(header.get()); ++i) {
    const ggml_type type = gguf_get_tensor_type(header.get(), i);
    const std::int64_t* shape = gguf_get_tensor_ne(header.get(), i);
    const bool is_readable =
        type == GGML_TYPE_F32 || ggml_get_type_traits(type)->to_float != nullptr;
    if (!is_readable || std::cmp_less(shape[0], values_in_a_sample)) continue;
    stream.seekg(static_cast<std::streamoff>(gguf_get_data_offset(header.get()) +
                                             gguf_get_tensor_offset(header.get(), i)));
    starts.push_back({.name = gguf_get_tensor_name(header.get(), i),
                      .values = read_values(stream, type),
                      .tolerance = tolerance_of(type, shape[1] == 1)});
  }
  if (!header || !stream) throw ModelError("cannot read the weights of " + model.string());
  return starts;
}

bool is_close(std::span<const float> a, std::span<const float> b, double tolerance) {
  double difference = 0;
  double size = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    difference += (a[i] - b[i]) * (a[i] - b[i]);
    size += std::max(a[i] * a[i], b[i] * b[i]);
  }
  // A row that training never touched can be too small for a quantiser's 16-bit scale.
  constexpr double negligible = 1e-7;
  return difference <= tolerance * tolerance * size + negligible;
}

}  // namespace

WeightSample sample_weights(const fs::path& model) {
  WeightSample sample;
  for (TensorStart& start : read_starts(model)) sample[start.name] = std::move(start.values);
  return sample;
}

bool has_weights(const fs::path& model, const WeightSample& sample) {
  return std::ranges::all_of(read_starts(model), [&](const TensorStart& start) {
    const auto known = sample.find(start.name);
    return known == sample.end() || is_close(known->second, start.values, start.tolerance);
  });
}

}  // namespace ferrule::model
