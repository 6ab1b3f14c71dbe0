// Gumbo has no limit on depth, takes time in the square of it, and aborts on some odd markup. So it
// runs in a child process, and is tried on the page's start wherever tags pile up unclosed.

#include "documents/html_text.h"

#include <gumbo.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "documents/charset.h"
#include "documents/html_element.h"
#include "documents/html_layout.h"
#include "documents/readers.h"
#include "documents/sandbox.h"

namespace ferrule::documents {
namespace {

constexpr std::size_t max_depth = 512;
constexpr unsigned max_seconds = 10;
constexpr std::size_t max_head_bytes = std::size_t{64} << 10;
constexpr int too_deep = 3;
constexpr std::size_t npos = std::string_view::npos;

/// The word after `key=` in a tag. Empty if there is none.
std::string_view value_in(std::string_view tag, std::string_view key) {
  const std::size_t at = tag.find(key);
  if (at == npos) return {};
  tag = base::trim(tag.substr(at + key.size()));
  if (!tag.starts_with('=')) return {};
  tag.remove_prefix(std::min(tag.find_first_not_of("=\"' \t\r\n"), tag.size()));
  return tag.substr(0, tag.find_first_of("\"' \t\r\n;/"));
}

/// From a `meta` tag or an XML declaration. It is needed before the page can be parsed.
std::string declared_charset(std::string_view bytes) {
  const std::string head = base::lower_case(bytes.substr(0, max_head_bytes));
  for (std::size_t at = head.find('<'); at != npos;) {
    const std::string_view rest = std::string_view(head).substr(at);
    const std::string_view tag = rest.substr(0, rest.find(rest.starts_with("<!--") ? "-->" : ">"));
    std::string_view name;
    if (tag.starts_with("<meta")) name = value_in(tag, "charset");
    if (tag.starts_with("<?xml")) name = value_in(tag, "encoding");
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    if (!name.empty())
      return name.starts_with("utf-16") || name == "unicode" ? "" : std::string(name);
    at = head.find('<', at + tag.size());
  }
  return "";
}

/// XHTML's `<script/>` is empty, but to an HTML parser the rest of the page would be its content.
std::string close_empty_elements(std::string_view html) {
  constexpr auto names =
      std::to_array<std::string_view>({"script", "style", "title", "textarea", "iframe"});
  std::string closed;
  for (std::size_t end = html.find("/>"); end != npos; end = html.find("/>")) {
    const std::string_view before = html.substr(0, end);
    const std::string_view tag = before.substr(before.find_last_of("<>") + 1);
    const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n"));
    closed.append(before).append("/>");
    if (std::ranges::count(names, name) > 0) closed.append("</").append(name).append(">");
    html.remove_prefix(end + 2);
  }
  return closed.append(html);
}

GumboOutput* parse(std::string_view html) {
  GumboOptions options = kGumboDefaultOptions;
  // Each error would keep a copy of the stack of open elements.
  options.max_errors = 0;
  return gumbo_parse_with_options(&options, html.data(), html.size());
}

bool fits(const GumboNode& node, std::size_t levels) {
  if (node.type != GUMBO_NODE_ELEMENT && node.type != GUMBO_NODE_TEMPLATE) return true;
  return levels > 0 && std::ranges::all_of(children_of(node), [levels](const GumboNode* child) {
           return fits(*child, levels - 1);
         });
}

/// Counts tags only to choose which starts of the page to parse: the verdict is the parser's.
bool goes_too_deep_early(std::string_view html) {
  std::size_t unclosed = 0;
  std::size_t next_trial = 2 * max_depth;
  for (std::size_t at = html.find('<'); at != npos; at = html.find('<', at + 1)) {
    if (html.substr(at).starts_with("</")) {
      if (unclosed > 0) --unclosed;
    } else if (++unclosed == next_trial) {
      GumboOutput* start = parse(html.substr(0, at));
      if (!fits(*start->root, max_depth)) return true;
      gumbo_destroy_output(&kGumboDefaultOptions, start);
      next_trial *= 4;
    }
  }
  return false;
}

/// The child's exit frees the tree.
int write_text(std::string_view html) {
  if (goes_too_deep_early(html)) return too_deep;
  const GumboNode& root = *parse(html)->root;
  if (!fits(root, max_depth)) return too_deep;
  base::write_output(lay_out(root));
  return 0;
}

}  // namespace

Converted html_text(std::string bytes, std::string_view charset) {
  if (bytes.size() > max_document_bytes) throw ConversionError::too_long(max_document_bytes);
  const bool is_given = !charset.empty() && !base::same_name(charset, "us-ascii");
  const std::string declared = is_given ? std::string(charset) : declared_charset(bytes);
  const Decoded decoded = to_utf8(std::move(bytes), declared);
  const std::string html = close_empty_elements(decoded.text);
  if (html.find('\0') != npos) throw ConversionError("is not HTML: it has NUL bytes");

  base::ChildResult result = run_in_sandbox(
      [&] { return write_text(html); }, {.name = "the HTML parser", .max_seconds = max_seconds});
  if (result.status == too_deep) {
    throw ConversionError("has HTML nested more than " + std::to_string(max_depth) + " deep");
  }
  std::string warning = decoded.warning_for(result.output);
  return {.text = std::move(result.output), .warning = std::move(warning)};
}

Converted convert_html(LineReader& input) {
  return html_text(read_bytes(input, max_document_bytes));
}

}  // namespace ferrule::documents
