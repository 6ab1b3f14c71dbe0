#include "extract/row_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <utility>

#include "base/file.h"
#include "base/storage.h"
#include "base/text.h"

namespace ferrule::extract {
namespace {

using base::OutputError;

/// Whether one of them starts with the other.
bool start_alike(std::string_view a, std::string_view b) {
  return a.starts_with(b) || b.starts_with(a);
}

class Scanner {
 public:
  Scanner(const std::filesystem::path& path, std::optional<char> separator)
      : path_(path), stream_(path, std::ios::binary), separator_(separator) {}

  StoredRows scan() {
    for (std::string record; read_record(record);) {
      const Extent extent{found_.end, record.size()};
      if (!is_whole_ && is_torn(record)) break;
      if (record.ends_with('\n')) record.pop_back();
      if (record.ends_with('\r')) record.pop_back();
      if (!is_whole_ && separator_ && in_quotes_) fail();
      take(record, extent);
      found_.end = extent.end();
    }
    if (!stream_.eof()) throw OutputError("cannot read " + path_.string());
    return std::move(found_);
  }

 private:
  /// A line or, in a table, those of one row.
  bool read_record(std::string& record) {
    record.clear();
    first_line_ = lines_ + 1;
    is_whole_ = has_stamped_line_ = false;
    for (std::string line; !is_whole_ && std::getline(stream_, line); ++lines_) {
      if (separator_ && std::ranges::count(line, '"') % 2 == 1) in_quotes_ = !in_quotes_;
      record.append(line).append(stream_.eof() ? "" : "\n");
      is_whole_ = !stream_.eof() && !in_quotes_;
      has_stamped_line_ |= in_quotes_ && !stream_.eof() && find_stamp(line);
    }
    return !record.empty();
  }

  [[nodiscard]] std::string header_start() const {
    return std::string("id") + *separator_ + "status" + *separator_;
  }

  /// An editor may drop the last line end of a row that is whole, or unbalance a quote above it.
  [[nodiscard]] bool is_torn(std::string_view record) const {
    if (!separator_) return start_alike(record, R"({"id":)") && !base::is_json(record);
    if (found_.end == 0 && !find_stamp(record)) return is_torn_header(record);
    return in_quotes_ ? !has_stamped_line_ : !find_stamp(record);
  }

  [[nodiscard]] bool is_torn_header(std::string_view record) const {
    return start_alike(record, header_start()) && record.find('\n') == std::string_view::npos;
  }

  void take(std::string_view record, Extent extent) {
    if (base::is_blank(record)) return;
    if (const std::optional<FoundStamp> found = find_stamp(record)) {
      // Such as a row that a crash cut short, with another file's first row joined to it.
      if (found->is_edited && !separator_ && !base::is_json(record)) {
        throw OutputError(path_.string() + ", line " + std::to_string(first_line_) +
                          ": not JSON. Mend or delete that line");
      }
      found_.rows.push_back(
          {found->stamp, extent, static_cast<std::uint32_t>(first_line_), found->is_edited});
    } else if (!separator_ || record.find(header_start()) == std::string_view::npos ||
               !record.ends_with(*separator_ + std::string("stamp"))) {
      fail();
    } else if (extent.offset == 0) {
      found_.header = base::without_byte_order_mark(record);
      found_.header_end = is_whole_ ? extent.end() : 0;
    }
  }

  [[noreturn]] void fail() const {
    throw OutputError(
        path_.string() + " exists, and line " + std::to_string(first_line_) +
        " is not a row that extract can resume from: name another file, or add --overwrite");
  }

  const std::filesystem::path& path_;
  std::ifstream stream_;
  std::optional<char> separator_;
  StoredRows found_;
  std::size_t lines_ = 0;
  std::size_t first_line_ = 0;
  bool in_quotes_ = false;
  /// Of the last record: it has its line end; a line inside its quotes has a stamp.
  bool is_whole_ = false;
  bool has_stamped_line_ = false;
};

}  // namespace

RowFile::RowFile(std::filesystem::path path)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) throw OutputError(path_, errno);
  base::lock_or_close(descriptor_, path_);
}

RowFile::~RowFile() { close(descriptor_); }

StoredRows RowFile::scan(std::optional<char> separator) const {
  return Scanner(path_, separator).scan();
}

std::string RowFile::read(Extent row) const {
  std::string bytes(row.size, '\0');
  if (pread(descriptor_, bytes.data(), row.size, static_cast<off_t>(row.offset)) !=
      std::ssize(bytes)) {
    throw OutputError(path_.string() + " changed while it was being read");
  }
  if (!bytes.ends_with('\n')) bytes += '\n';
  return bytes;
}

std::uint64_t RowFile::size() const { return lseek(descriptor_, 0, SEEK_END); }

void RowFile::append(std::string_view bytes) {
  const std::uint64_t before = size();
  if (base::write_all(descriptor_, bytes)) return;
  const int error = errno;
  truncate(before);
  throw OutputError(path_, error);
}

void RowFile::truncate(std::uint64_t new_size) {
  if (new_size != size() && ftruncate(descriptor_, static_cast<off_t>(new_size)) != 0)
    throw OutputError(path_, errno);
}

void RowFile::sync() {
  if (fsync(descriptor_) != 0) throw OutputError(path_, errno);
}

}  // namespace ferrule::extract
