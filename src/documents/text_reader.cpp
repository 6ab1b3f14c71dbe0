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

class TextReader : public Reader {
 public:
  TextReader(LineReader lines, const std::string& id) : lines_(std::move(lines)), id_(id) {}

  std::optional<Document> next() override {
    if (std::exchange(done_, true)) return std::nullopt;
    std::string text;
    while (const std::optional<Line> line = lines_.next()) {
      for (const auto& [start, kind] : signatures) {
        if (line->number > 1 || !line->text.starts_with(start)) continue;
        return failure(lines_.name() + " is not UTF-8 text but " + std::string(kind));
      }
      if (line->number > 1) text += '\n';
      text += line->text;
      // UTF-16 without a byte-order mark can pass for UTF-8, but for its NULs.
      if (line->text.find('\0') != std::string::npos) {
        return failure(lines_.place(line->number) + "not UTF-8 text: it has NUL bytes");
      }
      if (text.size() > max_document_bytes) {
        return failure(lines_.name() + " is too long: " + over_size_limit);
      }
      if (!base::is_utf8(line->text)) return failure(lines_.place(line->number) + "not UTF-8");
    }
    if (base::is_blank(text)) return failure(lines_.name() + " is empty");
    return Document{.id = id_, .text = std::move(text)};
  }

 private:
  [[nodiscard]] Document failure(std::string error) const {
    return {.id = id_, .error = std::move(error)};
  }

  LineReader lines_;
  base::JsonValue id_;
  bool done_ = false;
};

}  // namespace

std::unique_ptr<Reader> read_text(LineReader lines, const std::string& id) {
  return std::make_unique<TextReader>(std::move(lines), id);
}

}  // namespace ferrule::documents
