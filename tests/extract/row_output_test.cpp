#include "extract/row_output.h"

#include <gmock/gmock.h>

#include "base/seeded.h"
#include "base/storage.h"
#include "base/text.h"
#include "documents/files.h"
#include "extract/values.h"

namespace ferrule::extract {
namespace {

namespace fs = std::filesystem;
using documents::Document;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Documents = std::vector<Document>;

Document document(int id, const std::string& text = "") {
  return {
      .id = id, .text = "Line \"one\",\nline " + std::to_string(id) + text, .origin = "/docs.csv"};
}

Documents documents(int count) {
  Documents all;
  for (int id = 1; id <= count; ++id) all.push_back(document(id));
  return all;
}

struct RunOptions {
  std::string settings = "usual";
  Earlier policy = Earlier::resume;
  /// The run dies before it makes more rows than this.
  std::size_t lives_for = SIZE_MAX;
};

/// Returns how many rows it made. A row is written only after the next document is looked at.
std::size_t run(const fs::path& file, const Documents& all, const RunOptions& options = {}) {
  RowOutput output(file, options.policy);
  if (!all.front().origin.empty()) {
    for (const Document& each : all) output.claim(each);
    output.require_claimed();
  }
  output.begin({.schema = base::Schema(R"({"type": "string"})")}, options.settings);
  std::size_t made = 0;
  const Document* open = nullptr;
  const auto write_open = [&] {
    if (open == nullptr) return;
    output.write({*std::exchange(open, nullptr), answered('"' + options.settings + '"')});
    ++made;
  };
  for (const Document& each : all) {
    const bool has_row = output.reuse(each).has_value();
    if (made == options.lives_for) return made;
    if (has_row) continue;
    write_open();
    open = &each;
  }
  write_open();
  output.finish();
  return made;
}

class RowOutputTest : public documents::FilesTest, public testing::WithParamInterface<std::string> {
 protected:
  std::string content() { return base::read_whole(file_); }
  void put(const std::string& bytes) { write(file_, bytes); }

  std::string fresh(const Documents& all, const std::string& settings = "usual") {
    const fs::path other = "fresh" + GetParam();
    run(other, all, {.settings = settings, .policy = Earlier::overwrite});
    return base::read_whole(other);
  }

  void expect_refusal(const Documents& all, const std::string& words,
                      const RunOptions& options = {}) {
    const std::string before = content();
    EXPECT_THAT([&] { run(file_, all, options); },
                ThrowsMessage<base::OutputError>(HasSubstr(words)));
    EXPECT_EQ(content(), before);
  }

