#pragma once

// Files that must be whole or absent, whenever the process dies.

#include <filesystem>
#include <string>
#include <string_view>

namespace ferrule::base {

/// Throws InputError.
std::string read_whole(const std::filesystem::path& file);

/// Makes any missing folders. A failure leaves the earlier file as it was. Throws OutputError.
void write_whole(const std::filesystem::path& file, std::string_view content);

/// Keeps other Ferrule processes from `path` while its descriptor is open. Throws OutputError if
/// one is there first.
void lock_or_close(int descriptor, const std::filesystem::path& path);

/// Makes a folder if it is missing, and keeps other Ferrule processes out while it lives.
class FolderLock {
 public:
  /// Throws OutputError.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

/// $FERRULE_CACHE, or `ferrule` in the user's cache folder. Python asks here too.
std::filesystem::path cache_folder();

}  // namespace ferrule::base
