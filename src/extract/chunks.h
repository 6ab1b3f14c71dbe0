#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "documents/values/span.h"

namespace ferrule::extract {

/// A run of a document, after the header of the table that it starts in, if it does.
struct Chunk {
  std::string text{};
  /// Places in the document.
  values::Span header{};
  std::size_t start = 0;

  /// Nothing for a span that runs from the header into the rest.
  [[nodiscard]] std::optional<values::Span> in_document(values::Span span) const;
};

using TokenCounter = std::function<std::size_t(std::string_view)>;

/// Chunks of about `max_tokens` that cover all but blank runs of `text`. They end between lines
/// where they can, or else sentences, or else words, and each repeats a little of the one before.
std::vector<Chunk> split_into_chunks(std::string_view text, std::size_t max_tokens,
                                     const TokenCounter& count_tokens);

}  // namespace ferrule::extract
