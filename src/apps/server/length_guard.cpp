#include "apps/server/length_guard.h"

#include <algorithm>

#include "apps/server/api_error.h"
#include "support/utf8.h"

namespace ferrule::server {

void refuse_if_far_too_long(std::string_view text, const model::Model& model,
                            const std::string& param) {
  constexpr std::size_t slice_bytes = 4096;
  const std::size_t limit = model.context_limit();
  if (text.size() <= 2 * limit) return;
  for (std::size_t tokens = 0; !text.empty();) {
    std::size_t size = std::min(slice_bytes, text.size());
    while (size < text.size() && support::is_continuation(text[size])) ++size;
    tokens += model.tokenizer().encode_continuation(text.substr(0, size)).size();
    text.remove_prefix(size);
    // Cutting the text adds a few tokens.
    if (tokens > limit + limit / 8) {
      throw bad_param(param,
                      "is too long for the model's context of " + std::to_string(limit) + " tokens",
                      "context_length_exceeded");
    }
  }
}

}  // namespace ferrule::server
