#include <sys/stat.h>
#include <unistd.h>

#include "documents/files.h"

namespace ferrule::documents {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using InputsTest = FilesTest;

TEST_F(InputsTest, WalksFoldersInOrderAndSkipsWhatIsHidden) {
  for (const char* name : {"d/c.txt", "d/b/x.txt", "d/a.txt", "d/.swp", "d/.git/HEAD", ".named"}) {
    write(name, "t");
  }
  EXPECT_THAT(read({"d/", ".named"}),
              ElementsAre("\"d/a.txt\" t", "\"d/b/x.txt\" t", "\"d/c.txt\" t", "\".named\" t"));
}

TEST_F(InputsTest, FollowsLinksButNotInCircles) {
  write("d/a", "t");
  write("other/b", "t");
  fs::create_directory_symlink("../other", "d/link");
  fs::create_directory_symlink("../d", "other/back");
  EXPECT_THAT(read({"d"}), ElementsAre("\"d/a\" t", "\"d/link/b\" t"));
}

TEST_F(InputsTest, ABadFileInAFolderDoesNotStopTheOthers) {
  write("d/a.csv", "body\nlamp\n");
  fs::create_symlink("nowhere", "d/b");
  ASSERT_EQ(mkfifo("d/c", 0600), 0);
  write("d/d\xE9", "t");
  EXPECT_THAT(read({"d"}), ElementsAre(StartsWith("\"d/a.csv\" ! d/a.csv has no header"),
                                       StartsWith("\"d/b\" ! cannot read d/b: No such file"),
                                       "\"d/c\" ! d/c is not a regular file", "\"d/d\uFFFD\" t"));
}

TEST_F(InputsTest, RefusesAMissingPathBeforeReadingAnyDocument) {
  write("a", "t");
  EXPECT_THROW(Inputs({"a", "b"}, {}), base::InputError);
  EXPECT_THAT(read({"a", "b"}), ElementsAre("refused: cannot read b: No such file or directory"));
}

TEST_F(InputsTest, RowNumbersRunOnAcrossFiles) {
  write("a.csv", "text\nlamp\n");
  write("b.JSONL", R"({"text":"stool"})");
  EXPECT_THAT(read({"a.csv", "b.JSONL"}), ElementsAre("1 lamp", "2 stool"));
}

TEST_F(InputsTest, ShardsShareOutTheFirstDocumentsAndKeepTheirNumbers) {
  write("a.txt", "door");
  write("b.csv", "text\nlamp\nstool\nrug\nvase\n");
  EXPECT_THAT(read({"a.txt", "b.csv"}, {.limit = 4, .shard = {0, 2}}),
              ElementsAre(R"("a.txt" door)", "3 stool"));
  EXPECT_THAT(read({"a.txt", "b.csv"}, {.limit = 4, .shard = {1, 2}}),
              ElementsAre("2 lamp", "4 rug"));
}

TEST_F(InputsTest, AFormatOverridesTheExtension) {
  write("a.txt", "text\nlamp\n");
  EXPECT_THAT(read({"a.txt"}, {.format = Format::csv}), ElementsAre("1 lamp"));
}

TEST_F(InputsTest, NeverReadsItsOwnOutput) {
  write("d/a", "t");
  write("d/rows.jsonl", R"({"text":"lamp"})");
  EXPECT_THAT(read({"d"}, {.output = "./d/rows.jsonl"}), ElementsAre("\"d/a\" t"));
  EXPECT_THAT(read({"d/a"}, {.output = "./d/a"}), ElementsAre(HasSubstr("both an input and")));
}

TEST_F(InputsTest, ReturnsARowWhileItsPipeIsStillOpen) {
  int ends[2];
  ASSERT_EQ(pipe(ends), 0);
  const std::string_view start = "id;text\r\na;lamp\r";
  ASSERT_EQ(::write(ends[1], start.data(), start.size()), std::ssize(start));
  const fs::path path = "/dev/fd/" + std::to_string(ends[0]);
  EXPECT_TRUE(is_stream(path));

  Inputs inputs({path}, {.format = Format::csv});
  EXPECT_EQ(inputs.next().value().text, "lamp");
  close(ends[1]);
  EXPECT_FALSE(inputs.next());
  close(ends[0]);
}

}  // namespace
}  // namespace ferrule::documents
