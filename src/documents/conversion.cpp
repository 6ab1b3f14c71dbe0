#include "documents/conversion.h"

#include <utility>

#include "base/text.h"

namespace ferrule::documents {
namespace {

class ConvertingReader : public Reader {
 public:
  ConvertingReader(LineReader lines, std::string id, Converted (*convert)(LineReader&))
      : lines_(std::move(lines)), id_(std::move(id)), convert_(convert) {}

  std::optional<Document> next() override {
    if (std::exchange(done_, true)) return std::nullopt;
    return convert_document(id_, lines_.name(), [this] { return convert_(lines_); });
  }

 private:
  LineReader lines_;
  std::string id_;
  Converted (*convert_)(LineReader&);
  bool done_ = false;
};

}  // namespace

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
    document.error = base::replace_invalid_utf8(name + " " + error.what());
  }
  return document;
}

std::unique_ptr<Reader> read_converted(LineReader lines, const std::string& id,
                                       Converted (*convert)(LineReader&)) {
  return std::make_unique<ConvertingReader>(std::move(lines), id, convert);
}

}  // namespace ferrule::documents
