#include "labels/labels.h"

#include <map>
#include <optional>
#include <utility>

#include "base/text.h"
#include "labels/row_reader.h"
#include "model/names.h"

namespace ferrule::labels {
namespace {

base::Schema schema_for(const Record& record, const SchemaDefaults& fallback) {
  if (!record.schema.empty()) return base::Schema(record.schema, fallback.settings);
  if (fallback.schema) return *fallback.schema;
  throw base::InputError(record.place + "the record has no schema, so give one with --schema");
}

/// Bad labels are gathered, so that one round of corrections can mend them all.
[[noreturn]] void refuse(const std::vector<std::string>& faults) {
  const std::size_t shown = std::min<std::size_t>(faults.size(), 10);
  std::string lines = faults.front();
  for (std::size_t i = 1; i < shown; ++i) lines.append("\n").append(faults[i]);
  if (const std::size_t rest = faults.size() - shown; rest > 0) {
    lines += "\nand " + std::to_string(rest) + " more bad " + (rest == 1 ? "label" : "labels");
  }
  throw base::InputError(lines);
}

/// Checks the records that have one schema.
class Checker {
 public:
  /// Throws SchemaError.
  explicit Checker(base::Schema schema)
      : schema_(std::move(schema)), validator_(schema_.validator()) {}

  [[nodiscard]] const base::Schema& schema() const { return schema_; }

  /// Throws InvalidValue, or SchemaError for data that repeats a key.
  Label check(Record record) {
    if (const Table* table = record.table.get()) {
      const auto rows = tables_.try_emplace(table, *table, schema_).first;
      record.data = rows->second.read(record);
      record.table.reset();
    }
    try {
      std::string answer = validator_.spell(*record.data.tree(), base::trim(record.text));
      return {std::move(record), schema_, std::move(answer)};
    } catch (const base::InvalidValue& error) {
      throw base::InvalidValue(std::string("the label breaks the schema: ") + error.what());
    }
  }

 private:
  base::Schema schema_;
  base::Validator validator_;
  std::map<const Table*, RowReader> tables_;
};

}  // namespace

std::vector<Label> check_labels(std::span<const Record> records, const SchemaDefaults& fallback) {
  std::vector<Label> labels;
  std::map<std::string, base::Schema> schemas;
  std::optional<Checker> checker;
  std::vector<std::string> faults;
  for (const Record& record : records) {
    try {
      if (!schemas.contains(record.schema))
        schemas.emplace(record.schema, schema_for(record, fallback));
      const base::Schema& schema = schemas.at(record.schema);
      if (!checker || checker->schema() != schema) checker.emplace(schema);
      labels.push_back(checker->check(record));
    } catch (const SchemaError& error) {
      faults.push_back(record.place + error.what());
      // A refused schema is slow to refuse again, and the records after may share it.
      if (!checker) break;
    } catch (const base::InvalidValue& error) {
      faults.push_back(record.place + error.what());
    }
  }
  if (!faults.empty()) refuse(faults);
  return labels;
}

std::vector<Record> with_data(std::vector<Record> records, const SchemaDefaults& fallback) {
  if (records.empty() || !records.front().table) return records;
  std::vector<Label> labels = check_labels(records, fallback);
  for (std::size_t i = 0; i < records.size(); ++i) records[i] = std::move(labels[i].record);
  return records;
}

std::vector<model::Example> as_examples(std::span<const Label> labels) {
  std::vector<model::Example> examples;
  for (const Label& label : labels) {
    examples.push_back({.text = std::string(base::trim(label.record.text)),
                        .answer = label.answer,
                        .schema = label.record.schema});
  }
  return examples;
}

void add_labels(base::Digest& digest, std::span<const Label> labels, model::PromptOptions prompt) {
  prompt.kind = model::TaskKind::extract;
  digest.add(std::to_string(labels.size()));
  for (const auto& [record, schema, answer] : labels) {
    const base::SchemaSettings& settings = schema.settings();
    digest.add(record.id.text()).add(answer).add(record.plaintext).add(schema.json());
    digest.add(name_in(model::key_orders, settings.key_order));
    digest.add(name_in(model::dialects, settings.dialect));
    for (const auto& [uri, json] : settings.referenced) digest.add(uri).add(json);
    const model::PromptBuilder wording(schema, prompt);
    for (const model::Message& message : wording.messages(record.text)) digest.add(message.content);
  }
}

}  // namespace ferrule::labels
