#include "regex/char_set.h"

#include <algorithm>

namespace ferrule::regex {

CharSet::CharSet(std::vector<CharRange> ranges) {
  std::ranges::sort(ranges);
  for (const CharRange range : ranges) {
    if (!ranges_.empty() && range.first <= ranges_.back().last + 1) {
      ranges_.back().last = std::max(ranges_.back().last, range.last);
    } else {
      ranges_.push_back(range);
    }
  }
}

CharSet CharSet::digits() { return CharSet({{'0', '9'}}); }

CharSet CharSet::word() { return CharSet({{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}}); }

CharSet CharSet::spaces() {
  return CharSet({{'\t', '\r'},
                  {' ', ' '},
                  {0xA0, 0xA0},
                  {0x1680, 0x1680},
                  {0x2000, 0x200A},
                  {0x2028, 0x2029},
                  {0x202F, 0x202F},
                  {0x205F, 0x205F},
                  {0x3000, 0x3000},
                  {0xFEFF, 0xFEFF}});
}

CharSet CharSet::line_ends() { return CharSet({{'\n', '\n'}, {'\r', '\r'}, {0x2028, 0x2029}}); }

CharSet CharSet::complement() const {
  CharSet gaps;
  char32_t next = 0;
  for (const CharRange range : ranges_) {
    if (range.first > next) gaps.ranges_.push_back({next, range.first - 1});
    next = range.last + 1;
  }
  if (next <= last_char) gaps.ranges_.push_back({next, last_char});
  return gaps;
}

bool CharSet::contains(char32_t code) const {
  const auto range = std::ranges::lower_bound(ranges_, code, {}, &CharRange::last);
  return range != ranges_.end() && range->first <= code;
}

}  // namespace ferrule::regex
