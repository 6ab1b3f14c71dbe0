#pragma once

#include <gumbo.h>

#include <span>
#include <string>

namespace ferrule::records {

inline std::span<const GumboNode* const> children_of(const GumboNode& element) {
  const GumboVector& children = element.v.element.children;
  return {reinterpret_cast<const GumboNode* const*>(children.data), children.length};
}

/// What a parsed page shows, as lines of plain text. It recurses as deep as the tree goes.
std::string lay_out(const GumboNode& root);

}  // namespace ferrule::records
