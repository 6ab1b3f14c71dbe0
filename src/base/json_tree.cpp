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
  if (value.is(Json::Kind::null)) return "null";
  if (value.is(Json::Kind::string)) return schema::quoted(value.text);
  const bool is_object = value.is(Json::Kind::object);
  if (!is_object && !value.is(Json::Kind::array)) return std::string(value.text);
  std::string text = is_object ? "{" : "[";
  for (const Json* child : value.children) {
    if (child->index > 0) text += ", ";
    if (is_object) text.append(schema::quoted(child->key)).append(": ");
    text += spaced_json(*child);
  }
  return text + (is_object ? "}" : "]");
}

bool is_same_leaf(const Json& a, const Json& b) {
  if (a.kind != b.kind) return false;
  if (!a.is(Json::Kind::number)) return a.text == b.text;
  return schema::Decimal::parse(a.text) == schema::Decimal::parse(b.text);
}

}  // namespace ferrule::base
