// While the documents follow the file's rows, nothing is written. At the first that does not, the
// rest of the rows move to a hidden file beside it, and from then on each row is appended: copied
// back, or made anew. The hidden file goes only when the run ends, and the next run reads it too,
// so a crash at any point loses no row.

#include "extract/row_output.h"

#include <algorithm>
#include <utility>

#include "records/digest.h"
#include "records/inputs.h"

namespace ferrule::extract {
namespace {

namespace fs = std::filesystem;
using records::OutputError;

std::optional<char> separator_for(const fs::path& path) {
  const records::Format format = records::format_of(path);
  if (format == records::Format::csv) return ',';
  return format == records::Format::tsv ? std::optional('\t') : std::nullopt;
}

bool is_stream(const fs::path& path) { return records::is_stream(path) || path == "/dev/stdout"; }

}  // namespace

RowOutput::RowOutput(fs::path path, Earlier policy)
    : path_(std::move(path)), policy_(policy), separator_(separator_for(path_)) {
  records::LineWriter::check(path_, records::IfExists::overwrite);
  if (policy_ == Earlier::overwrite || is_stream(path_) || !fs::exists(path_)) return;
  const StoredRows stored = file_.emplace(path_).scan(separator_);
  earlier_header_ = stored.header;
  earlier_.add(*file_, stored.rows);
  if (fs::exists(aside_path())) {
    const StoredRows more = aside_.emplace(aside_path()).scan(separator_);
    aside_->truncate(more.end);
    earlier_.add(*aside_, more.rows);
  }
}

fs::path RowOutput::aside_path() const {
  return path_.parent_path() / ("." + path_.filename().string() + ".earlier");
}

bool RowOutput::has_unclaimed() const {
  return policy_ == Earlier::resume && earlier_.unclaimed() > 0;
}

void RowOutput::require_claimed() const {
  if (!has_unclaimed()) return;
  const std::size_t count = earlier_.unclaimed();
  throw OutputError(path_.string() + " holds " + std::to_string(count) +
                    (count == 1 ? " row" : " rows") +
                    " of other documents than this run's: name another file, add --prune to drop "
                    "such rows, or add --overwrite to start afresh");
}

void RowOutput::begin(const FormatOptions& options, const std::string& settings) {
  format_ = separator_ ? table_format(options, *separator_) : jsonl_format(options);
  const std::string header = format_->header();
  settings_ = key_of(
      records::Digest().add(settings).add(header).add(options.with_text ? "text" : "").finish());
  const bool has_our_header = earlier_header_ == header;
  for (const EarlierRow& row : earlier_.all()) {
    // Rows set aside have passed this test under the header that they had.
    if (row.is_edited &&
        (row.stamp.settings != settings_ || (row.file == &*file_ && !has_our_header))) {
      throw OutputError(path_.string() +
                        " has been edited, and its rows would be made again: name another file, or "
                        "add --overwrite");
    }
  }
  if (is_stream(path_)) {
    stream_.emplace(path_, records::IfExists::overwrite);
    is_appending_ = true;
    if (!header.empty()) put(header);
    return;
  }
  if (!file_) {
    file_.emplace(path_);
    // It was missing before the model loaded.
    if (policy_ != Earlier::overwrite && file_->size() > 0) {
      throw OutputError("another program has written to " + path_.string());
    }
    fs::remove(aside_path());
  }
  if (has_our_header && !header.empty() && file_->read({0, header.size() + 1}) == header + '\n') {
    kept_bytes_ = header.size() + 1;
  }
}

bool RowOutput::is_next_in_file(const EarlierRow& row) const {
  const bool follows_header = kept_bytes_ > 0 || !separator_;
  return !is_appending_ && follows_header && row.file == &*file_ &&
         row.extent.offset == kept_bytes_ &&
         (row.extent.end() < file_->size() || file_->read(row.extent).size() == row.extent.size);
}

std::optional<Status> RowOutput::reuse(const records::Document& document) {
  if (!earlier_.claim(document)) require_claimed();
  Stamp stamp = Stamp::of(document);
  stamp.settings = settings_;
  stamp.wants_retry = document.error.empty();
  stamp.has_schema = documents_++ == 0 && !separator_;

  std::vector<const EarlierRow*> rows = earlier_.current_for(stamp);
  std::erase_if(rows, [&](const EarlierRow* row) {
    return stamp.has_schema && !row->stamp.has_schema && !row->is_edited;
  });
  const auto next =
      std::ranges::find_if(rows, [&](const EarlierRow* row) { return is_next_in_file(*row); });
  if (next != rows.end()) {
    kept_bytes_ = (*next)->extent.end();
    return (*next)->stamp.status;
  }
  set_rest_aside();
  const EarlierRow* copy =
      rows.empty() ? nullptr : std::ranges::max(rows, {}, &EarlierRow::is_edited);
  due_.push_back({copy, stamp});
  write_copies();
  return copy != nullptr ? std::optional(copy->stamp.status) : std::nullopt;
}

void RowOutput::set_rest_aside() {
  if (std::exchange(is_appending_, true)) return;
  for (EarlierRow& row : earlier_.all()) {
    if (row.file != &*file_ || row.extent.offset < kept_bytes_) continue;
    if (!aside_) aside_.emplace(aside_path());
    const std::string line = file_->read(row.extent);
    row.file = &*aside_;
    row.extent = {aside_->size(), line.size()};
    aside_->append(line);
  }
  if (aside_) aside_->sync();
  file_->truncate(kept_bytes_);
  if (kept_bytes_ == 0 && separator_) put(format_->header());
}

void RowOutput::write_copies() {
  for (; !due_.empty() && due_.front().copy != nullptr; due_.pop_front()) {
    const EarlierRow& row = *due_.front().copy;
    file_->append(row.file->read(row.extent));
  }
}

void RowOutput::put(const std::string& line) {
  if (stream_) {
    stream_->write(line);
  } else {
    file_->append(line + '\n');
  }
}

void RowOutput::write(const ResultRow& row) {
  Stamp stamp = due_.front().stamp;
  due_.pop_front();
  stamp.status = row.status();
  stamp.wants_retry &= stamp.status == Status::error;
  put(stamped(format_->lay_out(row, stamp.has_schema), stamp));
  write_copies();
}

void RowOutput::finish() {
  require_claimed();
  set_rest_aside();
  if (!file_) return;
  file_->sync();
  fs::remove(aside_path());
}

}  // namespace ferrule::extract
