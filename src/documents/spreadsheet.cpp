#include "documents/spreadsheet.h"

#include <csv.h>

#include <algorithm>
#include <array>

#include "base/text.h"

namespace ferrule::documents {
namespace {

/// East Asian spreadsheets take the full-width forms too.
constexpr auto formula_starts =
    std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});

/// Apostrophes of its own count as nothing, so that the guard can be taken off again.
bool needs_guard(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  return text.starts_with('\t') || text.starts_with('\r') ||
         std::ranges::any_of(formula_starts, [&](std::string_view start) {
           return base::trim(text).starts_with(start);
         });
}

}  // namespace

std::string text_cell(std::string_view text) {
  std::string content = (needs_guard(text) ? "'" : "") + std::string(text);
  if (content.find_first_of(",;\t\"\r\n") == std::string::npos && base::trim(content) == content)
    return content;
  std::string quoted(2 * content.size() + 2, '\0');
  quoted.resize(csv_write(quoted.data(), quoted.size(), content.data(), content.size()));
  return quoted;
}

std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

}  // namespace ferrule::documents
