#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "documents/document.h"
#include "tuning/eval/prediction.h"

namespace ferrule::eval {

/// One line of a predictions file, without a line end. `more` are further members.
std::string to_json(const labels::Label& label, const Prediction& prediction,
                    std::span<const base::Column> more = {});

/// Scores a stored predictions file again. Throws base::InputError unless it is for `labels`.
std::vector<Prediction> read_predictions(const std::filesystem::path& file,
                                         std::span<const labels::Label> labels);

}  // namespace ferrule::eval
