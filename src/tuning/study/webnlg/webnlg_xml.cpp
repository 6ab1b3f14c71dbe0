#include "tuning/study/webnlg/webnlg_xml.h"

#include <expat.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "base/errors.h"
#include "base/storage.h"
#include "base/text.h"

namespace ferrule::webnlg {
namespace {

namespace fs = std::filesystem;
using base::InputError;

constexpr std::uintmax_t max_file_bytes = std::uintmax_t{256} << 20;

/// XML's white space is layout, so each run of it is one space.
std::string collapse_spaces(std::string_view text) {
  std::string collapsed(base::trim(text));
  std::ranges::replace_if(collapsed, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  const auto surplus =
      std::ranges::unique(collapsed, [](char a, char b) { return a == ' ' && b == a; });
  collapsed.erase(surplus.begin(), surplus.end());
  return collapsed;
}

std::optional<Triple> parse_triple(std::string_view text) {
  const std::size_t first = text.find('|');
  const std::size_t second = text.find('|', first + 1);
  if (first == std::string_view::npos || second == std::string_view::npos) return std::nullopt;
  Triple triple{.subject = collapse_spaces(text.substr(0, first)),
                .relation = collapse_spaces(text.substr(first + 1, second - first - 1)),
                .object = collapse_spaces(text.substr(second + 1))};
  if (triple.subject.empty() || triple.relation.empty() || triple.object.empty())
    return std::nullopt;
  return triple;
}

std::string_view attribute(const char** attributes, std::string_view name) {
  for (; *attributes != nullptr; attributes += 2) {
    if (attributes[0] == name) return base::trim(attributes[1]);
  }
  return {};
}

class EntryReader {
 public:
  EntryReader(fs::path file, std::string name) : file_(std::move(file)), name_(std::move(name)) {
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const char* tag, const char** attributes) {
          static_cast<EntryReader*>(self)->open(tag, attributes);
        },
        [](void* self, const char* tag) { static_cast<EntryReader*>(self)->close(tag); });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
      static_cast<EntryReader*>(self)->text_.append(text, size);
    });
  }

  std::vector<Entry> read() {
    if (fs::file_size(file_) > max_file_bytes) {
      throw InputError(file_.string() + " is larger than the limit of 256 MiB");
    }
    const std::string xml = base::read_whole(file_);
    if (XML_Parse(parser_.get(), xml.data(), static_cast<int>(xml.size()), XML_TRUE) !=
        XML_STATUS_OK) {
      fail(std::string("damaged XML: ") + XML_ErrorString(XML_GetErrorCode(parser_.get())));
      throw InputError(error_);
    }
    return std::move(entries_);
  }

 private:
  /// An exception cannot pass through the parser.
  void fail(const std::string& reason) {
    if (!error_.empty()) return;
    error_ = file_.string() + ", line " + std::to_string(XML_GetCurrentLineNumber(parser_.get())) +
             ": " + reason;
    XML_StopParser(parser_.get(), XML_FALSE);
  }

  void open(std::string_view tag, const char** attributes) {
    if (tag == "mtriple" || tag == "lex") text_.clear();
    if (tag == "lex") is_bad_text_ = attribute(attributes, "comment") == "bad";
    if (tag != "entry") return;
    entry_ = {.id = name_ + "#" + std::to_string(entries_.size() + 1),
              .category = std::string(attribute(attributes, "category"))};
    if (entry_.category.empty()) fail("the entry has no category");
  }

  void close(std::string_view tag) {
    if (tag == "mtriple") {
      const std::optional<Triple> triple = parse_triple(text_);
      if (!triple) return fail("a triple must be SUBJECT | RELATION | OBJECT");
      entry_.triples.push_back(*triple);
    } else if (tag == "lex" && !is_bad_text_ && !base::is_blank(text_)) {
      entry_.texts.push_back(collapse_spaces(text_));
    } else if (tag == "entry") {
      if (entry_.triples.empty()) return fail("the entry has no <mtriple>");
      entries_.push_back(std::exchange(entry_, {}));
    }
  }

  fs::path file_;
  std::string name_;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate(nullptr),
                                                                  XML_ParserFree};
  std::vector<Entry> entries_;
  Entry entry_;
  std::string text_;
  bool is_bad_text_ = false;
  std::string error_;
};

std::vector<fs::path> xml_files(const fs::path& folder) {
  std::vector<fs::path> files;
  for (auto item = fs::recursive_directory_iterator(folder); item != fs::end(item); ++item) {
    if (item->path().filename().native().starts_with('.')) {
      item.disable_recursion_pending();
    } else if (base::same_name(item->path().extension().native(), ".xml") &&
               item->is_regular_file()) {
      files.push_back(item->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::vector<Entry> read_entries(const fs::path& path) {
  std::vector<Entry> entries;
  try {
    const bool is_folder = fs::is_directory(path);
    if (!is_folder && (path.extension() == ".zip" || path.stem().extension() == ".tar")) {
      throw InputError(path.string() + " is an archive: unpack it, and give the folder");
    }
    for (const fs::path& file : is_folder ? xml_files(path) : std::vector{path}) {
      const fs::path name = is_folder ? file.lexically_relative(path) : file.filename();
      std::ranges::move(EntryReader(file, name).read(), std::back_inserter(entries));
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError("cannot read " + path.string() + ": " + error.code().message());
  }
  if (entries.empty()) throw InputError(path.string() + " holds no WebNLG entries in XML");
  return entries;
}

}  // namespace ferrule::webnlg
