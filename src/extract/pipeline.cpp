#include "extract/pipeline.h"

#include <utility>

#include "model/errors.h"

namespace ferrule::extract {
namespace {

/// Bounds the rows that pile up behind one slow document.
constexpr std::size_t max_open_rows = 256;

}  // namespace

bool Pipeline::wants_more() const {
  return open_.size() < max_open_rows && backend_->wants_more() &&
         (open_.empty() || !open_.back().has_more());
}

void Pipeline::add(documents::Document document, std::shared_ptr<const Extractor> extractor) {
  ++progress_.running;
  OpenRow& open = open_.emplace_back(
      OpenRow{.row = {.document = std::move(document)}, .extractor = std::move(extractor)});
  if (open.row.document.error.empty())
    open.chunks = open.extractor->split(open.row.document.text, *backend_);
  open.parts.resize(open.chunks.size());
  submit_chunks(open);
}

void Pipeline::submit_chunks(OpenRow& open) {
  while (open.has_more() && backend_->wants_more()) submit({&open, open.submitted++});
  finish_if_done(open);
}

void Pipeline::submit(const Part& part) {
  OpenRow& open = *part.open;
  const std::string_view text = open.chunks[part.chunk].text;
  const std::string_view whole =
      open.chunks.size() > 1 ? open.row.document.text : std::string_view();
  try {
    running_.emplace(backend_->submit(part.is_retry ? open.extractor->retry(text, whole)
                                                    : open.extractor->query(text, whole)),
                     part);
    ++open.running;
  } catch (const model::PromptError& reason) {
    if (!part.is_retry) open.row.document.error = reason.what();
  }
}

void Pipeline::take(const model::Result& result) {
  const auto [open, chunk, is_retry] = running_.extract(result.id).mapped();
  --open->running;
  try {
    Extracted value = open->extractor->read(open->chunks[chunk], result);
    if (!is_retry || Extractor::is_worth_keeping(value)) open->parts[chunk] = std::move(value);
    if (!is_retry && open->extractor->wants_retry(result)) submit({open, chunk, true});
  } catch (const std::runtime_error& reason) {
    if (!is_retry) open->row.document.error = reason.what();
  }
  finish_if_done(*open);
}

void Pipeline::finish_if_done(OpenRow& open) {
  documents::Document& document = open.row.document;
  if (open.running > 0 || open.has_more() || std::exchange(open.is_done, true)) return;
  open.chunks.clear();
  --progress_.running;
  ++progress_.done;
  if (!document.error.empty()) return;
  ++progress_.answered;
  try {
    open.row.value = open.extractor->join(open.parts, document.text);
  } catch (const std::runtime_error& reason) {
    document.error = reason.what();
  }
}

std::vector<ResultRow> Pipeline::step() {
  if (!running_.empty()) {
    for (const model::Result& result : backend_->step()) take(result);
  }
  if (!open_.empty()) submit_chunks(open_.back());
  std::vector<ResultRow> rows;
  for (; !open_.empty() && open_.front().is_done; open_.pop_front()) {
    rows.push_back(std::move(open_.front().row));
  }
  return rows;
}

}  // namespace ferrule::extract
