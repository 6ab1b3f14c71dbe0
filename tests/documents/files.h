#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "base/empty_folder.h"
#include "base/json_value.h"
#include "documents/inputs.h"

namespace ferrule::documents {

class FilesTest : public base::EmptyFolderTest {
 protected:
  /// Each document as "ID TEXT INPUT" or "ID ! ERROR INPUT"; or just "refused: MESSAGE".
  static std::vector<std::string> read(const std::vector<std::filesystem::path>& paths,
                                       const InputOptions& options = {}) {
    std::vector<std::string> documents;
    try {
      Inputs inputs(paths, options);
      while (const std::optional<Document> document = inputs.next()) {
        const auto& [id, text, input, error, place, warning, origin] = *document;
        std::string& line = documents.emplace_back(id.text());
        line.append(error.empty() ? " " + text : " ! " + error);
        if (!warning.empty()) line.append(" ").append(base::JsonValue{{"warning", warning}}.text());
        if (!input.empty()) line.append(" ").append(base::JsonValue(input).text());
      }
    } catch (const base::InputError& error) {
      return {std::string("refused: ") + error.what()};
    }
    return documents;
  }

  static std::vector<std::string> read_as(const std::filesystem::path& name,
                                          std::string_view content, const ColumnNames& names = {}) {
    write(name, content);
    return read({name}, {.columns = names});
  }

  /// A file's one document as "TEXT INPUT" or "! ERROR".
  static std::string read_one(const std::string& name, std::string_view content) {
    const std::vector<std::string> documents = read_as(name, content);
    EXPECT_THAT(documents,
                testing::ElementsAre(testing::StartsWith(base::json_string(name) + " ")));
    return documents.at(0).substr(base::json_string(name).size() + 1);
  }

  static std::string repeat(std::string_view piece, std::size_t times) {
    std::string text;
    while (times-- > 0) text += piece;
    return text;
  }
};

}  // namespace ferrule::documents
