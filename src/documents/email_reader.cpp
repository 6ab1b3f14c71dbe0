// Messages, alone in a file or one after another in a mailbox.

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.h"
#include "documents/email_text.h"
#include "documents/readers.h"

namespace ferrule::documents {
namespace {

constexpr std::size_t max_lines = 2'000'000;
constexpr std::size_t max_groups = 1000;
constexpr auto address_headers =
    std::to_array<std::string_view>({"from", "to", "cc", "bcc", "sender", "reply-to"});

/// Empty if the line is not the start of a header.
std::string_view header_name(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return {};
  std::string_view name = line.substr(0, colon);
  name = name.substr(0, name.find_last_not_of(" \t") + 1);
  return std::ranges::all_of(name, [](char c) { return c > ' ' && c <= '~'; }) ? name : "";
}

/// Gathers a message's lines, within the limits that the parser lacks.
class Source {
 public:
  void add(const Line& line) {
    if (fault_ || (bytes_.empty() && base::is_blank(line.text))) return;
    bytes_.append(line.text) += '\n';
    count_groups(line.text);
    if (line.too_long) {
      fault_.emplace(std::string("has a line ") + over_size_limit);
    } else if (bytes_.size() > max_container_bytes) {
      fault_ = ConversionError::too_long(max_container_bytes);
    } else if (++lines_ > max_lines) {
      fault_.emplace("has more than " + std::to_string(max_lines) + " lines");
    } else if (groups_ > max_groups) {
      fault_.emplace("has more than " + std::to_string(max_groups) + " groups in an address list");
    }
  }

  [[nodiscard]] bool is_empty() const { return bytes_.empty(); }
  [[nodiscard]] bool has_failed() const { return fault_.has_value(); }

  Converted convert() && {
    if (fault_) throw ConversionError(*fault_);
    if (is_empty()) throw ConversionError("is empty");
    // Ends the headers of a message that has no body.
    bytes_ += '\n';
    return email_text(bytes_);
  }

 private:
  /// The parser recurses at each colon in a list of addresses.
  void count_groups(std::string_view line) {
    if (!line.starts_with(' ') && !line.starts_with('\t')) {
      is_in_addresses_ =
          std::ranges::count(address_headers, base::lower_case(header_name(line))) > 0;
      groups_ = 0;
    }
    if (is_in_addresses_) groups_ += static_cast<std::size_t>(std::ranges::count(line, ':'));
  }

  std::string bytes_;
  std::size_t lines_ = 0;
  std::size_t groups_ = 0;
  bool is_in_addresses_ = false;
  std::optional<ConversionError> fault_;
};

/// A mailbox puts one more ">" before each line that could be taken for a separator.
void unescape(std::string& line) {
  const std::size_t quotes = std::min(line.find_first_not_of('>'), line.size());
  if (quotes > 0 && std::string_view(line).substr(quotes).starts_with("From ")) line.erase(0, 1);
}

/// As in "From SENDER Tue Mar  5 09:00:00 2024". Programs differ in the order and the zone.
bool has_postmark(std::string_view line) {
  constexpr auto days =
      std::to_array<std::string_view>({"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"});
  const std::vector<std::string_view> words = base::split(base::trim(line), ' ');
  bool has_year = false;
  bool has_day = false;
  std::ptrdiff_t colons = 0;
  for (std::size_t i = 2; i < words.size(); ++i) {
    const std::string_view word = words[i];
    has_day |= std::ranges::count(days, word.substr(0, word.find(','))) > 0;
    if (word.find_first_not_of("0123456789:") != std::string_view::npos) continue;
    colons = std::max(colons, std::ranges::count(word, ':'));
    has_year |= word.size() == 4 && word.find(':') == std::string_view::npos;
  }
  return has_year && colons >= (has_day ? 1 : 2);
}

class MailboxReader : public Reader {
 public:
  MailboxReader(LineReader lines, std::string id) : lines_(std::move(lines)), id_(std::move(id)) {}

  std::optional<Document> next() override {
    Source source;
    std::size_t first_line = 0;
    while (std::optional<Line> line = lines_.next()) {
      if (is_separator(line->text)) {
        if (source.is_empty()) continue;
        break;
      }
      if (source.is_empty()) first_line = line->number;
      unescape(line->text);
      source.add(*line);
    }
    if (source.is_empty()) {
      if (count_++ == 0) throw base::InputError(lines_.name() + " is empty");
      return std::nullopt;
    }
    const std::string number = std::to_string(++count_);
    const std::string place = lines_.place(first_line);
    Document document = convert_document(id_ + "#" + number, place + "message " + number,
                                         [&] { return std::move(source).convert(); });
    document.place = place;
    return document;
  }

 private:
  /// Not every program escapes a sentence that begins "From ". A separator has a date and time or
  /// nothing after that word, and a header below it.
  bool is_separator(std::string_view line) {
    if (!line.starts_with("From ")) return false;
    if (base::trim(line) != "From" && !has_postmark(line)) return false;
    const std::optional<Line> below = lines_.next();
    if (!below) return false;
    lines_.unread({&*below, 1});
    return !header_name(below->text).empty();
  }

  LineReader lines_;
  std::string id_;
  std::size_t count_ = 0;
};

}  // namespace

Converted convert_email(LineReader& lines) {
  Source source;
  while (!source.has_failed()) {
    const std::optional<Line> line = lines.next();
    if (!line) break;
    source.add(*line);
  }
  return std::move(source).convert();
}

std::unique_ptr<Reader> read_mbox(LineReader lines, const std::string& id) {
  return std::make_unique<MailboxReader>(std::move(lines), id);
}

}  // namespace ferrule::documents
