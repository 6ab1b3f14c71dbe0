#include "tuning/eval/value_match.h"

#include <algorithm>
#include <map>
#include <string>

#include "documents/values/characters.h"
#include "schema/decimal.h"
#include "support/utf8.h"

namespace ferrule::eval {
namespace {

using base::Json;

bool is_value(const Json& leaf) {
  return leaf.is(Json::Kind::number) || leaf.is(Json::Kind::boolean) ||
         (leaf.is(Json::Kind::string) && !leaf.text.empty());
}

std::string path_of(const Json& value) {
  if (value.parent == nullptr) return "";
  std::string path = path_of(*value.parent);
  if (value.parent->is(Json::Kind::object)) path.append(path.empty() ? "" : ".").append(value.key);
  return path;
}

/// The same for values that count as equal.
std::string normal_form(const Json& leaf) {
  using values::CharKind;
  if (leaf.is(Json::Kind::number)) return '#' + schema::Decimal::parse(leaf.text).to_string();
  std::string letters;
  for (std::string_view rest = leaf.text; !rest.empty();) {
    const std::string_view cluster = values::first_cluster(rest);
    rest.remove_prefix(cluster.size());
    const CharKind kind = values::kind_of(support::decode_utf8(cluster).front());
    if (kind == CharKind::letter || kind == CharKind::digit || kind == CharKind::unspaced)
      values::append_folded(letters, cluster);
  }
  return letters;
}

}  // namespace

ValueMatch match_values(const Json& expected, const Json* answered, const base::JsonValue& accept,
                        std::span<const double> confidences) {
  ValueMatch match;
  std::map<std::string, std::vector<std::string>> unmatched;
  for (const Json* leaf : base::leaves_of(expected)) {
    if (!is_value(*leaf)) continue;
    unmatched[path_of(*leaf)].push_back(normal_form(*leaf));
    ++match.expected;
  }
  if (answered == nullptr) return match;
  const std::vector<const Json*> leaves = base::leaves_of(*answered);
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    if (!is_value(*leaves[i])) continue;
    const std::string path = path_of(*leaves[i]);
    const std::string own = normal_form(*leaves[i]);
    std::vector<std::string>& left = unmatched[path];
    auto label = std::ranges::find(left, own);
    const auto is_own = [&](const base::JsonValue& other) {
      return normal_form(*other.tree()) == own;
    };
    if (label == left.end() && std::ranges::any_of(accept[path].items(), is_own))
      label = left.begin();
    AnsweredValue& value = match.answered.emplace_back(AnsweredValue{label != left.end()});
    if (i < confidences.size()) value.confidence = confidences[i];
    if (!value.is_right) continue;
    left.erase(label);
    ++match.right;
  }
  return match;
}

}  // namespace ferrule::eval
