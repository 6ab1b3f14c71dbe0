#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "schema/document.h"

namespace ferrule::base {

using schema::Json;

/// A JSON text parsed for walking, as the engine parses schemas: each value knows its key and its
/// parent, and numbers stay as written.
using JsonTree = std::shared_ptr<const Json>;

/// Throws SchemaError for bad syntax, a repeated key, or a text that is too deep or large.
JsonTree tree_of(std::string_view text);

/// Such as `/pets/0/name`. The root's is empty.
std::string pointer_of(const Json& value);

/// The scalars and empty containers in `value`, in order.
std::vector<const Json*> leaves_of(const Json& value);

/// A string's content, or the JSON of any other leaf.
std::string plain_text_of(const Json& leaf);

/// On one line, with a space after each colon and comma, as models write it.
std::string spaced_json(const Json& value);

/// Gives `spaced_json` in pieces. A scalar is one piece, and comes with its value.
void write_spaced(const Json& value,
                  const std::function<void(std::string_view, const Json*)>& write);

/// Numbers are compared by value.
bool is_same_leaf(const Json& a, const Json& b);

}  // namespace ferrule::base
