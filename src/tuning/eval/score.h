#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/json_tree.h"
#include "model/names.h"
#include "tuning/eval/value_match.h"

namespace ferrule::eval {

/// An answer takes the last of these that any of its fields does.
enum class Outcome : std::uint8_t {
  right,
  near_miss,  ///< The right value but for case, punctuation, a few letters or a part of it.
  wrong,
  swapped,  ///< Another field's value.
  runaway,  ///< A string that starts right, or is cut off, and goes on as a sentence.
  invalid,  ///< Not JSON that satisfies the schema.
};

inline constexpr auto outcomes =
    std::to_array<model::Named<Outcome>>({{"right", Outcome::right},
                                          {"runaway", Outcome::runaway},
                                          {"swapped", Outcome::swapped},
                                          {"near_miss", Outcome::near_miss},
                                          {"wrong", Outcome::wrong},
                                          {"invalid", Outcome::invalid}});

enum class FieldOutcome : std::uint8_t {
  right,
  wrong,
  missed,    ///< The label states a value, and the answer none.
  invented,  ///< The answer states one, and the label none.
};

inline constexpr auto field_outcomes =
    std::to_array<model::Named<FieldOutcome>>({{"right", FieldOutcome::right},
                                               {"wrong", FieldOutcome::wrong},
                                               {"missed", FieldOutcome::missed},
                                               {"invented", FieldOutcome::invented}});

struct FieldScore {
  /// Its JSON pointer, with `*` for each place in an array.
  std::string name{};
  FieldOutcome outcome = FieldOutcome::right;
  /// The label has null, an empty container or nothing here.
  bool is_absent = false;
  /// Of the answer's value, if it has one.
  std::optional<double> confidence{};
};

/// One answer against its label. A field is a scalar or an empty container in either of them.
struct Score {
  Outcome outcome = Outcome::right;
  std::size_t fields = 0;
  std::size_t right_fields = 0;
  /// In characters, summed over the fields.
  std::size_t edit_distance = 0;
  std::size_t expected_words = 0;
  std::size_t answered_words = 0;
  std::size_t shared_words = 0;
  /// The label's in order, and then those of the answer alone.
  std::vector<FieldScore> by_field{};
  /// Declared keys that both leave out, and so chances to invent that were not taken.
  std::size_t omitted_keys = 0;
  ValueMatch values{};
};

struct Answered {
  /// Null if the answer is not valid.
  const base::Json* value = nullptr;
  /// The pointers at which the budget ended it.
  std::vector<std::string> cut{};
  /// One for each leaf, or none.
  std::span<const double> confidences{};
};

/// Numbers, and dates that have one reading, are compared by value.
Score score(const base::Json& expected, const Answered& answered);

}  // namespace ferrule::eval
