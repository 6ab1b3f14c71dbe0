
#include <map>
#include <utility>

#include "base/digest.h"
#include "extract/review/row_set.h"
#include "ferrule/errors.h"
#include "labels/labelled.h"

namespace ferrule::review {
namespace {

using base::InputError;
using base::JsonValue;
using labels::Record;

/// The id 7 of a JSONL file is the id "7" of a table.
std::string document_key(const JsonValue& id, std::string_view text) {
  return base::Digest().add(base::plain_text_of(*id.tree())).add(text).finish();
}

std::vector<Record> read_distinct(const std::filesystem::path& file, std::ostream& notes) {
  std::vector<Record> labels;
  std::map<std::string, std::size_t> places;
  std::size_t guesses = 0;
  for (Record& label : labels::read_records(file)) {
    if (label.table) throw InputError(file.string() + " is a table, but --labels takes JSONL");
    if (label.is_a_guess) {
      ++guesses;
      continue;
    }
    std::string key;
    try {
      label.data = JsonValue::raw(base::spaced_json(*label.data.tree()));
      key = document_key(label.id, label.text) + label.schema;
    } catch (const SchemaError& error) {
      throw InputError(label.place + error.what());
    }
    const auto [place, is_new] = places.emplace(key, labels.size());
    if (is_new) {
      labels.emplace_back();
    } else if (labels[place->second].data != label.data) {
      notes << label.place << "this label replaces an earlier one for the same document\n";
    }
    labels[place->second] = std::move(label);
  }
  if (guesses > 0)
    notes << file.string() << ": unconfirmed answers are no labels, and are left out: " << guesses
          << '\n';
  return labels;
}

}  // namespace

void add_labels(RowSet& set, const std::filesystem::path& file, std::ostream& notes) {
  std::map<std::string, Row*> unlabelled;
  for (Row& row : set.rows) unlabelled.emplace(document_key(row.id, row.text), &row);
  for (const Record& label : read_distinct(file, notes)) {
    if (const auto match = unlabelled.extract(document_key(label.id, label.text))) {
      match.mapped()->label = to_json(label);
    } else {
      set.other_labels.push_back(to_json(label));
    }
  }
}

}  // namespace ferrule::review
