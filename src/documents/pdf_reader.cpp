// poppler is under the GPL, so it is run and never linked. It gets the file as its standard input,
// so no name can pass for an option.

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "documents/readers.h"
#include "documents/sandbox.h"

namespace ferrule::documents {
namespace {

constexpr unsigned max_seconds = 60;
/// Readers look this far from each end of a file for its marks.
constexpr std::size_t margin_bytes = 1024;

/// A value with a ligature in it would not match the same value typed.
constexpr auto respellings =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"\uFB00", "ff"},
                                                                  {"\uFB01", "fi"},
                                                                  {"\uFB02", "fl"},
                                                                  {"\uFB03", "ffi"},
                                                                  {"\uFB04", "ffl"},
                                                                  {"\u00A0", " "}});

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Leaves no indent, at most two spaces between columns, and at most one blank line.
std::string compact(std::string_view page) {
  std::string text;
  for (const std::string_view line : base::split(base::trim(page), '\n')) {
    if (base::is_blank(line) && text.ends_with("\n\n")) continue;
    for (const char c : base::trim(line)) {
      if (c != ' ' || !text.ends_with("  ")) text += c;
    }
    text += '\n';
  }
  return std::string(base::trim(text));
}

/// The first fault that pdftotext met, as against a mere warning. Empty if there was none.
std::string first_fault(std::string_view errors) {
  for (const std::string_view line : base::split(errors, '\n')) {
    if (base::is_blank(line) || line.starts_with("Syntax Warning")) continue;
    return "pdftotext reports \"" + std::string(line.substr(0, 200)) + '"';
  }
  return "";
}

base::ChildResult run_pdftotext(std::string_view pdf) {
  constexpr auto words = std::to_array<const char*>(
      {"pdftotext", "-layout", "-enc", "UTF-8", "-eol", "unix", "-", "-", nullptr});
  base::ChildResult result =
      run_in_sandbox([&] { return become_converter(words.data()); },
                     {.name = "pdftotext", .input = pdf, .max_seconds = max_seconds});
  if (result.status == base::not_installed) {
    throw ConversionError("needs the program pdftotext. On Debian: apt-get install poppler-utils");
  }
  if (holds(result.errors, "Missing language pack")) {
    throw ConversionError("needs poppler's CJK tables. On Debian: apt-get install poppler-data");
  }
  if (holds(result.errors, "Incorrect password") || holds(result.errors, "security handler")) {
    throw ConversionError("is encrypted: save a copy without its password");
  }
  if (result.status != 0) {
    const std::string fault = first_fault(result.errors);
    throw ConversionError("is damaged: " + (fault.empty() ? "pdftotext failed" : fault));
  }
  return result;
}

Converted join_pages(std::string output) {
  for (const auto& [from, to] : respellings) output = base::replace_all(output, from, to);
  // A form feed follows each page, the last too.
  if (output.ends_with('\f')) output.pop_back();
  std::string text;
  std::string blank_pages;
  bool has_text = false;
  std::size_t count = 0;
  for (const std::string_view page : base::split(output, '\f')) {
    const std::string number = std::to_string(++count);
    if (count > 1) text += "\n\n";
    if (base::is_blank(page)) {
      text.append("[page ").append(number).append(" has no text]");
      blank_pages.append(blank_pages.empty() ? "" : ", ").append(number);
    } else {
      text += compact(page);
      has_text = true;
    }
  }
  if (!has_text) return {};
  if (blank_pages.empty()) return {.text = std::move(text)};
  return {.text = std::move(text),
          .warning = (holds(blank_pages, ",") ? "no text on pages " : "no text on page ") +
                     blank_pages + " (blank or scanned)"};
}

}  // namespace

Converted convert_pdf(LineReader& input) {
  const std::string bytes = read_bytes(input, max_container_bytes);
  const std::string_view pdf = bytes;
  if (pdf.empty()) throw ConversionError("is empty");
  if (!holds(pdf.substr(0, margin_bytes), "%PDF-")) throw ConversionError("is not a PDF");

  base::ChildResult result = run_pdftotext(pdf);
  Converted converted = join_pages(std::move(result.output));
  // Sound files draw complaints too, so it takes a sign of loss to refuse one.
  if (const std::string fault = first_fault(result.errors); !fault.empty()) {
    const bool is_cut =
        !holds(pdf.substr(pdf.size() - std::min(pdf.size(), margin_bytes)), "%%EOF");
    if (is_cut || converted.text.empty() || !converted.warning.empty()) {
      throw ConversionError("is damaged: " + fault);
    }
    converted.warn(fault);
  }
  if (converted.text.empty()) {
    throw ConversionError("has no text: if it is a scan, give it a text layer with OCR");
  }
  return converted;
}

}  // namespace ferrule::documents
