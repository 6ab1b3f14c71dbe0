#pragma once

// What the formats that must be converted to text have in common.

#include <cstddef>
#include <functional>
#include <stdexcept>
#include <string>

#include "documents/document.h"
#include "documents/line_reader.h"

namespace ferrule::documents {

/// The most bytes in a PDF or an e-mail, whose pictures and attachments outweigh their text.
inline constexpr std::size_t max_container_bytes = std::size_t{128} << 20;

/// A fault in one document. `what()` follows its name, as in "is encrypted" or ", line 3: not
/// UTF-8".
class ConversionError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  static ConversionError too_long(std::size_t limit_bytes);
};

struct Converted {
  std::string text{};
  /// What the text may lack.
  std::string warning{};

  /// Says nothing twice.
  void warn(const std::string& more) {
    if (warning.find(more) != std::string::npos) return;
    warning.append(warning.empty() ? "" : "; ").append(more);
  }
};

/// Runs `convert`. A ConversionError, and a text that is blank or too long, give an error that
/// begins with `name`.
Document convert_document(const std::string& id, const std::string& name,
                          const std::function<Converted()>& convert);

/// The whole input. Throws ConversionError if it is over the limit.
std::string read_bytes(LineReader& input, std::size_t limit_bytes);

}  // namespace ferrule::documents
