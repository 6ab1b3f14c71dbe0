#include "labels/row_reader.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/errors.h"
#include "base/schema_shape.h"
#include "base/validator.h"
#include "documents/values/text_search.h"

namespace ferrule::labels {
namespace {

using base::Expectation;
using base::Json;
using base::json_string;
using base::JsonValue;

/// What all the spellings of a column's name share.
std::string plain_name(std::string_view name) {
  std::string spaced(name);
  std::ranges::replace(spaced, '_', ' ');
  return values::folded(spaced);
}

std::string listed(const std::vector<std::string>& names) {
  constexpr std::size_t most = 20;
  std::string list;
  for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
    list.append(i > 0 ? ", " : "").append(json_string(names[i]));
  }
  return names.size() > most ? list + " and " + std::to_string(names.size() - most) + " more"
                             : list;
}

bool requires_key(const Expectation& object, std::string_view key) {
  return std::ranges::any_of(object.sources, [&](const Json* source) {
    const Json* required = source->find("required");
    return required != nullptr && std::ranges::count(required->children, key, &Json::text) > 0;
  });
}

/// Gives each field of a schema its column.
class Matching {
 public:
  Matching(const Table& table, const base::SchemaShape& shape)
      : table_(table), shape_(shape), types_(shape) {
    for (const std::string& column : table.columns) plain_names_.push_back(plain_name(column));
  }

  TableField match() {
    const Expectation value = shape_.root();
    TableField root{.name = "data", .type = types_.of({value.sources.data(), 1})};
    if (has_fields(value)) match_members(root, value, "");
    if (used_.empty() && (!has_fields(value) || find_column("data"))) {
      root.members.clear();
      missing_.clear();
      lacks_required_ = false;
      use(root, find_column("data"));
    }
    refuse_missing();
    return root;
  }

 private:
  static bool has_fields(const Expectation& value) {
    return value.shape == base::Shape::object && !value.keys.empty();
  }

  [[noreturn]] void fail(const std::string& reason) const {
    throw base::InputError(table_.file + ": " + reason);
  }

  void match_members(TableField& object, const Expectation& value, const std::string& prefix) {
    // A schema with properties and no type allows null, but does not mean to.
    if (!value.is_nullable) object.type.kinds &= ~unsigned{CellType::null};
    for (const std::string_view key : value.keys) {
      std::vector<const Json*> schemas;
      for (const Json* source : value.sources) {
        if (const Json* all = source->find("properties")) schemas.push_back(all->find(key));
      }
      TableField field{.key = std::string(key),
                       .name = prefix + std::string(key),
                       .type = types_.of(schemas),
                       .is_required = requires_key(value, key)};
      // Only columns lead further down, so a recursive schema comes to an end.
      const Expectation member = shape_.member(value, key);
      if (has_fields(member) && has_columns_below(field.name)) {
        match_members(field, member, field.name + ".");
      } else {
        const std::optional<std::size_t> prefixed = find_column("data." + field.name);
        if (!use(field, prefixed ? prefixed : find_column(field.name))) continue;
      }
      object.members.push_back(std::move(field));
    }
  }

  [[nodiscard]] bool has_columns_below(const std::string& name) const {
    const std::string plain = plain_name(name + ".");
    const std::string prefixed = plain_name("data." + name + ".");
    return std::ranges::any_of(plain_names_, [&](const std::string& column) {
      return column.starts_with(plain) || column.starts_with(prefixed);
    });
  }

  [[nodiscard]] std::optional<std::size_t> find_column(const std::string& name) const {
    const std::string plain = plain_name(name);
    // What the table's reader calls a second column of this name.
    const std::string repeated = plain_name(name + " column");
    std::vector<std::size_t> exact;
    std::vector<std::size_t> alike;
    bool is_repeated = false;
    for (std::size_t i = 0; i < plain_names_.size(); ++i) {
      const std::string_view column = plain_names_[i];
      if (column == plain) (table_.columns[i] == name ? exact : alike).push_back(i);
      is_repeated |= column.starts_with(repeated) && column.size() > repeated.size() &&
                     table_.columns[i].find(" column ") != std::string::npos &&
                     column.find_first_not_of(" 0123456789", repeated.size()) == column.npos;
    }
    const std::vector<std::size_t>& found = exact.empty() ? alike : exact;
    if (found.empty()) return std::nullopt;
    if (found.size() > 1 || is_repeated) fail("more than one column is named " + json_string(name));
    return found[0];
  }

  bool use(TableField& field, std::optional<std::size_t> column) {
    if (!column) {
      missing_.push_back(field.name);
      lacks_required_ |= field.is_required;
      return false;
    }
    if (!used_.insert(*column).second) {
      fail("the column " + json_string(table_.columns[*column]) +
           " fits more than one field: give each its own, with its exact name");
    }
    field.column.emplace(table_, *column, field.type);
    return true;
  }

  /// An unused column may be an optional field's, misspelt.
  void refuse_missing() const {
    std::vector<std::string> unused;
    for (std::size_t i = 0; i < table_.columns.size(); ++i) {
      const std::string& name = table_.columns[i];
      if (!used_.contains(i) && !table_.used_columns.contains(name)) unused.push_back(name);
    }
    if (missing_.empty() || (!lacks_required_ && unused.empty())) return;
    fail((missing_.size() == 1 ? "no column holds the field " : "no columns hold the fields ") +
         listed(missing_) + " (name one " + json_string("data." + missing_[0]) +
         " if its plain name is taken)" +
         (unused.empty() ? "" : "; the unused columns are " + listed(unused)));
  }

  const Table& table_;
  const base::SchemaShape& shape_;
  CellTypes types_;
  std::vector<std::string> plain_names_;
  std::set<std::size_t> used_;
  std::vector<std::string> missing_;
  bool lacks_required_ = false;
};

bool is_blank(const TableField& field, const Record& record) {
  if (field.column) return field.column->is_blank(record);
  return std::ranges::all_of(field.members,
                             [&](const TableField& member) { return is_blank(member, record); });
}

/// Empty for a key that is left out.
std::optional<JsonValue> read_field(const TableField& field, const Record& record) {
  if (is_blank(field, record)) {
    if (field.type.allows(CellType::null)) return JsonValue();
    if (!field.is_required) return std::nullopt;
    if (field.column) {
      if (field.type.allows(CellType::text) || field.type.choices.contains(""))
        return JsonValue("");
      if (field.type.allows(CellType::array)) return JsonValue::array();
      throw base::InvalidValue("the field " + json_string(field.name) +
                               " is blank, but the schema needs a value");
    }
  }
  if (field.column) return field.column->read(record);
  JsonValue object = JsonValue::object();
  for (const TableField& member : field.members) {
    if (const auto value = read_field(member, record)) object.add(member.key, *value);
  }
  return object;
}

}  // namespace

RowReader::RowReader(const Table& table, const base::Schema& schema)
    : root_(Matching(table, schema.shape()).match()) {}

JsonValue RowReader::read(const Record& record) const {
  // Its blank cells would pass for nulls.
  if (record.table->rows[record.row].has_failed && is_blank(root_, record)) {
    throw base::InvalidValue(
        "extract gave no answer for this row: fill it in, set its status to ok, or delete it");
  }
  if (record.table->rows[record.row].has_gap) {
    throw base::InvalidValue(
        "extract ran out of tokens in this row: mend the cells that its marks name and set its "
        "status to ok, or delete it");
  }
  return *read_field(root_, record);
}

}  // namespace ferrule::labels
