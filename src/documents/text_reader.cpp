#include <array>
#include <utility>

#include "base/text.h"
#include "documents/readers.h"

namespace ferrule::documents {
namespace {

/// How files that are not UTF-8 text begin, and what to tell someone who has one.
constexpr auto signatures = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"%PDF-", "a PDF: name it .pdf, or give extract --input-format pdf"},
     {"PK\x03\x04", "a ZIP file, such as .docx or .xlsx: save it as PDF, CSV or text"},
     {"\xD0\xCF\x11\xE0",
      "an Office file, such as .doc, .xls or .msg: save it as PDF, CSV or .eml"},
     {"\x89PNG", "an image: read it with OCR first"},
     {"\xFF\xD8\xFF", "an image: read it with OCR first"},
     {"\xFF\xFE", "UTF-16: save it as UTF-8"},
     {"\xFE\xFF", "UTF-16: save it as UTF-8"}});

}  // namespace

Converted convert_text(LineReader& lines) {
  std::string text;
  while (const std::optional<Line> line = lines.next()) {
    for (const auto& [start, kind] : signatures) {
      if (line->number > 1 || !line->text.starts_with(start)) continue;
      throw ConversionError("is not UTF-8 text but " + std::string(kind));
    }
    if (line->number > 1) text += '\n';
    text += line->text;
    const auto fault = [&](const char* reason) {
      return ConversionError(", line " + std::to_string(line->number) + ": " + reason);
    };
    // UTF-16 without a byte-order mark can pass for UTF-8, but for its NULs.
    if (line->text.find('\0') != std::string::npos) throw fault("not UTF-8 text: it has NUL bytes");
    if (text.size() > max_document_bytes) throw ConversionError::too_long(max_document_bytes);
    if (!base::is_utf8(line->text)) throw fault("not UTF-8");
  }
  if (base::is_blank(text)) throw ConversionError("is empty");
  return {.text = std::move(text)};
}

}  // namespace ferrule::documents
