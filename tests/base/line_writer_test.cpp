#include "base/line_writer.h"

#include <sstream>

#include "base/empty_folder.h"

namespace ferrule::base {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

using LineWriterTest = EmptyFolderTest;

std::string content_of(const char* path) {
  std::ostringstream content;
  content << std::ifstream(path).rdbuf();
  return content.str();
}

TEST_F(LineWriterTest, FlushesEachLine) {
  LineWriter writer("rows");
  writer.write("one");
  EXPECT_EQ(content_of("rows"), "one\n");
}

TEST_F(LineWriterTest, OverwritesOnlyWhenAsked) {
  write("rows", "old");
  EXPECT_THROW(LineWriter::check("rows", IfExists::refuse), OutputError);
  EXPECT_THAT([] { LineWriter("rows").write("new"); },
              ThrowsMessage<OutputError>(HasSubstr("--overwrite")));
  LineWriter::check("rows", IfExists::overwrite);
  EXPECT_EQ(content_of("rows"), "old");

  LineWriter("rows", IfExists::overwrite).write("new");
  EXPECT_EQ(content_of("rows"), "new\n");
}

TEST_F(LineWriterTest, TheCheckFindsAMissingFolderAndCreatesNothing) {
  EXPECT_THROW(LineWriter::check("nowhere/rows", IfExists::refuse), OutputError);
  LineWriter::check("rows", IfExists::refuse);
  EXPECT_TRUE(std::filesystem::is_empty("."));
}

TEST_F(LineWriterTest, AFullDiskIsAnError) {
  EXPECT_THAT([] { LineWriter("/dev/full").write("one"); },
              ThrowsMessage<OutputError>(HasSubstr("No space left")));
}

}  // namespace
}  // namespace ferrule::base
