#include "extract/chunks.h"

#include <algorithm>
#include <array>
#include <span>

#include "base/text.h"
#include "support/utf8.h"

namespace ferrule::extract {
namespace {

/// A chunk repeats at most this share of its size, so that a fact on a border is read whole.
constexpr std::size_t overlap_divisor = 8;
/// A text with more bytes for each token allowed is split without being counted.
constexpr std::size_t max_token_bytes = 32;

/// What a line is split after, each only if the one before leaves a part too long.
constexpr auto breaks = std::to_array<std::string_view>({". ", "。", " "});

/// What may part the cells of a table.
constexpr auto separators = std::to_array<std::string_view>({"|", "\t", "  ", ";", ","});

/// Takes the start of `text` off it, up to and with the first `end`.
std::string_view take_through(std::string_view& text, std::string_view end) {
  const std::string_view taken = text.substr(0, std::min(text.find(end), text.size()) + end.size());
  text.remove_prefix(taken.size());
  return taken;
}

/// Prose has commas and semicolons too, but with a space after them.
std::size_t count_cells(std::string_view line, std::string_view separator) {
  const bool is_punctuation = separator == "," || separator == ";";
  std::size_t cells = 0;
  for (line = base::trim(line); !line.empty();) {
    const bool is_empty = base::is_blank(take_through(line, separator));
    if (!(is_punctuation && line.starts_with(' ')) && !(is_empty && separator == "  ")) ++cells;
  }
  return cells;
}

/// A part of the document that no chunk divides.
struct Unit {
  std::string_view text{};
  /// In code points.
  std::size_t start = 0;
  std::size_t tokens = 0;
};

struct Placed {
  Unit unit;
  /// Of the table that the unit is a later row of. Empty for none.
  Unit header;
};

class Splitter {
 public:
  Splitter(std::size_t max_tokens, const TokenCounter& count_tokens)
      : max_tokens_(max_tokens), count_tokens_(count_tokens) {}

  std::vector<Placed> split(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = take_through(text, "\n");
      if (!continues_table(line)) header_ = {};
      const std::size_t first = units_.size();
      add(line, breaks);
      if (units_.size() == first + 1) note_header(units_.back().unit);
    }
    return std::move(units_);
  }

 private:
  /// Markdown and reports draw one under a header.
  static bool is_rule(std::string_view line) {
    return !base::is_blank(line) && line.find_first_not_of("|-:=+ \n") == std::string_view::npos;
  }

  /// A row may leave some cells empty, and so seem narrower.
  [[nodiscard]] bool continues_table(std::string_view line) const {
    if (header_.text.empty()) return false;
    const std::size_t cells = count_cells(line, separator_);
    return is_rule(line) || (cells > 1 && 2 * cells > width_ && cells < 2 * width_);
  }

  void note_header(const Unit& line) {
    if (!header_.text.empty()) {
      if (is_rule(line.text) && header_.text.data() + header_.text.size() == line.text.data()) {
        header_.text = {header_.text.data(), header_.text.size() + line.text.size()};
        header_.tokens += line.tokens;
      }
      return;
    }
    for (const std::string_view separator : separators) {
      width_ = count_cells(line.text, separator);
      if (width_ < 2 || is_rule(line.text) || 2 * line.tokens > max_tokens_) continue;
      header_ = line;
      separator_ = separator;
      return;
    }
  }

  void add(std::string_view text, std::span<const std::string_view> breaks_left) {
    const std::size_t tokens =
        text.size() / max_token_bytes > max_tokens_ ? SIZE_MAX / 2 : count_tokens_(text);
    const std::size_t room =
        std::max(max_tokens_ / 2, max_tokens_ - std::min(max_tokens_, header_.tokens));
    if (tokens <= room || base::count_code_points(text) == 1) {
      units_.push_back({{text, length_, tokens}, header_});
      length_ += base::count_code_points(text);
    } else if (!breaks_left.empty()) {
      while (!text.empty()) add(take_through(text, breaks_left.front()), breaks_left.subspan(1));
    } else {
      std::size_t half = text.size() / 2;
      while (support::is_continuation(text[half])) --half;
      if (half == 0)
        half =
            std::find_if_not(text.begin() + 1, text.end(), support::is_continuation) - text.begin();
      add(text.substr(0, half), {});
      add(text.substr(half), {});
    }
  }

  std::size_t max_tokens_;
  const TokenCounter& count_tokens_;
  std::vector<Placed> units_;
  std::size_t length_ = 0;
  Unit header_;
  std::string_view separator_;
  std::size_t width_ = 0;
};

}  // namespace

std::optional<values::Span> Chunk::in_document(values::Span span) const {
  const std::size_t lead = header.end - header.start;
  if (span.end <= lead) return values::Span{header.start + span.start, header.start + span.end};
  if (span.start < lead) return std::nullopt;
  return values::Span{start + span.start - lead, start + span.end - lead};
}

std::vector<Chunk> split_into_chunks(std::string_view text, std::size_t max_tokens,
                                     const TokenCounter& count_tokens) {
  const std::vector<Placed> units = Splitter(max_tokens, count_tokens).split(text);
  std::vector<Chunk> chunks;
  for (std::size_t unread = 0, previous = 0; unread < units.size();) {
    const auto fits_from = [&](std::size_t first, std::size_t repeated) {
      return repeated <= max_tokens / overlap_divisor &&
             units[first].header.tokens + repeated + units[unread].unit.tokens <= max_tokens;
    };
    std::size_t next = unread;
    for (std::size_t repeated = 0; next > previous + 1; --next) {
      repeated += units[next - 1].unit.tokens;
      if (!fits_from(next - 1, repeated)) break;
    }
    previous = next;
    const Unit& header = units[next].header;
    Chunk chunk{.text = std::string(header.text),
                .header = {header.start, header.start + base::count_code_points(header.text)},
                .start = units[next].unit.start};
    for (std::size_t tokens = header.tokens; next < units.size(); ++next) {
      tokens += units[next].unit.tokens;
      if (tokens > max_tokens && next > unread) break;
      chunk.text += units[next].unit.text;
    }
    unread = next;
    if (!base::is_blank(chunk.text)) chunks.push_back(std::move(chunk));
  }
  return chunks;
}

}  // namespace ferrule::extract
