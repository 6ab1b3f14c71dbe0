#pragma once

#include <unistd.h>

#include <cstdio>
#include <memory>
#include <string_view>

namespace ferrule::base {

/// Closes any stream but the standard ones.
struct FileCloser {
  void operator()(std::FILE* file) const {
    if (file != stdin && file != stdout) std::fclose(file);
  }
};

using File = std::unique_ptr<std::FILE, FileCloser>;

/// Returns false, with `errno` set, if it could not.
inline bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size()));
    if (count <= 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace ferrule::base
