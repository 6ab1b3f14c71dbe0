#pragma once

#include <cstdio>
#include <memory>

namespace ferrule::records {

/// Closes any stream but the standard ones.
struct FileCloser {
  void operator()(std::FILE* file) const {
    if (file != stdin && file != stdout) std::fclose(file);
  }
};

using File = std::unique_ptr<std::FILE, FileCloser>;

}  // namespace ferrule::records
