#include "documents/files.h"

namespace ferrule::documents {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class TableReader : public FilesTest {
 protected:
  static auto csv(std::string_view content, const ColumnNames& names = {}) {
    return read_as("t.csv", content, names);
  }
};

TEST_F(TableReader, ReadsQuotedSeparatorsQuotesAndLineBreaks) {
  EXPECT_THAT(csv("id,text,shop\n007,\"a, \"\"b\"\"\r\n\r\nc\",x\n"),
              ElementsAre("\"007\" a, \"b\"\n\nc {\"shop\":\"x\"}"));
}

TEST_F(TableReader, ReadsAFileAsPeopleSaveIt) {
  for (const char* content : {
           "id,text\na,lamp\nb,stool\n",
           "\xEF\xBB\xBFid,text\r\na,lamp\r\nb,stool",
           "id,text\ra,lamp\rb,stool\r",
           "\nid,text\n\na,lamp\n   \n,\nb,stool\n,,\n\n",
           "id;text\na;lamp\nb;stool\n",
           "id\ttext\na\tlamp\nb\tstool\n",
           "id|text\na|lamp\nb|stool\n",
           "sep=;\n\"id\";\"text\"\n\"a\";\"lamp\"\n\"b\";\"stool\"\n",
           "ID , Text \na, lamp\n b, \"stool\" \n",
           "```csv\nid,text\na,lamp\nb,stool\n```\n",
           "text,id\nlamp,a\nstool,b\n",
           "id,text,\na,lamp,\nb,stool\n",
           "Stock list,\n\nid,text\na,lamp\nb,stool\n",
           "\"Stock\" list\nExported,2024-01-05\nid,text\na,lamp\nb,stool\n",
       }) {
    EXPECT_THAT(csv(content), ElementsAre("\"a\" lamp", "\"b\" stool")) << content;
  }
}

TEST_F(TableReader, KeepsEmptyCellsBetweenTabs) {
  EXPECT_THAT(read_as("t.TSV", "a\tb\ttext\n\t\tlamp, steel\n"),
              ElementsAre(R"(1 lamp, steel {"a":"","b":""})"));
}

TEST_F(TableReader, NumbersTheRowsWithoutAnId) {
  EXPECT_THAT(csv("id,text\nx,lamp\n\n,stool\n"), ElementsAre("\"x\" lamp", "2 stool"));
}

TEST_F(TableReader, TakesOtherColumnsByName) {
  EXPECT_THAT(csv("id,sku,Body,text\n1,k9,lamp,t\n", {.text = "body", .id = "sku"}),
              ElementsAre(R"("k9" lamp {"id":"1","text":"t"})"));
}

TEST_F(TableReader, GivesUnnamedAndRepeatedColumnsTheirOwnKeys) {
  EXPECT_THAT(csv(",text,note,note\n0,lamp,a,b\n"),
              ElementsAre(R"(1 lamp {"column 1":"0","note":"a","note column 4":"b"})"));
}

TEST_F(TableReader, AQuoteInsideABareCellIsItself) {
  EXPECT_THAT(csv("text\na 5\" nail\na 3\" \"screw\"\n"),
              ElementsAre("1 a 5\" nail", "2 a 3\" \"screw\""));
}

TEST_F(TableReader, AnUnclosedQuoteSwallowsNoRow) {
  const auto unclosed = StartsWith("\"a\" ! t.csv, line 2: a quote is not closed");
  EXPECT_THAT(csv("id,text\na,\"lamp\nb,stool\nc,desk\n"),
              ElementsAre(unclosed, "\"b\" stool", "\"c\" desk"));
  EXPECT_THAT(csv("id,text\na,\"lamp\nb,stool\nc,\"desk, oak\"\n"),
              ElementsAre(unclosed, "\"b\" stool", "\"c\" desk, oak"));
}

TEST_F(TableReader, ARowOfAnotherWidthIsAnErrorAndNeverACutText) {
  EXPECT_THAT(
      csv("id,text\na,lamp, steel\nb\nc,desk\n"),
      ElementsAre(StartsWith("\"a\" ! t.csv, line 2: the row has 3 cells but the header has 2"),
                  StartsWith("\"b\" ! t.csv, line 3: the row has 1 cell but"), "\"c\" desk"));
}

TEST_F(TableReader, AnEmptyOrNonUtf8RowDoesNotStopTheOthers) {
  EXPECT_THAT(
      csv("id,text,n\na, ,1\nb,caf\xE9,2\nc,desk,\xE9\nd,desk,4\n"),
      ElementsAre(R"("a" ! t.csv, line 2: the text is empty {"n":"1"})",
                  R"("b" ! t.csv, line 3: not UTF-8 {"n":"2"})",
                  "\"c\" ! t.csv, line 4: not UTF-8 {\"n\":\"\uFFFD\"}", R"("d" desk {"n":"4"})"));
}

TEST_F(TableReader, ARowOverTheLimitsIsAnError) {
  EXPECT_THAT(csv("id,text\na," + std::string(2 * max_document_bytes + 9, 'x') + "\nb" +
                  std::string(100'000, ',') + "\nc,desk\n"),
              ElementsAre(AllOf(StartsWith("\"a\" ! t.csv, line 2"), HasSubstr("16 MiB")),
                          HasSubstr("line 3: the row has more than 16384 cells"), "\"c\" desk"));
}

TEST_F(TableReader, RefusesAHeaderThatLeavesTheColumnsInDoubt) {
  EXPECT_THAT(csv("id,body\n1,lamp\n"),
              ElementsAre(AllOf(StartsWith("refused: t.csv has no header with a column \"text\""),
                                HasSubstr("--text-column"), HasSubstr("id,body"))));
  EXPECT_THAT(csv("text,text\na,b\n"), ElementsAre(HasSubstr("more than one column")));
  EXPECT_THAT(csv("text\na\n", {.id = "sku"}), ElementsAre(HasSubstr("no column \"sku\"")));
  EXPECT_THAT(csv(" \n"), ElementsAre("refused: t.csv is empty"));
  EXPECT_THAT(csv({"\xFF\xFEt\0e\0x\0t\0", 10}), ElementsAre(HasSubstr("not UTF-8")));
}

TEST_F(TableReader, AValueIsNotTakenForTheHeader) {
  EXPECT_THAT(csv("body,kind\nlamp,text\nstool,scan\n"), ElementsAre(HasSubstr("has no header")));
}

TEST_F(TableReader, AHeaderAloneHoldsNoDocuments) { EXPECT_THAT(csv("id,text\n"), IsEmpty()); }

}  // namespace
}  // namespace ferrule::documents
