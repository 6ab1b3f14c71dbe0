#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/digest.h"
#include "base/schema.h"
#include "labels/labelled.h"
#include "model/prompt/prompt_builder.h"

namespace ferrule::labels {

struct SchemaDefaults {
  /// For records that have none of their own.
  std::optional<base::Schema> schema{};
  /// For those that do.
  base::SchemaSettings settings{};

  static SchemaDefaults of(const base::Schema& schema) {
    return {schema, {schema.settings().key_order, schema.settings().dialect}};
  }
};

/// A record whose answer is known to fit its schema.
struct Label {
  Record record;
  /// Labels with the same schema share it.
  base::Schema schema;
  /// The record's data as a model should write it.
  std::string answer;
};

/// Throws
/// base::InputError with a line for each of the first ten bad labels, which names its place and
/// its field. The record of a table's row gets its `data` here.
std::vector<Label> check_labels(std::span<const Record> records, const SchemaDefaults& fallback);

/// For a caller that needs `data` and no labels. A table's rows are checked on the way, and other
/// records stay as they are.
std::vector<Record> with_data(std::vector<Record> records, const SchemaDefaults& fallback);

std::vector<model::Example> as_examples(std::span<const Label> labels);

/// Adds all that a model reads or is held to. That is words and not tokens, since a chat template
/// may add the day.
void add_labels(base::Digest& digest, std::span<const Label> labels, model::PromptOptions prompt);

}  // namespace ferrule::labels
