#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/errors.h"
#include "base/file.h"

namespace ferrule::base {

enum class IfExists : std::uint8_t { refuse, overwrite };

/// Writes lines to a file or to standard output, and flushes each. All calls throw OutputError.
class LineWriter {
 public:
  /// "-" is standard output.
  explicit LineWriter(const std::filesystem::path& path = "-", IfExists policy = IfExists::refuse);

  /// Fails where the constructor would, but creates and empties nothing.
  static void check(const std::filesystem::path& path, IfExists policy);

  void write(std::string_view line);

 private:
  std::string name_;
  File file_;
};

}  // namespace ferrule::base
