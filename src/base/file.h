#pragma once

#include <cstdio>
#include <memory>

namespace ferrule::base {

/// Closes any stream but the standard ones.
struct FileCloser {
  void operator()(std::FILE* file) const {
    if (file != stdin && file != stdout) std::fclose(file);
  }
};

using File = std::unique_ptr<std::FILE, FileCloser>;

}  // namespace ferrule::base
