#pragma once

// One reader for each format of file. Their `next` throws InputError only if the file fails.

#include <memory>
#include <optional>
#include <string>

#include "documents/conversion.h"

namespace ferrule::documents {

/// Matched whatever their letter case, though an exact match comes first.
struct ColumnNames {
  std::string text = "text";
  /// By default "id", which a table need not have.
  std::optional<std::string> id{};
};

/// These take the whole input for one document. They throw ConversionError.
Converted convert_text(LineReader& lines);
Converted convert_html(LineReader& input);
Converted convert_pdf(LineReader& input);
Converted convert_email(LineReader& lines);

/// A document for each message, with the id `ID#N`. An empty mailbox counts as a file that fails.
std::unique_ptr<Reader> read_mbox(LineReader lines, const std::string& id);

/// A document for each row. Reads up to the header at once, and throws InputError if there is
/// none. `usual_separator` is tried first, and is the one for a table of one column.
std::unique_ptr<Reader> read_table(LineReader lines, const ColumnNames& names,
                                   char usual_separator);

/// A document for each line.
std::unique_ptr<Reader> read_jsonl(LineReader lines, const ColumnNames& names);

}  // namespace ferrule::documents
