#include "documents/html_layout.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.h"
#include "documents/html_element.h"
#include "documents/text_flow.h"

namespace ferrule::documents {
namespace {

constexpr int max_span = 1000;

constexpr std::array preformatted_tags{GUMBO_TAG_PRE, GUMBO_TAG_TEXTAREA, GUMBO_TAG_LISTING,
                                       GUMBO_TAG_XMP, GUMBO_TAG_PLAINTEXT};

constexpr std::array block_tags{
    GUMBO_TAG_ADDRESS,    GUMBO_TAG_ARTICLE, GUMBO_TAG_ASIDE,   GUMBO_TAG_BLOCKQUOTE,
    GUMBO_TAG_CAPTION,    GUMBO_TAG_CENTER,  GUMBO_TAG_DD,      GUMBO_TAG_DETAILS,
    GUMBO_TAG_DIV,        GUMBO_TAG_DL,      GUMBO_TAG_DT,      GUMBO_TAG_FIELDSET,
    GUMBO_TAG_FIGCAPTION, GUMBO_TAG_FIGURE,  GUMBO_TAG_FOOTER,  GUMBO_TAG_FORM,
    GUMBO_TAG_H1,         GUMBO_TAG_H2,      GUMBO_TAG_H3,      GUMBO_TAG_H4,
    GUMBO_TAG_H5,         GUMBO_TAG_H6,      GUMBO_TAG_HEADER,  GUMBO_TAG_HGROUP,
    GUMBO_TAG_HR,         GUMBO_TAG_LEGEND,  GUMBO_TAG_MAIN,    GUMBO_TAG_NAV,
    GUMBO_TAG_P,          GUMBO_TAG_SECTION, GUMBO_TAG_SUMMARY, GUMBO_TAG_TITLE};

constexpr std::array control_tags{GUMBO_TAG_BUTTON, GUMBO_TAG_LABEL, GUMBO_TAG_METER,
                                  GUMBO_TAG_OUTPUT, GUMBO_TAG_PROGRESS};

constexpr auto block_displays =
    std::to_array<std::string_view>({"block", "flex", "flow-root", "grid", "list-item"});

bool is_among(const auto& all, const auto& one) { return std::ranges::count(all, one) > 0; }

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool starts_with_digit(const GumboNode& node) {
  if (node.type == GUMBO_NODE_TEXT) return is_digit(node.v.text.text[0]);
  if (node.type != GUMBO_NODE_ELEMENT || children_of(node).empty()) return false;
  return starts_with_digit(*children_of(node)[0]);
}

void gather_options(const GumboNode& parent, std::vector<const GumboNode*>& options) {
  for (const GumboNode* child : children_of(parent)) {
    if (child->type != GUMBO_NODE_ELEMENT) continue;
    if (child->v.element.tag == GUMBO_TAG_OPTION) options.push_back(child);
    gather_options(*child, options);
  }
}

class Layout {
 public:
  std::string text_of(const GumboNode& root) && {
    add(root);
    return std::move(flow_).finish();
  }

 private:
  enum class Spacing : std::uint8_t { collapsed, keeps_lines, exact };

  struct List {
    std::size_t depth = 0;
    /// Empty in a list of bullets.
    std::optional<std::int64_t> next_number{};
  };

  struct Table {
    int rows = 0;
    /// For each column, the last row that a cell above spans.
    std::vector<int> covered_until{};
  };

  void add(const GumboNode& node) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE ||
        node.type == GUMBO_NODE_CDATA) {
      add_text(node.v.text.text);
    } else if (is_shown_element(node)) {
      const std::string display = property(node, "display");
      const bool is_block = is_among(block_displays, display) || display.starts_with("table");
      if (is_block) flow_.end_line();
      add_element(node);
      if (is_block) flow_.end_line();
    }
  }

