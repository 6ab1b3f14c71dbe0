#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/schema.h"
#include "model/prompt/prompt.h"
#include "model/request.h"

namespace ferrule::model {

/// Messages, and the schema of their answer. Its views need last only for the call that takes it.
struct Query {
  base::Schema schema;
  std::vector<Message> messages;
  /// The user's text among the messages, which values come from.
  std::string_view source{};
  /// If `source` is a chunk, its whole document. A verbatim field that the chunk cannot fill copies
  /// from there.
  std::string_view document{};
  Decoding decoding = Decoding::mask;
  GenerationOptions options{};
};

/// All that the pipeline needs from a model. Use it from one thread at a time.
class Backend {
 public:
  virtual ~Backend() = default;

  [[nodiscard]] virtual std::size_t count_tokens(std::string_view text) const = 0;
  /// Whether a further query would help to keep the model busy.
  [[nodiscard]] virtual bool wants_more() const = 0;
  /// Throws PromptError if the source cannot be answered. Other faults come back from `step`.
  virtual RequestId submit(const Query& query) = 0;
  /// Does some of the work, and returns the results that are ready, with their beliefs. Throws
  /// ModelError if the model itself fails.
  virtual std::vector<Result> step() = 0;
};

}  // namespace ferrule::model
