#include "documents/flowed_text.h"

#include <algorithm>

#include "base/text.h"

namespace ferrule::documents {

std::string unwrap_flowed(std::string_view text, FlowedOptions options) {
  std::string joined;
  bool is_open = false;
  std::size_t open_quotes = 0;
  for (std::string_view line : base::split(text, '\n')) {
    const std::size_t quotes = std::min(line.find_first_not_of('>'), line.size());
    line.remove_prefix(quotes);
    if (line.starts_with(' ')) line.remove_prefix(1);
    const bool starts_signature = line == "-- ";
    if (is_open && (quotes != open_quotes || starts_signature)) {
      joined += '\n';
      is_open = false;
    }
    if (!is_open && quotes > 0) joined.append(quotes, '>').append(line.empty() ? "" : " ");

    is_open = line.ends_with(' ') && !starts_signature;
    open_quotes = quotes;
    if (is_open && options.delete_space) line.remove_suffix(1);
    joined.append(line).append(is_open ? "" : "\n");
  }
  return joined;
}

}  // namespace ferrule::documents