  void add_text(std::string_view text) {
    if (text.empty()) return;
    if (std::exchange(is_between_boxes_, false) && is_digit(flow_.last_byte()) &&
        is_digit(text[0])) {
      flow_.add(" ");
    }
    if (spacing_ == Spacing::exact) return flow_.add_exactly(text);
    if (spacing_ == Spacing::collapsed) return flow_.add(text);
    bool is_first = true;
    for (const std::string_view line : base::split(text, '\n')) {
      if (!std::exchange(is_first, false)) flow_.break_line();
      flow_.add(line);
    }
  }

  [[nodiscard]] Spacing spacing_in(const GumboNode& element) const {
    const std::string rule = property(element, "white-space");
    if (rule == "pre-line") return Spacing::keeps_lines;
    if (rule.starts_with("pre") || rule == "break-spaces") return Spacing::exact;
    return rule == "normal" || rule == "nowrap" ? Spacing::collapsed : spacing_;
  }

  void add_children(const GumboNode& element) {
    const Spacing outside = std::exchange(spacing_, spacing_in(element));
    const std::string display = property(element, "display");
    const bool are_apart = display.ends_with("flex") || display.ends_with("grid");
    const GumboNode* neighbour = nullptr;
    for (const GumboNode* child : children_of(element)) {
      if (is_shown_element(*child)) {
        if (neighbour != nullptr && !(is_text_styling(*neighbour) && is_text_styling(*child))) {
          is_between_boxes_ = true;
        }
        neighbour = child;
      } else if (child->type == GUMBO_NODE_TEXT) {
        neighbour = nullptr;
      }
      // Comments may divide one run of text.
      const bool is_item = are_apart && neighbour == child;
      if (is_item) flow_.add(" ");
      if (!are_apart || child->type != GUMBO_NODE_WHITESPACE) add(*child);
      if (is_item) flow_.add(" ");
    }
    spacing_ = outside;
  }

  void add_block(const GumboNode& element) {
    flow_.end_line();
    add_children(element);
    flow_.end_line();
  }

  /// A block, inside which a part of the state differs.
  template <typename State>
  void add_block(const GumboNode& element, State& state, State inside) {
    State outside = std::exchange(state, std::move(inside));
    add_block(element);
    state = std::move(outside);
  }

  void add_apart(std::string_view words) {
    if (!words.empty()) flow_.add(std::string(" ").append(words).append(" "));
  }

  void add_element(const GumboNode& element) {
    const GumboTag tag = element.v.element.tag;
    if (is_among(block_tags, tag)) return add_block(element);
    if (is_among(preformatted_tags, tag)) return add_block(element, spacing_, Spacing::exact);
    if (is_among(control_tags, tag)) return add_control(element);
    switch (tag) {
      case GUMBO_TAG_BR:
        return flow_.break_line();
      case GUMBO_TAG_UL:
      case GUMBO_TAG_MENU:
        return add_block(element, list_, {.depth = list_.depth + 1});
      case GUMBO_TAG_OL:
        return add_block(
            element, list_,
            {.depth = list_.depth + 1, .next_number = number_attribute(element, "start", 1)});
      case GUMBO_TAG_LI:
        return add_item(element);
      case GUMBO_TAG_TABLE:
        return add_block(element, table_, {});
      case GUMBO_TAG_TR:
        return add_row(element);
      case GUMBO_TAG_IMG:
        return add_apart(attribute(element, "alt").value_or(""));
      case GUMBO_TAG_INPUT:
        return add_apart(content_of_input(element));
      case GUMBO_TAG_SELECT:
        return add_choices(element);
      case GUMBO_TAG_SUP:
        return add_superscript(element);
      case GUMBO_TAG_DEL:
      case GUMBO_TAG_S:
      case GUMBO_TAG_STRIKE:
        return add_struck(element);
      default:
        return add_children(element);
    }
  }

