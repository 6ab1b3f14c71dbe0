#include "eval/labels.h"

#include <map>
#include <optional>
#include <utility>

#include "eval/row_reader.h"
#include "records/document.h"
#include "records/text.h"
#include "runtime/names.h"

namespace ferrule::eval {
namespace {

runtime::Schema schema_for(const records::Record& record, const SchemaDefaults& fallback) {
  if (!record.schema.empty()) return runtime::Schema(record.schema, fallback.settings);
  if (fallback.schema) return *fallback.schema;
  throw records::InputError(record.place + "the record has no schema, so give one with --schema");
}

/// Bad labels, gathered so that one round of corrections can mend them all.
class Faults {
 public:
  void add(const records::Record& record, const std::string& reason) {
    if (++count_ > most_shown) return;
    lines_.append(lines_.empty() ? "" : "\n").append(record.place).append(reason);
  }

  void throw_if_any() const {
    if (count_ == 0) return;
    if (count_ <= most_shown) throw records::InputError(lines_);
    const std::size_t rest = count_ - most_shown;
    throw records::InputError(lines_ + "\nand " + std::to_string(rest) + " more bad " +
                              (rest == 1 ? "label" : "labels"));
  }

 private:
  static constexpr std::size_t most_shown = 10;

  std::string lines_;
  std::size_t count_ = 0;
};

/// Checks the records that have one schema.
class Checker {
 public:
  /// Throws SchemaError.
  explicit Checker(runtime::Schema schema)
      : schema_(std::move(schema)), speller_(schema_.validator()) {}

  [[nodiscard]] const runtime::Schema& schema() const { return schema_; }

  /// Throws InvalidValue, or SchemaError for data that repeats a key.
  Label check(records::Record record) {
    if (const records::Table* table = record.table.get()) {
      const auto rows = tables_.try_emplace(table, *table, schema_).first;
      record.data = rows->second.read(record);
      record.table.reset();
    }
    try {
      std::string answer =
          speller_.spell(*records::JsonValue(record.data), records::trim(record.text));
      return {std::move(record), schema_, std::move(answer)};
    } catch (const values::InvalidValue& error) {
      throw values::InvalidValue(std::string("the label breaks the schema: ") + error.what());
    }
  }

 private:
  runtime::Schema schema_;
  values::Speller speller_;
  std::map<const records::Table*, RowReader> tables_;
};

}  // namespace

std::vector<Label> check_labels(std::span<const records::Record> records,
                                const SchemaDefaults& fallback) {
  std::vector<Label> labels;
  std::map<std::string, runtime::Schema> schemas;
  std::optional<Checker> checker;
  Faults faults;
  for (const records::Record& record : records) {
    try {
      if (!schemas.contains(record.schema))
        schemas.emplace(record.schema, schema_for(record, fallback));
      const runtime::Schema& schema = schemas.at(record.schema);
      if (!checker || checker->schema() != schema) checker.emplace(schema);
      labels.push_back(checker->check(record));
    } catch (const SchemaError& error) {
      faults.add(record, error.what());
      // A refused schema is slow to refuse again, and the records after may share it.
      if (!checker) break;
    } catch (const values::InvalidValue& error) {
      faults.add(record, error.what());
    }
  }
  faults.throw_if_any();
  return labels;
}

std::vector<records::Record> with_data(std::vector<records::Record> records,
                                       const SchemaDefaults& fallback) {
  if (records.empty() || !records.front().table) return records;
  std::vector<Label> labels = check_labels(records, fallback);
  for (std::size_t i = 0; i < records.size(); ++i) records[i] = std::move(labels[i].record);
  return records;
}

std::vector<runtime::Example> as_examples(std::span<const Label> labels) {
  std::vector<runtime::Example> examples;
  for (const Label& label : labels) {
    examples.push_back({.text = std::string(records::trim(label.record.text)),
                        .answer = label.answer,
                        .schema = label.record.schema});
  }
  return examples;
}

void add_labels(records::Digest& digest, std::span<const Label> labels,
                runtime::PromptOptions prompt) {
  prompt.kind = runtime::TaskKind::extract;
  digest.add(std::to_string(labels.size()));
  for (const auto& [record, schema, answer] : labels) {
    const runtime::SchemaSettings& settings = schema.settings();
    digest.add(record.id).add(answer).add(record.plaintext).add(schema.json());
    digest.add(name_in(runtime::key_orders, settings.key_order));
    digest.add(name_in(runtime::dialects, settings.dialect));
    for (const auto& [uri, json] : settings.referenced) digest.add(uri).add(json);
    const runtime::Wording wording(schema, prompt);
    for (const runtime::Message& message : wording.messages(record.text))
      digest.add(message.content);
  }
}

}  // namespace ferrule::eval
