#include "base/storage.h"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>

#include "base/errors.h"
#include "base/file.h"
#include "base/line_writer.h"

namespace ferrule::base {
namespace {

namespace fs = std::filesystem;

std::string last_error() { return std::generic_category().message(errno); }

void make_folder(const fs::path& folder) {
  std::error_code error;
  if (!folder.empty()) fs::create_directories(folder, error);
  if (error)
    throw OutputError("cannot make the folder " + folder.string() + ": " + error.message());
}

fs::path path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

}  // namespace

std::string read_whole(const fs::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) throw InputError("cannot read " + file.string() + ": " + last_error());
  std::ostringstream content;
  content << stream.rdbuf();
  return std::move(content).str();
}

void write_whole(const fs::path& file, std::string_view content) {
  make_folder(file.parent_path());
  const fs::path partial = file.parent_path() / ("." + file.filename().string() + ".partial");
  const File stream(std::fopen(partial.c_str(), "wbe"));
  if (!stream || std::fwrite(content.data(), 1, content.size(), stream.get()) != content.size() ||
      std::fflush(stream.get()) != 0 || fsync(fileno(stream.get())) != 0 ||
      std::rename(partial.c_str(), file.c_str()) != 0) {
    const std::string reason = last_error();
    std::remove(partial.c_str());
    throw OutputError("cannot write to " + file.string() + ": " + reason);
  }
}

void lock_or_close(int descriptor, const fs::path& path) {
  // Other failures mean a file system without locks.
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
  close(descriptor);
  throw OutputError("another ferrule command is writing to " + path.string());
}

FolderLock::FolderLock(const fs::path& folder) {
  make_folder(folder);
  descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) throw OutputError("cannot open " + folder.string() + ": " + last_error());
  lock_or_close(descriptor_, folder);
}

FolderLock::~FolderLock() { close(descriptor_); }

fs::path cache_folder() {
  if (fs::path own = path_in("FERRULE_CACHE"); !own.empty()) return own;
  if (const fs::path shared = path_in("XDG_CACHE_HOME"); !shared.empty()) return shared / "ferrule";
  const fs::path home = path_in("HOME");
  const passwd* user = home.empty() ? getpwuid(getuid()) : nullptr;
  return (user != nullptr ? user->pw_dir : home) / ".cache" / "ferrule";
}

}  // namespace ferrule::base