  std::string text_inside(const GumboNode& element) {
    TextFlow outside = std::exchange(flow_, {});
    add_children(element);
    return std::exchange(flow_, std::move(outside)).finish();
  }

  void add_item(const GumboNode& item) {
    std::string marker(list_.depth > 1 ? 2 * (list_.depth - 1) : 0, ' ');
    if (list_.next_number) {
      if (attribute(item, "value")) list_.next_number = number_attribute(item, "value", 1);
      marker.append(std::to_string((*list_.next_number)++)).append(". ");
    } else {
      marker += "- ";
    }
    flow_.set_marker(std::move(marker));
    add_block(item);
    flow_.set_marker("");
  }

  void add_control(const GumboNode& control) {
    flow_.add(" ");
    add_children(control);
    flow_.add(" ");
  }

  void add_choices(const GumboNode& select) {
    std::vector<const GumboNode*> options;
    gather_options(select, options);
    bool has_choice = false;
    for (const GumboNode* option : options) {
      if (!attribute(*option, "selected")) continue;
      add_apart(text_inside(*option));
      has_choice = true;
    }
    if (!has_choice && !options.empty()) add_apart(text_inside(*options[0]));
  }

  /// Ten squared, or a price with raised cents, must not read as a larger number.
  void add_superscript(const GumboNode& element) {
    if (is_digit(flow_.last_byte()) && starts_with_digit(element)) flow_.add("^");
    add_children(element);
  }

  /// An old price must not read as the present one.
  void add_struck(const GumboNode& element) {
    const std::string text = text_inside(element);
    if (!text.empty()) add_apart(std::string("~~").append(text).append("~~"));
  }

  /// A text for each column, blank where a cell to the left or above spans it.
  std::vector<std::string> cells_of(const GumboNode& row) {
    const int number = ++table_.rows;
    std::vector<std::string> cells;
    for (const GumboNode* cell : children_of(row)) {
      if (!is_shown_element(*cell)) continue;
      const GumboTag tag = cell->v.element.tag;
      if (tag != GUMBO_TAG_TD && tag != GUMBO_TAG_TH) continue;
      std::string text = text_inside(*cell);
      std::vector<int>& covered = table_.covered_until;
      while (cells.size() < covered.size() && covered[cells.size()] >= number) cells.emplace_back();
      const int width = std::clamp(number_attribute(*cell, "colspan", 1), 1, max_span);
      const int height = std::clamp(number_attribute(*cell, "rowspan", 1), 1, max_span);
      for (int i = 0; i < width; ++i) {
        if (covered.size() == cells.size()) covered.push_back(0);
        covered[cells.size()] = number + height - 1;
        cells.push_back(std::exchange(text, ""));
      }
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
  }

  /// E-mails frame whole letters in tables. A row around other rows, or around a single text of
  /// several lines, is such a frame, and keeps its lines.
  void add_row(const GumboNode& row) {
    const std::size_t earlier_rows = joined_rows_;
    const std::vector<std::string> cells = cells_of(row);
    const auto filled = std::ranges::count_if(cells, [](const auto& c) { return !c.empty(); });
    const bool is_frame = joined_rows_ > earlier_rows ||
                          (filled == 1 && cells.back().find('\n') != std::string::npos);
    if (!is_frame && filled > 1) ++joined_rows_;
    flow_.end_line();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (is_frame) {
        flow_.add_exactly(cells[i]);
        flow_.end_line();
      } else {
        flow_.add(i > 0 ? " | " : "");
        flow_.add(cells[i]);
      }
    }
    flow_.end_line();
  }

  TextFlow flow_;
  List list_;
  Table table_;
  Spacing spacing_ = Spacing::collapsed;
  /// Since the last text, one element has ended and its neighbour begun.
  bool is_between_boxes_ = false;
  std::size_t joined_rows_ = 0;
};

}  // namespace

std::string lay_out(const GumboNode& root) { return Layout().text_of(root); }

}  // namespace ferrule::documents
