#pragma once

#include <set>
#include <string>
#include <string_view>

namespace ferrule::documents {

struct Decoded {
  /// UTF-8.
  std::string text{};
  /// Why some of it may be wrong. Empty if there is no reason to think so.
  std::string doubt{};
  /// The characters that were guessed or put in, or their first bytes. Empty if all are in doubt.
  std::set<std::string> doubted{};

  /// The doubt, if it touches the part of the text that is `shown`.
  [[nodiscard]] std::string warning_for(std::string_view shown) const;
};

/// Decodes a web page or a part of an e-mail, whatever its bytes. A byte-order mark outranks the
/// `declared` name. With neither, what is not UTF-8 is taken for Windows-1252.
Decoded to_utf8(std::string bytes, std::string_view declared);

}  // namespace ferrule::documents
