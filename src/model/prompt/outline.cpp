#include "model/prompt/outline.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/json_tree.h"
#include "schema/spelling.h"

namespace ferrule::model {
namespace {

using base::Expectation;
using base::Json;
using base::Shape;

/// References can multiply a small schema into a huge outline.
constexpr std::size_t max_outline_bytes = std::size_t{16} << 10;
/// A longer list costs more of the context than it is worth, and the mask enforces it all the same.
constexpr std::size_t max_choices_shown = 100;

void add_choice(std::string& choices, std::string_view choice) {
  choices.append(choices.empty() ? "" : " or ").append(choice);
}

/// Empty if the schema names no scalar's type or value.
std::string scalars_of(const Expectation& value) {
  if (const Json* constant = value.find("const")) return base::spaced_json(*constant);
  std::string choices;
  const Json* values = value.find("enum");
  if (values != nullptr && values->children.size() <= max_choices_shown) {
    for (const Json* choice : values->children) add_choice(choices, base::spaced_json(*choice));
    return choices;
  }
  const Json* type = value.find("type");
  if (type == nullptr) return "";
  const Json* format = value.find("format");
  const auto add_type = [&](const Json* name) {
    if (name->text == "null") return;
    add_choice(choices, name->text == "string" && format != nullptr ? format->text : name->text);
  };
  if (type->is(Json::Kind::string)) add_type(type);
  std::ranges::for_each(type->children, add_type);
  return choices;
}

class OutlineWriter {
 public:
  explicit OutlineWriter(const base::SchemaShape& shape) : shape_(shape) {}

  std::string take() { return std::move(text_); }

  void write(const Expectation& value) {
    if (value.shape == Shape::object && !value.keys.empty()) {
      write_object(value);
    } else if (value.shape == Shape::array && !has_come_round(value)) {
      text_ += '[';
      write(shape_.item(value));
      text_ += ']';
      outer_.pop_back();
    } else {
      write_other(value);
    }
    if (value.is_nullable && !text_.ends_with("null")) text_ += " or null";
    if (const Json* description = value.find("description"))
      text_.append(" (").append(description->text) += ')';
  }

 private:
  /// If not, `value` is now the innermost.
  bool has_come_round(const Expectation& value) {
    const Json* own = value.find(value.shape == Shape::array ? "items" : "properties");
    if (text_.size() > max_outline_bytes || std::ranges::count(outer_, own) > 0) return true;
    outer_.push_back(own);
    return false;
  }

  void write_object(const Expectation& object) {
    if (has_come_round(object)) {
      text_ += "object";
      return;
    }
    text_ += '{';
    for (const std::string_view& key : object.keys) {
      text_.append(&key == object.keys.data() ? "" : ", ").append(schema::quoted(key)).append(": ");
      write(shape_.member(object, key));
    }
    text_ += '}';
    outer_.pop_back();
  }

  /// A union has no shorter form than its JSON.
  void write_other(const Expectation& value) {
    const std::string scalars = scalars_of(value);
    const Json* arms = value.find("anyOf") != nullptr ? value.find("anyOf") : value.find("oneOf");
    text_ += !scalars.empty()  ? scalars
             : arms != nullptr ? "one of " + base::spaced_json(*arms)
                               : "any";
  }

  const base::SchemaShape& shape_;
  std::string text_;
  std::vector<const Json*> outer_;
};

}  // namespace

std::string outline_of(const base::SchemaShape& shape) {
  OutlineWriter writer(shape);
  writer.write(shape.root());
  return writer.take();
}

}  // namespace ferrule::model
