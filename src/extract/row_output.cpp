// While the documents follow the file's rows, nothing is written. At the first that does not, the
// rest of the rows move to a hidden file beside it, and from then on each row is appended: copied
// back, or made anew. The hidden file goes only when the run ends, and the next run reads it too,
// so a crash at any point loses no row.

#include "extract/row_output.h"

#include <algorithm>
#include <utility>

#include "base/digest.h"
#include "documents/inputs.h"

namespace ferrule::extract {
namespace {

namespace fs = std::filesystem;
using base::OutputError;

bool is_stream(const fs::path& path) { return documents::is_stream(path) || path == "/dev/stdout"; }

}  // namespace

RowOutput::RowOutput(fs::path path, Earlier policy)
    : path_(std::move(path)),
      policy_(policy),
      separator_(documents::separator_of(documents::format_of(path_))) {
  base::LineWriter::check(path_, base::IfExists::overwrite);
  if (policy_ == Earlier::overwrite || is_stream(path_) || !fs::exists(path_)) return;
  const StoredRows stored = file_.emplace(path_).scan(separator_);
  earlier_header_ = stored.header;
  earlier_header_end_ = stored.header_end;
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

void RowOutput::require_claimed() {
  if (earlier_.unclaimed() == 0) return;
  const auto is_outdated_edit = [](const EarlierRow& row) {
    return row.has_source && !row.is_claimed();
  };
  const std::span<const EarlierRow> rows = earlier_.all();
  const auto edit = std::ranges::find_if(rows, is_outdated_edit);
  if (edit == rows.end() && policy_ == Earlier::prune) return;
  put_rest_back();
  if (edit != rows.end()) {
    throw OutputError(path_.string() + ", line " + std::to_string(edit->line) +
                      ": the row has been edited, and its document has changed since. Delete the "
                      "row to have it made again");
  }
  const std::size_t count = earlier_.unclaimed();
  throw OutputError(path_.string() + " holds " + std::to_string(count) +
                    (count == 1 ? " row" : " rows") +
                    " of other documents than this run's: name another file, add --prune to drop "
                    "such rows, or add --overwrite to start afresh");
}

void RowOutput::check_edits(const std::string& header) const {
  for (const EarlierRow& row : earlier_.all()) {
    // Rows set aside have passed this test under the header that they had.
    const bool has_other_header = row.file == &*file_ && earlier_header_ != header;
    if (row.is_edited && (row.stamp.settings != settings_ || has_other_header)) {
      throw OutputError(path_.string() +
                        " has been edited, and its rows would be made again: name another file, or "
                        "add --overwrite");
    }
  }
}

std::size_t RowOutput::begin(const FormatOptions& options, const std::string& settings) {
  format_ = separator_ ? table_format(options, *separator_) : jsonl_format(options);
  const std::string header = format_->header();
  settings_ = key_of(
      base::Digest().add(settings).add(header).add(options.with_text ? "text" : "").finish());
  check_edits(header);
  const std::span<const EarlierRow> rows = earlier_.all();
  const auto shares_nothing = [&](const EarlierRow& row) {
    return row.has_source && !row.has_content && row.stamp.settings != settings_;
  };
  if (!rows.empty() && policy_ == Earlier::resume && std::ranges::all_of(rows, shares_nothing)) {
    throw OutputError(path_.string() +
                      " holds another job's rows, with other texts and settings: name another "
                      "file, or add --overwrite");
  }

  if (is_stream(path_)) {
    stream_.emplace(path_, base::IfExists::overwrite);
    is_appending_ = true;
    if (!header.empty()) put(header);
  } else if (!file_) {
    file_.emplace(path_);
    // It was missing before the model loaded.
    if (policy_ != Earlier::overwrite && file_->size() > 0) {
      throw OutputError("another program has written to " + path_.string());
    }
    fs::remove(aside_path());
  }
  if (earlier_header_ == header) kept_bytes_ = earlier_header_end_;
  return std::ranges::count_if(rows, [&](const EarlierRow& row) {
    return row.file == &*file_ &&
           (row.stamp.settings != settings_ || (row.has_source && !row.has_content));
  });
}

bool RowOutput::is_next_in_file(const EarlierRow& row) const {
  const bool follows_header = kept_bytes_ > 0 || !separator_;
  return !is_appending_ && follows_header && row.file == &*file_ &&
         row.extent.offset == kept_bytes_ &&
         (row.extent.end() < file_->size() || file_->read(row.extent).size() == row.extent.size);
}

std::optional<Status> RowOutput::reuse(const documents::Document& document) {
  if (!earlier_.claim(document) && policy_ == Earlier::resume) require_claimed();
  Stamp stamp = Stamp::of(document);
  stamp.settings = settings_;
  stamp.wants_retry = document.error.empty();
  stamp.has_schema = documents_++ == 0 && !separator_;

  std::vector<const EarlierRow*> rows = earlier_.current_for(stamp);
  const bool has_edit = std::ranges::any_of(rows, &EarlierRow::is_edited);
  std::erase_if(rows, [&](const EarlierRow* row) {
    return !row->is_edited && (has_edit || (stamp.has_schema && !row->stamp.has_schema));
  });
  const auto next =
      std::ranges::find_if(rows, [&](const EarlierRow* row) { return is_next_in_file(*row); });
  if (next != rows.end()) {
    kept_bytes_ = (*next)->extent.end();
    return (*next)->stamp.status;
  }
  set_rest_aside();
  const EarlierRow* copy = rows.empty() ? nullptr : rows.front();
  due_.push_back({copy, stamp});
  write_copies();
  return copy != nullptr ? std::optional(copy->stamp.status) : std::nullopt;
}

void RowOutput::set_rest_aside() {
  if (std::exchange(is_appending_, true)) return;
  for (EarlierRow& row : earlier_.all()) {
    if (row.file != &*file_ || row.extent.offset < kept_bytes_) continue;
    if (!aside_) {
      aside_.emplace(aside_path());
      fs::permissions(aside_path(), fs::status(path_).permissions());
    }
    const std::string line = file_->read(row.extent);
    row.file = &*aside_;
    row.extent = {aside_->size(), line.size()};
    aside_->append(line);
    moved_.push_back(&row);
  }
  if (aside_) aside_->sync();
  file_->truncate(kept_bytes_);
  if (kept_bytes_ == 0 && separator_) put(format_->header());
}

/// A pipe may turn out to be another job's only after its first documents.
void RowOutput::put_rest_back() {
  if (moved_.empty()) return;
  file_->truncate(kept_bytes_);
  if (kept_bytes_ == 0 && !earlier_header_.empty()) put(earlier_header_);
  for (const EarlierRow* row : moved_) file_->append(aside_->read(row->extent));
  file_->sync();
  aside_->truncate(moved_.front()->extent.offset);
  if (aside_->size() == 0) fs::remove(aside_path());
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
