#include "extract/job.h"

#include <optional>
#include <utility>

#include "runtime/errors.h"

namespace ferrule::extract {
namespace {

/// Bounds the rows that pile up behind one slow document.
constexpr std::size_t max_open_rows = 256;

}  // namespace

Job::Job(Extractor extractor, runtime::Decoder decoder)
    : extractor_(std::move(extractor)), decoder_(std::move(decoder)) {}

bool Job::wants_more() const { return open_.size() < max_open_rows && decoder_.wants_more(); }

void Job::add(records::Document document) {
  ++progress_.running;
  submit_chunks(open_.emplace_back(OpenRow{.row = {.document = std::move(document)}}));
}

void Job::submit_chunks(OpenRow& open) {
  records::Document& document = open.row.document;
  try {
    if (document.error.empty() && open.parts.empty()) {
      open.parts.resize(open.passages.emplace(extractor_.split(document.text)).chunks.size());
    }
    for (; open.has_more() && decoder_.wants_more(); ++open.submitted, ++open.running) {
      const runtime::RequestId id =
          decoder_.submit(extractor_.request(*open.passages, open.submitted));
      running_[id] = {&open, open.submitted};
    }
  } catch (const runtime::PromptError& reason) {
    document.error = reason.what();
  }
  finish_if_done(open);
}

void Job::take(const runtime::Result& result) {
  const auto [open, chunk] = running_.extract(result.id).mapped();
  --open->running;
  try {
    open->parts[chunk] = extractor_.read(open->passages->chunks[chunk], result);
  } catch (const std::runtime_error& reason) {
    open->row.document.error = reason.what();
  }
  finish_if_done(*open);
}

void Job::finish_if_done(OpenRow& open) {
  records::Document& document = open.row.document;
  if (open.running > 0 || open.has_more() || std::exchange(open.is_done, true)) return;
  open.passages.reset();
  --progress_.running;
  ++progress_.done;
  if (!document.error.empty()) return;
  ++progress_.answered;
  try {
    open.row.value = extractor_.join(open.parts, document.text);
  } catch (const std::runtime_error& reason) {
    document.error = reason.what();
  }
}

std::vector<ResultRow> Job::step() {
  if (!decoder_.is_idle()) {
    for (const runtime::Result& result : decoder_.step()) take(result);
  }
  if (!open_.empty()) submit_chunks(open_.back());
  std::vector<ResultRow> rows;
  for (; !open_.empty() && open_.front().is_done; open_.pop_front()) {
    rows.push_back(std::move(open_.front().row));
  }
  return rows;
}

void run_job(Job& job, DocumentFeed& feed, const JobCallbacks& callbacks) {
  std::size_t skipped = 0;
  while (!job.is_idle() || feed.wait()) {
    while (job.wants_more()) {
      std::optional<records::Document> document = feed.take();
      if (!document) break;
      if (callbacks.has_row(*document)) {
        ++skipped;
      } else {
        job.add(*std::move(document));
      }
    }
    for (const ResultRow& row : job.step()) callbacks.on_row(row);
    JobProgress progress = job.progress();
    progress.done += skipped;
    callbacks.on_progress(progress);
  }
}

}  // namespace ferrule::extract
