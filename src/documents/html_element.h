// What one element's tag, attributes and own style say.
#pragma once

#include <gumbo.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ferrule::documents {

inline std::span<const GumboNode* const> children_of(const GumboNode& element) {
  const GumboVector& children = element.v.element.children;
  return {reinterpret_cast<const GumboNode* const*>(children.data), children.length};
}

std::optional<std::string_view> attribute(const GumboNode& element, const char* name);

int number_attribute(const GumboNode& element, const char* name, int otherwise);

/// Empty if the element's style does not set it.
std::string property(const GumboNode& element, std::string_view name);

/// Whether it changes only the look of letters, and so may begin inside a number. Word processors
/// write such spans. Any other span may be a box that a style sheet sets apart.
bool is_text_styling(const GumboNode& element);

bool is_shown_element(const GumboNode& node);

/// What a form's field shows.
std::string_view content_of_input(const GumboNode& input);

}  // namespace ferrule::documents
