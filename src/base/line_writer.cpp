#include "base/line_writer.h"

#include <unistd.h>

#include <cerrno>

namespace ferrule::base {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& name, int error) {
  if (error == EEXIST) throw OutputError(name + " exists: name another file, or add --overwrite");
  throw OutputError(name, error);
}

}  // namespace

LineWriter::LineWriter(const fs::path& path, IfExists policy)
    : name_(path == "-" ? "standard output" : path.string()) {
  std::error_code missing;
  // A device or a pipe holds nothing to lose.
  const bool exclusive = policy == IfExists::refuse && !fs::is_other(path, missing);
  file_.reset(path == "-" ? stdout : std::fopen(path.c_str(), exclusive ? "wbxe" : "wbe"));
  if (!file_) fail(name_, errno);
}

void LineWriter::check(const fs::path& path, IfExists policy) {
  if (path == "-") return;
  std::error_code missing;
  const fs::file_status status = fs::status(path, missing);
  if (fs::is_directory(status)) fail(path, EISDIR);
  if (fs::is_regular_file(status) && policy == IfExists::refuse) fail(path, EEXIST);
  const fs::path target = fs::exists(status) ? path : fs::absolute(path).parent_path();
  if (::access(target.c_str(), W_OK) != 0) fail(path, errno);
}

void LineWriter::write(std::string_view line) {
  std::FILE* file = file_.get();
  if (std::fwrite(line.data(), 1, line.size(), file) != line.size() ||
      std::fputc('\n', file) == EOF || std::fflush(file) != 0) {
    fail(name_, errno);
  }
}

}  // namespace ferrule::base
