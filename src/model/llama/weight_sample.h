#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace ferrule::model {

inline constexpr std::size_t values_in_a_sample = 64;

/// The first values of each of a model's tensors, by name. They tell it from another model of the
/// same shape, whatever the quantisation of either.
using WeightSample = std::map<std::string, std::vector<float>>;

/// Throws ModelError.
WeightSample sample_weights(const std::filesystem::path& model);

/// Whether `model` has these weights, to within the rounding of its own types.
bool has_weights(const std::filesystem::path& model, const WeightSample& sample);

}  // namespace ferrule::model
