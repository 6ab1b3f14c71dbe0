#include "documents/values/text_search.h"

#include <optional>
#include <utility>

#include "base/text.h"
#include "documents/values/characters.h"
#include "support/utf8.h"

namespace ferrule::values {
namespace {

/// Visits each occurrence's start until `visit` returns false. This is Knuth, Morris and Pratt's
/// search, since starting a library's again after each unwanted match would take quadratic time.
void for_each_occurrence(std::string_view text, std::string_view wanted, const auto& visit) {
  if (wanted.empty() || wanted.size() > text.size()) return;
  std::vector<std::size_t> borders(wanted.size() + 1);
  const auto advance = [&](std::size_t matched, char next) {
    while (matched > 0 && wanted[matched] != next) matched = borders[matched];
    return wanted[matched] == next ? matched + 1 : 0;
  };
  for (std::size_t i = 1; i < wanted.size(); ++i) borders[i + 1] = advance(borders[i], wanted[i]);

  for (std::size_t at = 0, matched = 0; at < text.size(); ++at) {
    if (matched == 0) at = text.find(wanted[0], at);
    if (at == std::string_view::npos) return;
    matched = advance(matched, text[at]);
    if (matched < wanted.size()) continue;
    if (!visit(at + 1 - matched)) return;
    matched = borders[matched];
  }
}

/// Takes ranges of bytes in order, and keeps those that count as matches.
class Matches {
 public:
  explicit Matches(std::string_view text) : text_(text) {}

  /// Returns whether there is room for more.
  bool offer(std::size_t start, std::size_t end) {
    if (start >= bytes_ && is_word_boundary(text_, start) && is_word_boundary(text_, end)) {
      spans_.push_back({.start = count_to(start), .end = count_to(end)});
    }
    return spans_.size() < max_spans;
  }

  std::vector<Span> take() { return std::move(spans_); }

 private:
  std::size_t count_to(std::size_t end) {
    code_points_ += base::count_code_points(text_.substr(bytes_, end - bytes_));
    bytes_ = end;
    return code_points_;
  }

  std::string_view text_;
  std::size_t bytes_ = 0;
  std::size_t code_points_ = 0;
  std::vector<Span> spans_;
};

}  // namespace

std::vector<Span> find_exactly(std::string_view text, std::string_view wanted) {
  Matches matches(text);
  for_each_occurrence(
      text, wanted, [&](std::size_t start) { return matches.offer(start, start + wanted.size()); });
  return matches.take();
}

FoldedText::FoldedText(std::string_view text, LineMarks marks) : original_(text) {
  folded_.reserve(text.size());
  origins_.reserve(text.size());
  CharKind last = CharKind::space;
  std::optional<std::uint32_t> space;
  bool is_in_margin = false;
  bool is_after_word_hyphen = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view cluster = first_cluster(text.substr(at));
    const auto origin = static_cast<std::uint32_t>(std::exchange(at, at + cluster.size()));
    std::string_view codes = cluster;
    const CharKind kind = kind_of(support::pop_char(codes));
    if (marks == LineMarks::dropped && cluster == "\n") is_in_margin = true;
    if (is_in_margin && cluster == ">") continue;
    if (kind == CharKind::space) space = origin;
    if (kind == CharKind::space || kind == CharKind::invisible) continue;
    // A line may break where the value has no space: after a hyphen, and anywhere in Chinese.
    const bool may_be_wrapped = last == CharKind::unspaced || kind == CharKind::unspaced ||
                                (kind == CharKind::letter && folded_.ends_with('-'));
    if (is_in_margin && is_after_word_hyphen && kind == CharKind::letter) {
      folded_.pop_back();
      origins_.pop_back();
    } else if (space && !folded_.empty() && !may_be_wrapped) {
      folded_ += ' ';
      origins_.push_back(*space);
    }
    append_folded(folded_, cluster);
    while (origins_.size() < folded_.size()) origins_.push_back(origin);
    is_in_margin = false;
    is_after_word_hyphen = last == CharKind::letter && !space && folded_.ends_with('-');
    last = kind;
    space.reset();
  }
}

std::vector<Span> FoldedText::find(const FoldedText& wanted) const {
  const auto splits_cluster = [&](std::size_t at) {
    return at > 0 && at < origins_.size() && origins_[at - 1] == origins_[at];
  };
  Matches matches(original_);
  for_each_occurrence(folded_, wanted.folded_, [&](std::size_t start) {
    const std::size_t end = start + wanted.folded_.size();
    if (splits_cluster(start) || splits_cluster(end)) return true;
    const std::size_t last = origins_[end - 1];
    return matches.offer(origins_[start], last + first_cluster(original_.substr(last)).size());
  });
  return matches.take();
}

}  // namespace ferrule::values
