#include "documents/formats.h"

#include <utility>

#include "base/text.h"

namespace ferrule::documents {
namespace {

constexpr auto extensions = std::to_array<NamedFormat>({{".csv", Format::csv},
                                                        {".tsv", Format::tsv},
                                                        {".tab", Format::tsv},
                                                        {".jsonl", Format::jsonl},
                                                        {".ndjson", Format::jsonl},
                                                        {".html", Format::html},
                                                        {".htm", Format::html},
                                                        {".xhtml", Format::html},
                                                        {".pdf", Format::pdf},
                                                        {".eml", Format::email},
                                                        {".mbox", Format::mbox}});

using Converter = Converted (*)(LineReader&);

/// Null unless a file is one document.
Converter converter_of(Format format) {
  if (format == Format::text) return convert_text;
  if (format == Format::html) return convert_html;
  if (format == Format::pdf) return convert_pdf;
  return format == Format::email ? convert_email : nullptr;
}

/// Reads and converts nothing before `next`.
class ConvertingReader : public Reader {
 public:
  ConvertingReader(const std::filesystem::path& path, Converter convert)
      : lines_(path), id_(path), convert_(convert) {}

  std::optional<Document> next() override {
    if (std::exchange(done_, true)) return std::nullopt;
    return convert_document(id_, lines_.name(), [this] { return convert_(lines_); });
  }

 private:
  LineReader lines_;
  std::string id_;
  Converter convert_;
  bool done_ = false;
};

}  // namespace

Format format_of(const std::filesystem::path& path) {
  const std::string extension = path.extension();
  for (const auto& [name, format] : extensions) {
    if (base::same_name(extension, name)) return format;
  }
  return Format::text;
}

std::optional<char> separator_of(Format format) {
  if (format == Format::csv) return ',';
  return format == Format::tsv ? std::optional('\t') : std::nullopt;
}

bool is_one_document(Format format) { return converter_of(format) != nullptr; }

std::unique_ptr<Reader> open_reader(const std::filesystem::path& path, Format format,
                                    const ColumnNames& columns) {
  if (is_one_document(format))
    return std::make_unique<ConvertingReader>(path, converter_of(format));
  if (format == Format::jsonl) return read_jsonl(LineReader(path), columns);
  if (format == Format::mbox) return read_mbox(LineReader(path), path);
  return read_table(LineReader(path), columns, separator_of(format).value());
}

}  // namespace ferrule::documents
