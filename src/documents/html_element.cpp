#include "documents/html_element.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.h"

namespace ferrule::documents {
namespace {

constexpr std::array unseen_tags{GUMBO_TAG_SCRIPT,   GUMBO_TAG_STYLE,    GUMBO_TAG_NOSCRIPT,
                                 GUMBO_TAG_IFRAME,   GUMBO_TAG_NOFRAMES, GUMBO_TAG_NOEMBED,
                                 GUMBO_TAG_DATALIST, GUMBO_TAG_RT,       GUMBO_TAG_RP};

constexpr std::array styling_tags{GUMBO_TAG_B,      GUMBO_TAG_BIG, GUMBO_TAG_EM,   GUMBO_TAG_FONT,
                                  GUMBO_TAG_I,      GUMBO_TAG_INS, GUMBO_TAG_MARK, GUMBO_TAG_NOBR,
                                  GUMBO_TAG_STRONG, GUMBO_TAG_TT,  GUMBO_TAG_U,    GUMBO_TAG_WBR};

constexpr auto box_properties = std::to_array<std::string_view>(
    {";display", ";float", ";margin", ";padding", ";position", ";width"});

/// As ";name:value;name:value". Style sheets are not applied, only the element's own style.
std::string style_of(const GumboNode& element) {
  return base::without_white_space(";" +
                                   base::lower_case(attribute(element, "style").value_or("")));
}

}  // namespace

std::optional<std::string_view> attribute(const GumboNode& element, const char* name) {
  const GumboAttribute* found = gumbo_get_attribute(&element.v.element.attributes, name);
  return found != nullptr ? std::optional<std::string_view>(found->value) : std::nullopt;
}

int number_attribute(const GumboNode& element, const char* name, int otherwise) {
  const std::string_view digits = base::trim(attribute(element, name).value_or(""));
  std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
  return otherwise;
}

std::string property(const GumboNode& element, std::string_view name) {
  const std::string style = style_of(element);
  const std::size_t at = style.rfind(std::string(";").append(name).append(":"));
  if (at == std::string::npos) return "";
  const std::size_t start = at + name.size() + 2;
  return style.substr(start, style.find_first_of(";!", start) - start);
}

bool is_text_styling(const GumboNode& element) {
  const std::string style = style_of(element);
  const auto is_set = [&](std::string_view name) { return style.find(name) != std::string::npos; };
  if (attribute(element, "class") || std::ranges::any_of(box_properties, is_set)) return false;
  if (element.v.element.tag != GUMBO_TAG_SPAN)
    return std::ranges::count(styling_tags, element.v.element.tag) > 0;
  return attribute(element, "style") || attribute(element, "lang");
}

bool is_shown_element(const GumboNode& node) {
  if (node.type != GUMBO_NODE_ELEMENT) return false;
  const GumboElement& element = node.v.element;
  const bool is_tooltip = element.tag_namespace == GUMBO_NAMESPACE_SVG &&
                          (element.tag == GUMBO_TAG_TITLE || element.tag == GUMBO_TAG_DESC);
  if (is_tooltip || std::ranges::count(unseen_tags, element.tag) > 0) return false;
  // Pages hide their whole body until a script has run.
  if (element.tag == GUMBO_TAG_HTML || element.tag == GUMBO_TAG_BODY) return true;
  const std::string style = style_of(node);
  return !attribute(node, "hidden") && style.find(";display:none") == std::string::npos &&
         style.find(";visibility:hidden") == std::string::npos;
}

std::string_view content_of_input(const GumboNode& input) {
  const std::string type = base::lower_case(attribute(input, "type").value_or(""));
  if (type == "checkbox" || type == "radio") return attribute(input, "checked") ? "[x]" : "[ ]";
  return type == "hidden" || type == "password" ? "" : attribute(input, "value").value_or("");
}

}  // namespace ferrule::documents
