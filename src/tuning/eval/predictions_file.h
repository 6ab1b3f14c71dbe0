#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "eval/prediction.h"
#include "records/document.h"

namespace ferrule::eval {

/// One line of a predictions file, without a line end. `more` are further members.
std::string to_json(const Label& label, const Prediction& prediction,
                    std::span<const records::Column> more = {});

/// Scores a stored predictions file again. Throws records::InputError unless it is for `labels`.
std::vector<Prediction> read_predictions(const std::filesystem::path& file,
                                         std::span<const Label> labels);

}  // namespace ferrule::eval
