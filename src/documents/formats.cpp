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

bool is_one_document(Format format) {
  return format == Format::text || format == Format::html || format == Format::pdf ||
         format == Format::email;
}

std::unique_ptr<Reader> open_reader(const std::filesystem::path& path, Format format,
                                    const ColumnNames& columns) {
  LineReader lines(path);
  switch (format) {
    case Format::csv:
    case Format::tsv:
      return read_table(std::move(lines), columns, *separator_of(format));
    case Format::jsonl:
      return read_jsonl(std::move(lines), columns);
    case Format::html:
      return read_html(std::move(lines), path);
    case Format::pdf:
      return read_pdf(std::move(lines), path);
    case Format::email:
      return read_email(std::move(lines), path);
    case Format::mbox:
      return read_mbox(std::move(lines), path);
    case Format::text:
      break;
  }
  return read_text(std::move(lines), path);
}

}  // namespace ferrule::documents
