#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "extract/chunks.h"
#include "extract/mender.h"
#include "extract/result_row.h"
#include "model/backend.h"
#include "model/prompt/prompt_builder.h"

namespace ferrule::extract {

inline constexpr std::size_t min_chunk_tokens = 16;

struct ExtractorOptions {
  model::PromptOptions prompt{};
  model::Decoding decoding = model::Decoding::mask;
  model::GenerationOptions generation{};
  /// The most tokens of a document in one prompt. Without it, a document is read whole.
  std::optional<std::size_t> chunk_tokens{};
};

/// What to ask a model about a document, and how to read its answers. It knows no model.
/// Thread-safe.
class Extractor {
 public:
  Extractor(base::Schema schema, ExtractorOptions options);

  [[nodiscard]] std::vector<Chunk> split(std::string_view document,
                                         const model::Backend& backend) const;
  /// `document` is for a text that is one of several chunks.
  [[nodiscard]] model::Query query(std::string_view text, std::string_view document = {}) const;
  /// Throws std::runtime_error with the reason if there is no value.
  [[nodiscard]] Extracted read(const Chunk& chunk, const model::Result& result) const;

  /// A small model may copy out the schema that its prompt shows, so that the mask leaves it only
  /// null for every field. It is then asked again, with the fields' names in place of the schema.
  [[nodiscard]] bool wants_retry(const model::Result& result) const;
  [[nodiscard]] model::Query retry(std::string_view text, std::string_view document) const;
  /// That prompt does not ask for null, so its answer counts only if the text has all its values.
  [[nodiscard]] static bool is_worth_keeping(const Extracted& retried);

  /// The document's value, from that of each chunk. Throws std::runtime_error if they make none.
  [[nodiscard]] Extracted join(std::span<const Extracted> parts, std::string_view text) const;

  [[nodiscard]] const base::Schema& schema() const { return schema_; }
  /// What each prompt says before its text.
  [[nodiscard]] std::string preamble() const { return prompt_builder_.lead_in(); }
  /// Equal for extractors that ask the same of a model.
  [[nodiscard]] std::string digest() const;

 private:
  base::Schema schema_;
  ExtractorOptions options_;
  model::PromptBuilder prompt_builder_;
  std::string example_text_;
  Mender mender_;
};

}  // namespace ferrule::extract
