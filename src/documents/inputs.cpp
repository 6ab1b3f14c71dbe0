#include "documents/inputs.h"

#include <algorithm>
#include <functional>
#include <system_error>
#include <utility>

namespace ferrule::documents {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
  std::error_code missing;
  return path != "-" && fs::is_directory(path, missing);
}

bool same_file(const fs::path& a, const fs::path& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing);
}

}  // namespace

Inputs::Inputs(const std::vector<fs::path>& paths, InputOptions options)
    : options_(std::move(options)),
      folders_{{.path = {}, .entries = {paths.rbegin(), paths.rend()}}} {
  if (std::ranges::count(paths, "-") > 1) throw base::InputError("standard input is named twice");
  for (const fs::path& path : paths) {
    if (is_stream(path) || is_folder(path)) continue;
    if (same_file(path, options_.output)) {
      throw base::InputError(path.string() + " is both an input and the output");
    }
    const std::unique_ptr<Reader> trial = open(path);
  }
}

bool Inputs::is_wanted(std::size_t index) const {
  return index % options_.shard.count == options_.shard.index;
}

std::optional<Document> Inputs::next() {
  while (count_ < options_.limit) {
    std::optional<Document> document = next_of_any_shard();
    if (!document || is_wanted(count_ - 1)) return document;
  }
  return std::nullopt;
}

std::optional<Document> Inputs::next_of_any_shard() {
  std::optional<Document> document;
  while (!document && (reader_ || !folders_.empty())) {
    try {
      const bool is_new = !reader_;
      if (is_new) visit_next_path();
      const bool needs_no_text = options_.skims || !is_wanted(count_);
      if (is_new && reader_ && needs_no_text &&
          is_one_document(options_.format.value_or(format_of(current_)))) {
        document = {.id = current_.string()};
        reader_.reset();
      }
      if (reader_) document = reader_->next();
      if (!document) reader_.reset();
    } catch (const base::InputError& error) {
      // A stream's header could not be checked earlier, and nothing is lost by stopping now.
      if (count_ == 0 && folders_.size() == 1 && is_stream(current_)) throw;
      reader_.reset();
      document = {.id = current_.string(), .error = error.what()};
    }
  }
  if (!document) return document;
  ++count_;
  document->origin = origin_;
  if (document->id.is_null()) document->id = options_.first_number + count_ - 1;
  return document;
}

std::unique_ptr<Reader> Inputs::open(const fs::path& file) const {
  return open_reader(file, options_.format.value_or(format_of(file)), options_.columns);
}

void Inputs::enter(const fs::path& folder) {
  // A link to a folder that is already open would never end.
  if (std::ranges::any_of(folders_, [&](const Folder& f) { return same_file(f.path, folder); })) {
    return;
  }
  std::vector<std::string> entries;
  try {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      if (std::string name = entry.path().filename(); !name.starts_with('.'))
        entries.push_back(std::move(name));
    }
  } catch (const fs::filesystem_error& error) {
    throw base::InputError("cannot read " + folder.string() + ": " + error.code().message());
  }
  std::ranges::sort(entries, std::greater{});
  folders_.push_back({.path = folder, .entries = std::move(entries)});
}

void Inputs::visit_next_path() {
  std::vector<std::string>& entries = folders_.back().entries;
  if (entries.empty()) {
    folders_.pop_back();
    return;
  }
  current_ = folders_.back().path / entries.back();
  entries.pop_back();
  std::error_code missing;
  origin_ =
      is_stream(current_) ? fs::path() : fs::weakly_canonical(fs::absolute(current_), missing);
  const bool was_named = folders_.size() == 1;
  if (is_folder(current_)) {
    enter(current_);
  } else if (!was_named && is_stream(current_)) {
    throw base::InputError(current_.string() + " is not a regular file");
  } else if (was_named || !same_file(current_, options_.output)) {
    reader_ = open(current_);
  }
}

bool is_stream(const fs::path& path) {
  std::error_code missing;
  return path == "-" || fs::is_other(path, missing);
}

}  // namespace ferrule::documents
