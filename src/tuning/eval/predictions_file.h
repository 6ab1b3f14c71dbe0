#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "tuning/eval/prediction.h"

namespace ferrule::eval {

/// One line of a predictions file.
base::JsonValue to_json(const labels::Label& label, const Prediction& prediction);

/// Scores a stored predictions file again. Throws base::InputError unless it is for `labels`.
std::vector<Prediction> read_predictions(const std::filesystem::path& file,
                                         std::span<const labels::Label> labels);

}  // namespace ferrule::eval
