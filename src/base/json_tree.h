#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "schema/document.h"

namespace ferrule::base {

using schema::Json;

/// A parsed JSON text that keeps its numbers as written and its keys in order. Copies are cheap.
class JsonValue {
 public:
  /// Throws SchemaError for bad syntax or a repeated key.
  explicit JsonValue(std::string_view text);

  const Json& operator*() const { return *root_; }
  const Json* operator->() const { return root_; }

 private:
  std::shared_ptr<support::Arena> arena_;
  const Json* root_;
};

/// Such as `/pets/0/name`. The root's is empty.
std::string pointer_of(const Json& value);

/// The scalars and empty containers in `value`, in order.
std::vector<const Json*> leaves_of(const Json& value);

/// A string's content, or the JSON of any other leaf.
std::string plain_text_of(const Json& leaf);

/// On one line, with a space after each colon and comma, as models write it.
std::string spaced_json(const Json& value);

/// Numbers are compared by value.
bool is_same_leaf(const Json& a, const Json& b);

}  // namespace ferrule::base
