#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "documents/document.h"
#include "documents/readers.h"

namespace ferrule::documents {

enum class Format : std::uint8_t { text, csv, tsv, jsonl, html, pdf, email, mbox };

struct NamedFormat {
  std::string_view name;
  Format format;
};

/// What users call the formats. A model reads Markdown as it is.
inline constexpr auto format_names = std::to_array<NamedFormat>({{"text", Format::text},
                                                                 {"markdown", Format::text},
                                                                 {"csv", Format::csv},
                                                                 {"tsv", Format::tsv},
                                                                 {"jsonl", Format::jsonl},
                                                                 {"html", Format::html},
                                                                 {"pdf", Format::pdf},
                                                                 {"email", Format::email},
                                                                 {"mbox", Format::mbox}});

/// By the extension, in any letter case. What has no known extension is text.
Format format_of(const std::filesystem::path& path);

/// The one that a table usually has. Empty for a format that is no table.
std::optional<char> separator_of(Format format);

/// Whether a file gives exactly one document, whose id is its path, whatever the file holds.
bool is_one_document(Format format);

/// "-" is standard input. Reads nothing but a table's header. Throws InputError.
std::unique_ptr<Reader> open_reader(const std::filesystem::path& path, Format format,
                                    const ColumnNames& columns);

}  // namespace ferrule::documents
