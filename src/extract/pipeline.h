#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <vector>

#include "extract/extractor.h"
#include "extract/result_row.h"
#include "model/backend.h"

namespace ferrule::extract {

/// Counts of documents. Some that are done may still wait for an earlier one's row.
struct JobProgress {
  std::size_t done = 0;
  /// Those of `done` that the model answered.
  std::size_t answered = 0;
  std::size_t running = 0;
};

/// The one way from a document to a row, for `extract`, `eval`, `study`, the server's tasks and
/// Python. Rows come in order and in flat memory. A bad document makes an error row; only a failure
/// of the back end throws.
class Pipeline {
 public:
  explicit Pipeline(std::unique_ptr<model::Backend> backend) : backend_(std::move(backend)) {}

  /// Whether a further document would help to keep the model busy.
  [[nodiscard]] bool wants_more() const;
  /// Call it only while `wants_more`.
  void add(documents::Document document, std::shared_ptr<const Extractor> extractor);
  /// Does one step of the model's work, and returns the rows that are done and wait for no earlier
  /// one.
  std::vector<ResultRow> step();

  [[nodiscard]] bool is_idle() const { return open_.empty(); }
  [[nodiscard]] const JobProgress& progress() const { return progress_; }

 private:
  struct OpenRow {
    ResultRow row{};
    std::shared_ptr<const Extractor> extractor{};
    std::vector<Chunk> chunks{};
    /// One for each chunk.
    std::vector<Extracted> parts{};
    std::size_t submitted = 0;
    std::size_t running = 0;
    bool is_done = false;

    [[nodiscard]] bool has_more() const {
      return row.document.error.empty() && submitted < parts.size();
    }
  };
  struct Part {
    OpenRow* open;
    std::size_t chunk;
    bool is_retry = false;
  };

  void submit_chunks(OpenRow& open);
  void submit(const Part& part);
  void take(const model::Result& result);
  void finish_if_done(OpenRow& open);

  std::unique_ptr<model::Backend> backend_;
  /// Only the last can have chunks that are not yet submitted.
  std::deque<OpenRow> open_;
  std::map<model::RequestId, Part> running_;
  JobProgress progress_;
};

}  // namespace ferrule::extract
