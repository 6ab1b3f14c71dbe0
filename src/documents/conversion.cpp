#include "documents/conversion.h"

#include <utility>

#include "base/text.h"

namespace ferrule::documents {

ConversionError ConversionError::too_long(std::size_t limit_bytes) {
  return ConversionError("is too long: larger than the limit of " +
                         std::to_string(limit_bytes >> 20) + " MiB");
}

Document convert_document(const std::string& id, const std::string& name,
                          const std::function<Converted()>& convert) {
  Document document{.id = id};
  try {
    Converted converted = convert();
    std::erase(converted.text, '\0');
    if (converted.text.size() > max_document_bytes) {
      throw ConversionError::too_long(max_document_bytes);
    }
    if (base::is_blank(converted.text)) throw ConversionError("has no text");
    document.text = base::replace_invalid_utf8(converted.text);
    document.warning = converted.warning;
  } catch (const ConversionError& error) {
    document.error =
        base::replace_invalid_utf8(name + (*error.what() == ',' ? "" : " ") + error.what());
  }
  return document;
}

std::string read_bytes(LineReader& input, std::size_t limit_bytes) {
  std::optional<std::string> bytes = input.read_bytes(limit_bytes);
  if (!bytes) throw ConversionError::too_long(limit_bytes);
  return *std::move(bytes);
}

}  // namespace ferrule::documents
