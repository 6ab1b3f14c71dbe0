#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "documents/document.h"
#include "documents/values/span.h"
#include "model/names.h"
#include "model/request.h"

namespace ferrule::extract {

enum class Status : std::uint8_t { ok, incomplete, error };

inline constexpr auto statuses = std::to_array<model::Named<Status>>(
    {{"ok", Status::ok}, {"incomplete", Status::incomplete}, {"error", Status::error}});

enum class CutBy : std::uint8_t {
  budget,
  bound,  ///< Any rule of the schema, such as `maxLength` or `maximum`, or the cap on digits.
};

inline constexpr auto cut_causes =
    std::to_array<model::Named<CutBy>>({{"budget", CutBy::budget}, {"bound", CutBy::bound}});

/// A value that was ended while the model wanted to go on, or was made into another.
struct Cut {
  std::string pointer;
  CutBy cause;
};

/// Does nothing if the pointer is there.
void add_cut(std::vector<Cut>& cuts, Cut cut);

/// Each pointer once. The budget comes first, since that is the cause a user can lift.
std::vector<Cut> cuts_of(const model::Result& result);

/// A reason to distrust a value.
enum class Mark : std::uint8_t {
  not_in_document,
  only_in_example,
  part_of_word,
  repeated,
  filled,
  conflict,
  altered,
  separator_corrected,
};

inline constexpr auto mark_names =
    std::to_array<model::Named<Mark>>({{"not_in_document", Mark::not_in_document},
                                       {"only_in_example", Mark::only_in_example},
                                       {"part_of_word", Mark::part_of_word},
                                       {"repeated", Mark::repeated},
                                       {"filled", Mark::filled},
                                       {"conflict", Mark::conflict},
                                       {"altered", Mark::altered},
                                       {"separator_corrected", Mark::separator_corrected}});

/// Whether a leaf is null, or an empty string or container.
inline bool states_nothing(const base::Json* leaf) { return leaf->text.empty(); }

/// The evidence for one scalar or empty container.
struct Field {
  std::string pointer{};
  double confidence = 1;
  double pressure = 0;
  std::optional<values::Span> span{};
  std::set<Mark> marks{};
  /// In a conflict, the values that other chunks gave.
  std::vector<base::JsonValue> alternatives{};

  /// Whether the budget or the schema made the value, and not the model.
  [[nodiscard]] bool is_made_up() const {
    return marks.contains(Mark::filled) || marks.contains(Mark::altered);
  }
};

/// A value, with a field for each of its leaves in order.
struct Extracted {
  base::JsonValue data{};
  std::vector<Field> fields{};
  std::vector<Cut> cuts{};
  /// In the model's own spacing, unless it was mended or merged. Under free decoding there is only
  /// this, which need not be JSON.
  std::optional<std::string> as_written{};
};

struct ResultRow {
  /// Its `error` is the row's.
  documents::Document document{};
  Extracted value{};

  [[nodiscard]] Status status() const;
};

/// To four significant digits.
base::JsonValue probability_as_json(double probability);
base::JsonValue span_as_json(const Field& field);
base::JsonValue marks_as_json(const Field& field);
base::JsonValue cuts_as_json(const std::vector<Cut>& cuts);

/// Without `text`.
base::JsonValue to_json(const ResultRow& row);

}  // namespace ferrule::extract
