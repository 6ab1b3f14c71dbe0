#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "extract/document_feed.h"
#include "extract/extractor.h"
#include "extract/result_row.h"
#include "runtime/decoder.h"

namespace ferrule::extract {

/// Counts of documents. Some that are done may still wait for an earlier one's row.
struct JobProgress {
  std::size_t done = 0;
  /// Those of `done` that the model answered.
  std::size_t answered = 0;
  std::size_t running = 0;
};

/// Makes a row of each document, in order and in flat memory. A bad document makes an error row;
/// only a failure of the model throws.
class Job {
 public:
  Job(Extractor extractor, runtime::Decoder decoder);

  /// Whether a further document would help to keep the batch full.
  [[nodiscard]] bool wants_more() const;
  /// Call it only while `wants_more`.
  void add(records::Document document);
  /// Runs one batch, and returns the rows that are done and wait for no earlier one.
  std::vector<ResultRow> step();

  [[nodiscard]] bool is_idle() const { return open_.empty(); }
  [[nodiscard]] const JobProgress& progress() const { return progress_; }

 private:
  struct OpenRow {
    ResultRow row{};
    std::optional<Passages> passages{};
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
  };

  void submit_chunks(OpenRow& open);
  void take(const runtime::Result& result);
  void finish_if_done(OpenRow& open);

  Extractor extractor_;
  runtime::Decoder decoder_;
  /// Only the last can have chunks that are not yet submitted.
  std::deque<OpenRow> open_;
  std::map<runtime::RequestId, Part> running_;
  JobProgress progress_;
};

struct JobCallbacks {
  /// Called for each document in order. One that already has a row is not run.
  std::function<bool(const records::Document&)> has_row;
  std::function<void(const ResultRow&)> on_row;
  /// Called after each batch.
  std::function<void(const JobProgress&)> on_progress;
};

void run_job(Job& job, DocumentFeed& feed, const JobCallbacks& callbacks);

}  // namespace ferrule::extract
