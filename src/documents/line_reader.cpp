#include "documents/line_reader.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "documents/document.h"

namespace ferrule::documents {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{64} << 10;

[[noreturn]] void fail_with_errno(const std::string& name) {
  const std::string reason = std::generic_category().message(errno);
  throw base::InputError("cannot read " + name + ": " + reason);
}

}  // namespace

LineReader::LineReader(const std::filesystem::path& path)
    : name_(path == "-" ? "standard input" : path.string()), buffer_(buffer_bytes) {
  file_.reset(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"));
  if (!file_) fail_with_errno(name_);
}

std::optional<Line> LineReader::next() {
  if (!unread_.empty()) {
    Line line = std::move(unread_.front());
    unread_.pop_front();
    return line;
  }
  while (inside_long_line_) read_line();
  std::optional<Line> line = read_line();
  if (!line) return line;
  line->number = ++lines_;
  if (lines_ == 1 && line->text.starts_with("\xEF\xBB\xBF")) line->text.erase(0, 3);
  return line;
}

void LineReader::unread(std::span<const Line> lines) {
  unread_.insert(unread_.begin(), lines.begin(), lines.end());
}

std::optional<std::string> LineReader::read_bytes(std::size_t limit) {
  std::string bytes;
  while (fill()) {
    if (bytes.size() + (end_ - begin_) > limit) return std::nullopt;
    bytes.append(buffer_.data() + begin_, end_ - begin_);
    begin_ = end_;
  }
  return bytes;
}

std::string LineReader::place(std::size_t line_number) const {
  return name_ + ", line " + std::to_string(line_number) + ": ";
}

// fread would wait for a full buffer, and so hold back the rows of a slow pipe.
bool LineReader::fill() {
  while (begin_ == end_ && !ended_) {
    const ssize_t count = ::read(fileno(file_.get()), buffer_.data(), buffer_.size());
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) fail_with_errno(name_);
    begin_ = 0;
    end_ = static_cast<std::size_t>(count);
    ended_ = count == 0;
  }
  return begin_ < end_;
}

std::optional<Line> LineReader::read_line() {
  Line line;
  inside_long_line_ = false;
  while (fill()) {
    if (std::exchange(after_cr_, false) && buffer_[begin_] == '\n') {
      ++begin_;
      continue;
    }
    const std::span<const char> ready(buffer_.data() + begin_, end_ - begin_);
    const auto stop = std::ranges::find_if(ready, [](char c) { return c == '\n' || c == '\r'; });
    line.text.append(ready.begin(), stop);
    begin_ += static_cast<std::size_t>(stop - ready.begin());
    if (line.text.size() > max_document_bytes) {
      line.too_long = inside_long_line_ = true;
      return line;
    }
    if (stop != ready.end()) {
      after_cr_ = *stop == '\r';
      ++begin_;
      return line;
    }
  }
  if (line.text.empty()) return std::nullopt;
  return line;
}

}  // namespace ferrule::documents