  fs::path file_ = "rows" + GetParam();
};

TEST_P(RowOutputTest, ResumesFromAFileCutAtAnyByte) {
  const Documents all = documents(2);
  const std::string whole = fresh(all);
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    put(whole.substr(0, size));
    const std::size_t made = run(file_, all);
    ASSERT_EQ(content(), whole) << size;
    if (size + 1 >= whole.size()) {
      EXPECT_EQ(made, 0);
    }
  }
}

TEST_P(RowOutputTest, RedoesOnlyWhatChanged) {
  Documents all = documents(6);
  run(file_, all);
  all[2] = document(3, " changed");
  all.insert(all.begin() + 4, document(9));
  EXPECT_EQ(run(file_, all), 2);
  EXPECT_EQ(content(), fresh(all));
  EXPECT_EQ(run(file_, all, {.settings = "other"}), 7);
  EXPECT_EQ(content(), fresh(all, "other"));
}

TEST_P(RowOutputTest, ARunWithOtherSettingsThatDiesLosesNoRow) {
  const Documents all = documents(6);
  run(file_, all);
  run(file_, all, {.settings = "mistaken", .lives_for = 2});
  EXPECT_EQ(run(file_, all), 0);
  EXPECT_EQ(content(), fresh(all));
}

TEST_P(RowOutputTest, AnySeriesOfChangesAndCrashesEndsWithEachDocumentOnce) {
  base::Seeded random(1);
  Documents all = documents(4);
  for (int round = 0; round < 60; ++round) {
    const std::string settings = std::to_string(random.below(2));
    for (std::size_t crashes = random.below(4); crashes > 0; --crashes) {
      all[random.below(all.size())].text += "!";
      if (random.below(4) == 0) all.push_back(document(100 + static_cast<int>(all.size())));
      if (random.below(4) == 0) random.shuffle(all);
      run(file_, all, {.settings = std::to_string(random.below(2)), .lives_for = random.below(4)});
    }
    run(file_, all, {.settings = settings});
    const std::size_t made_again = run(file_, all, {.settings = settings});
    ASSERT_EQ(made_again, 0);
    const StoredRows stored =
        RowFile(file_).scan(GetParam() == ".csv" ? std::optional(',') : std::nullopt);
    ASSERT_EQ(stored.rows.size(), all.size());
    for (std::size_t i = 0; i < all.size(); ++i)
      ASSERT_EQ(stored.rows[i].stamp.content, Stamp::of(all[i]).content);
    ASSERT_EQ(std::distance(fs::directory_iterator("."), {}), 1);
  }
}

TEST_P(RowOutputTest, RefusesAFileThatIsNotThisJobs) {
  for (const char* other :
       {"precious\n", "precious", R"({"id":1,"text":"mine"})", "id,status,name\n1,ok,x\n"}) {
    put(other);
    expect_refusal(documents(1), "--overwrite");
  }
  put(fresh(documents(3)));
  expect_refusal(documents(2), "holds 1 row of other documents");
  Documents elsewhere{document(1, "?"), document(2, "?"), document(3, "?")};
  for (const char* origin : {"/other.csv", ""}) {
    for (Document& each : elsewhere) each.origin = origin;
    expect_refusal(elsewhere, "holds 3 rows");
  }
  EXPECT_EQ(run(file_, documents(2), {.policy = Earlier::prune}), 0);
  EXPECT_EQ(content(), fresh(documents(2)));
}

TEST_P(RowOutputTest, KnowsMovedAndPipedDocumentsByTheirContent) {
  run(file_, documents(2));
  Documents moved = documents(3);
  for (Document& each : moved) each.origin = "";
  EXPECT_EQ(run(file_, moved), 1);
}

TEST_P(RowOutputTest, KeepsAUsersEditsAndNeverMakesThemAgain) {
  Documents all = documents(3);
  std::string edited = fresh(all);
  put(edited.replace(edited.rfind("usual"), 5, "mended"));
  all[1].text += "!";
  EXPECT_EQ(run(file_, all), 1);
  EXPECT_THAT(content(), HasSubstr("mended"));
  expect_refusal(all, "has been edited", {.settings = "other"});
  all[2].text += "!";
  expect_refusal(all, "its document has changed since", {.policy = Earlier::prune});
}

TEST_P(RowOutputTest, APipeThatIsRefusedLateLeavesTheFileAsItWas) {
  run(file_, documents(4));
  Documents last{document(4)};
  last[0].origin = "";
  expect_refusal(last, "holds 3 rows");
  expect_refusal(last, "holds 3 rows", {.settings = "other"});
}

TEST_P(RowOutputTest, OtherTextsUnderOtherSettingsAreAnotherJob) {
  run(file_, documents(1));
  expect_refusal({document(1, "?")}, "another job's rows", {.settings = "other"});
  EXPECT_EQ(run(file_, {document(1, "?")}), 1);
}

TEST_P(RowOutputTest, ResumesAFileThatAnEditorSavedWithAByteOrderMarkAndCrLf) {
  put("\xEF\xBB\xBF" + base::replace_all(fresh(documents(2)), "\n", "\r\n"));
  const std::string saved = content();
  EXPECT_EQ(run(file_, documents(3)), 1);
  EXPECT_TRUE(content().starts_with(saved));
}

TEST_P(RowOutputTest, KeepsASecondRunOut) {
  run(file_, documents(1));
  const RowOutput running(file_, Earlier::resume);
  expect_refusal(documents(1), "another ferrule command", {.policy = Earlier::overwrite});
}

INSTANTIATE_TEST_SUITE_P(Formats, RowOutputTest, testing::Values(".jsonl", ".csv"));

}  // namespace
}  // namespace ferrule::extract
