#pragma once

#include <compare>
#include <filesystem>
#include <string>
#include <vector>

namespace ferrule::webnlg {

struct Triple {
  std::string subject;
  std::string relation;
  std::string object;

  std::strong_ordering operator<=>(const Triple&) const = default;
};

/// Facts, and texts that each state all of them.
struct Entry {
  /// Its file, within the folder, and its place there.
  std::string id{};
  std::string category{};
  std::vector<Triple> triples{};
  std::vector<std::string> texts{};
};

/// The entries of an XML file, or of all those under a folder, by name. Throws base::InputError
/// with the file and the line.
std::vector<Entry> read_entries(const std::filesystem::path& path);

}  // namespace ferrule::webnlg
