#include <utility>

#include "records/conversion.h"
#include "records/html_text.h"
#include "records/readers.h"

namespace ferrule::records {

std::unique_ptr<Reader> read_html(LineReader input, const std::string& id) {
  return read_converted(std::move(input), id, [](LineReader& file) {
    std::optional<std::string> bytes = file.read_bytes(max_document_bytes);
    if (!bytes) throw ConversionError::too_long(max_document_bytes);
    return html_text(*std::move(bytes));
  });
}

}  // namespace ferrule::records
