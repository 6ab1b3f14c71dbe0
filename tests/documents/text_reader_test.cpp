#include "documents/files.h"

namespace ferrule::documents {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using TextReader = FilesTest;

TEST_F(TextReader, LineEndsAndAByteOrderMarkMakeNoDifference) {
  for (const char* content : {"a\n\nb", "a\n\nb\n",
                              "\xEF\xBB\xBF"
                              "a\r\n\r\nb\r\n",
                              "a\r\rb\r"}) {
    EXPECT_THAT(read_as("t.md", content), ElementsAre("\"t.md\" a\n\nb"));
  }
}

TEST_F(TextReader, ALineEndMayStraddleTwoReads) {
  const std::string line((std::size_t{64} << 10) - 1, 'x');
  EXPECT_THAT(read_as("t", line + "\r\ny"), ElementsAre("\"t\" " + line + "\ny"));
}

TEST_F(TextReader, AnEmptyFileIsAnError) {
  EXPECT_THAT(read_as("t", ""), ElementsAre("\"t\" ! t is empty"));
  EXPECT_THAT(read_as("t", "\xEF\xBB\xBF \r\n"), ElementsAre("\"t\" ! t is empty"));
}

TEST_F(TextReader, AnotherEncodingIsAnError) {
  EXPECT_THAT(read_as("t", "a\ncaf\xE9"), ElementsAre("\"t\" ! t, line 2: not UTF-8"));
  EXPECT_THAT(read_as("t", {"a\0b\0", 4}), ElementsAre(HasSubstr("not UTF-8")));
}

TEST_F(TextReader, NamesTheKindOfAFileThatIsNotText) {
  EXPECT_THAT(read_as("t.docx", "PK\x03\x04"), ElementsAre(HasSubstr("such as .docx")));
  EXPECT_THAT(read_as("t.png", "\x89PNG\r\n"), ElementsAre(HasSubstr("but an image")));
  EXPECT_THAT(read_as("t", "%PDF-1.4\n"), ElementsAre(HasSubstr("--input-format pdf")));
  EXPECT_THAT(read_as("t", {"\xFF\xFEt\0", 4}), ElementsAre(HasSubstr("but UTF-16")));
  EXPECT_THAT(read_as("t", "It begins\n%PDF-1.4"), ElementsAre("\"t\" It begins\n%PDF-1.4"));
}

TEST_F(TextReader, AFileOverTheLimitIsAnErrorAndNeverCut) {
  const std::string half(max_document_bytes / 2, 'x');
  EXPECT_THAT(read_as("t", half + "\n" + half), ElementsAre(HasSubstr("! t is too long")));
}

}  // namespace
}  // namespace ferrule::documents
