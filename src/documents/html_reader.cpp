#include <utility>

#include "documents/conversion.h"
#include "documents/html_text.h"
#include "documents/readers.h"

namespace ferrule::documents {

std::unique_ptr<Reader> read_html(LineReader input, const std::string& id) {
  return read_converted(std::move(input), id, [](LineReader& file) {
    std::optional<std::string> bytes = file.read_bytes(max_document_bytes);
    if (!bytes) throw ConversionError::too_long(max_document_bytes);
    return html_text(*std::move(bytes));
  });
}

}  // namespace ferrule::documents
