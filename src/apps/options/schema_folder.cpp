#include "apps/options/schema_folder.h"

#include <algorithm>
#include <system_error>
#include <utility>

#include "base/json_value.h"
#include "documents/formats.h"
#include "schema/uri.h"

namespace ferrule::options {
namespace {

namespace fs = std::filesystem;
using base::InputError;

bool names_a_host_or_scheme(const std::string& uri) {
  return uri.starts_with("//") || uri.find(':') < uri.find('/');
}

/// A path is escaped as a fragment is, and fragments come back decoded.
std::string percent_decoded(const std::string& path) {
  return schema::resolve_uri("", "#" + path).fragment;
}

bool is_inside(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

}  // namespace

SchemaFolder::SchemaFolder(const fs::path& schema_file) {
  // A pipe has no folder, whatever its path says.
  if (fs::is_regular_file(schema_file)) folder_ = fs::canonical(schema_file).parent_path();
}

fs::path SchemaFolder::locate(const std::string& uri) const {
  const std::string quoted = base::json_string(uri);
  if (names_a_host_or_scheme(uri)) {
    throw InputError(quoted +
                     " is never fetched: save it beside the schema's file, and refer to it by its "
                     "relative path");
  }
  if (folder_.empty()) {
    throw InputError(quoted + " is another document, and only a schema in a file may refer to one");
  }
  const std::string name = percent_decoded(uri);
  if (name.find('\0') != std::string::npos) throw InputError(quoted + " is not a file's name");

  const auto confine = [&](const fs::path& path) {
    if (is_inside(path, folder_)) return;
    throw InputError(quoted + " leads out of the schema's folder, " + folder_.string() +
                     ", and only files in or below that are read");
  };
  // First as written, so that the message does not tell which files exist outside.
  const fs::path written = (folder_ / name).lexically_normal();
  confine(written);
  std::error_code error;
  fs::path file = fs::canonical(written, error);
  if (error) throw InputError("cannot read " + written.string() + ": " + error.message());
  confine(file);
  if (!fs::is_regular_file(file)) throw InputError(written.string() + " is not a regular file");
  return file;
}

std::optional<std::string> SchemaFolder::load(const std::string& uri) {
  try {
    loaded_.push_back({.uri = uri, .json = read_schema_file(locate(uri))});
  } catch (const InputError& error) {
    // The compiler may go on to ask for the same document by another name.
    refusal_ = error.what();
    return std::nullopt;
  }
  refusal_.clear();
  return loaded_.back().json;
}

std::string read_schema_file(const fs::path& file) {
  documents::Document document = *documents::open_reader(file, documents::Format::text, {})->next();
  if (!document.error.empty()) throw InputError(document.error);
  return std::move(document.text);
}

}  // namespace ferrule::options
