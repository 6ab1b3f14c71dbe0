#pragma once

#include <string>
#include <string_view>

namespace ferrule::documents {

struct FlowedOptions {
  /// The space at a soft line break is not part of the text, as in Chinese and Japanese.
  bool delete_space = false;
};

/// Joins the lines that a mail program wrapped under format=flowed (RFC 3676). They end in LF.
std::string unwrap_flowed(std::string_view text, FlowedOptions options);

}  // namespace ferrule::documents
