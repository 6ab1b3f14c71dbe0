#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "records/digest.h"
#include "records/labelled.h"
#include "runtime/schema.h"
#include "runtime/wording.h"

namespace ferrule::eval {

struct SchemaDefaults {
  /// For records that have none of their own.
  std::optional<runtime::Schema> schema{};
  /// For those that do.
  runtime::SchemaSettings settings{};

  static SchemaDefaults of(const runtime::Schema& schema) {
    return {schema, {schema.settings().key_order, schema.settings().dialect}};
  }
};

/// A record whose answer is known to fit its schema.
struct Label {
  records::Record record;
  /// Labels with the same schema share it.
  runtime::Schema schema;
  /// The record's data as a model should write it.
  std::string answer;
};

/// Throws
/// records::InputError with a line for each of the first ten bad labels, which names its place and
/// its field. The record of a table's row gets its `data` here.
std::vector<Label> check_labels(std::span<const records::Record> records,
                                const SchemaDefaults& fallback);

/// For a caller that needs `data` and no labels. A table's rows are checked on the way, and other
/// records stay as they are.
std::vector<records::Record> with_data(std::vector<records::Record> records,
                                       const SchemaDefaults& fallback);

std::vector<runtime::Example> as_examples(std::span<const Label> labels);

/// Adds all that a model reads or is held to. That is words and not tokens, since a chat template
/// may add the day.
void add_labels(records::Digest& digest, std::span<const Label> labels,
                runtime::PromptOptions prompt);

}  // namespace ferrule::eval
