#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "extract/chunks.h"
#include "extract/mender.h"
#include "extract/result_row.h"
#include "runtime/task.h"

namespace ferrule::extract {

inline constexpr std::size_t min_chunk_tokens = 16;

struct ExtractorOptions {
  runtime::TaskOptions task{};
  runtime::GenerationOptions generation{};
  /// The most tokens of a document in one prompt. Without it, a document is read whole.
  std::optional<std::size_t> chunk_tokens{};
};

/// One document, ready to be put to a model.
struct Passages {
  runtime::Task task;
  std::vector<Chunk> chunks;
};

/// Turns documents into requests, and their results into values with evidence. Thread-safe.
class Extractor {
 public:
  /// `schema` is JSON text. Throws as `runtime::Task` and its `check` do.
  Extractor(const runtime::Model& model, std::string_view schema, ExtractorOptions options);

  /// Both throw PromptError.
  [[nodiscard]] Passages split(std::string_view text) const;
  [[nodiscard]] runtime::Request request(const Passages& passages, std::size_t chunk) const;
  /// Throws std::runtime_error with the reason if there is no value.
  [[nodiscard]] Extracted read(const Chunk& chunk, const runtime::Result& result) const;
  /// The document's value, from that of each chunk. Throws std::runtime_error if they make none.
  [[nodiscard]] Extracted join(std::span<const Extracted> parts, std::string_view text) const;

  /// Equal for extractors that ask the same of a model.
  [[nodiscard]] const std::string& digest() const { return digest_; }

 private:
  ExtractorOptions options_;
  runtime::Tokenizer tokenizer_;
  runtime::Task task_;
  std::string example_text_;
  std::string digest_;
  std::shared_ptr<const Mender> mender_;
};

}  // namespace ferrule::extract
