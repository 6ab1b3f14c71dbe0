#include "mask/json_reserves.h"

#include <algorithm>

namespace ferrule::mask {

using support::unbounded;

json::CompletionOptions JsonReserves::options_for(std::uint64_t limit) const {
  const std::uint64_t most_bytes = support::times(limit, index_.tokens().height);
  return {.max_bytes = std::min(most_bytes, json::max_completion_bytes),
          .filler = static_cast<char32_t>(index_.filler())};
}

Reserve JsonReserves::reserve(const json::Cursor& cursor, std::uint64_t limit,
                              support::Arena& arena) const {
  const auto completion = json::complete(cursor, options_for(limit), arena);
  // Why it failed is unknown, so any text in the output may have had a part in it.
  if (!completion) return {.longest_invention = unbounded};

  Reserve reserve{.longest_invention = completion->longest_invention};
  if (std::ranges::all_of(completion->text, [&](char byte) { return index_.has_single(byte); })) {
    reserve.tokens = reserve.bytewise = completion->text.size() + 1;
  }
  if (reserve.tokens <= limit) return reserve;
  if (const auto tokens = index_.fewest_tokens(completion->text))
    reserve.tokens = tokens->size() + 1;
  return reserve;
}

}  // namespace ferrule::mask
