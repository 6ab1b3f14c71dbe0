#include "schema/rules/literal_set.h"

#include <algorithm>

#include "schema/spelling.h"
#include "support/work.h"

namespace ferrule::schema {

LiteralSet::LiteralSet(std::span<const std::string_view> texts)
    : places_(texts.size()), cost_(support::unbounded) {
  literals_.reserve(texts.size());
  for (const std::string_view text : texts) {
    literals_.push_back({quoted(text).erase(0, 1), std::string(text), size()});
    cost_ = std::min<std::uint64_t>(cost_, literals_.back().spelling.size() + 1);
  }
  std::ranges::sort(literals_, {}, &Literal::spelling);
  for (std::uint32_t i = 0; i < size(); ++i) places_[literals_[i].source] = i;
}

}  // namespace ferrule::schema
