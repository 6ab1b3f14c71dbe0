#pragma once

#include <optional>
#include <string>
#include <vector>

#include "labels/labels.h"
#include "tuning/eval/score.h"

namespace ferrule::eval {

/// What a model made of one record.
struct Output {
  std::string text{};
  /// The pointers at which the budget ended it.
  std::vector<std::string> cut{};
  /// Why the model gave no answer, such as a text that is too long.
  std::string error{};
  /// Of each value, if they were asked for.
  std::vector<double> confidences{};
};

struct Prediction {
  Output output;
  Score score;
};

/// Validates each output afresh, whatever decoder made it, and scores it.
class Judge {
 public:
  Prediction judge(const labels::Label& label, Output output);

 private:
  std::optional<base::Schema> schema_;
  std::optional<base::Validator> validator_;
};

}  // namespace ferrule::eval
