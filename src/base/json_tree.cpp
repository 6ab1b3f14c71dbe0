#include "base/json_tree.h"

#include "schema/decimal.h"
#include "schema/spelling.h"

namespace ferrule::base {
namespace {

constexpr std::string_view root_name = "the value";

}  // namespace

JsonTree tree_of(std::string_view text) {
  const auto arena = std::make_shared<support::Arena>();
  return {arena, &schema::parse_document(text, root_name, *arena)};
}

std::string pointer_of(const Json& value) { return value.pointer().substr(root_name.size() + 1); }

std::vector<const Json*> leaves_of(const Json& value) {
  std::vector<const Json*> leaves;
  for (std::vector<const Json*> pending{&value}; !pending.empty();) {
    const Json* next = pending.back();
    pending.pop_back();
    if (next->children.empty()) leaves.push_back(next);
    pending.insert(pending.end(), next->children.rbegin(), next->children.rend());
  }
  return leaves;
}

std::string plain_text_of(const Json& leaf) {
  return leaf.is(Json::Kind::string) ? std::string(leaf.text) : spaced_json(leaf);
}

std::string spaced_json(const Json& value) {
  std::string text;
  write_spaced(value, [&](std::string_view piece, const Json*) { text += piece; });
  return text;
}

void write_spaced(const Json& value,
                  const std::function<void(std::string_view, const Json*)>& write) {
  if (value.is(Json::Kind::null)) return write("null", &value);
  if (value.is(Json::Kind::string)) return write(schema::quoted(value.text), &value);
  const bool is_object = value.is(Json::Kind::object);
  if (!is_object && !value.is(Json::Kind::array)) return write(value.text, &value);
  write(is_object ? "{" : "[", nullptr);
  for (const Json* child : value.children) {
    if (child->index > 0) write(", ", nullptr);
    if (is_object) write(schema::quoted(child->key) + ": ", nullptr);
    write_spaced(*child, write);
  }
  write(is_object ? "}" : "]", nullptr);
}

bool is_same_leaf(const Json& a, const Json& b) {
  if (a.kind != b.kind) return false;
  if (!a.is(Json::Kind::number)) return a.text == b.text;
  return schema::Decimal::parse(a.text) == schema::Decimal::parse(b.text);
}

}  // namespace ferrule::base
