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
#include "runtime/model_backend.h"
#include "runtime/wording.h"

namespace ferrule::extract {

inline constexpr std::size_t min_chunk_tokens = 16;

struct ExtractorOptions {
  runtime::PromptOptions prompt{};
  runtime::Decoding decoding = runtime::Decoding::mask;
  runtime::GenerationOptions generation{};
  /// The most tokens of a document in one prompt. Without it, a document is read whole.
  std::optional<std::size_t> chunk_tokens{};
};

/// What to ask a model about a document, and how to read its answers. It knows no model.
/// Thread-safe.
class Extractor {
 public:
  Extractor(runtime::Schema schema, ExtractorOptions options);

  [[nodiscard]] std::vector<Chunk> split(std::string_view document,
                                         const runtime::Backend& backend) const;
  /// `document` is for a text that is one of several chunks.
  [[nodiscard]] runtime::Query query(std::string_view text, std::string_view document = {}) const;
  /// Throws std::runtime_error with the reason if there is no value.
  [[nodiscard]] Extracted read(const Chunk& chunk, const runtime::Result& result) const;

  /// A small model may copy out the schema that its prompt shows, so that the mask leaves it only
  /// null for every field. It is then asked again, with the fields' names in place of the schema.
  [[nodiscard]] bool wants_retry(const runtime::Result& result) const;
  [[nodiscard]] runtime::Query retry(std::string_view text, std::string_view document) const;
  /// That prompt does not ask for null, so its answer counts only if the text has all its values.
  [[nodiscard]] static bool is_worth_keeping(const Extracted& retried);

  /// The document's value, from that of each chunk. Throws std::runtime_error if they make none.
  [[nodiscard]] Extracted join(std::span<const Extracted> parts, std::string_view text) const;

  [[nodiscard]] const runtime::Schema& schema() const { return schema_; }
  /// What each prompt says before its text.
  [[nodiscard]] std::string preamble() const { return wording_.lead_in(); }
  /// Equal for extractors that ask the same of a model.
  [[nodiscard]] std::string digest() const;

 private:
  runtime::Schema schema_;
  ExtractorOptions options_;
  runtime::Wording wording_;
  std::string example_text_;
  Mender mender_;
};

}  // namespace ferrule::extract
