#include "documents/files.h"

namespace ferrule::documents {
namespace {

using namespace std::string_literals;
using testing::AnyOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class HtmlReader : public FilesTest {
 protected:
  static std::string html(std::string_view content) { return read_one("t.html", content); }
};

TEST_F(HtmlReader, PutsTheTitleAndEachBlockOnALine) {
  EXPECT_EQ(html("<!DOCTYPE html><title>Lamps</title><h1>Desk\r\n  lamp</h1><div><p>In <b>st</b>ock"
                 "<p>Depot<br>Dock 4<br><br><br><a href='x'>Order</a> now</div>"),
            "Lamps\nDesk lamp\nIn stock\nDepot\nDock 4\n\nOrder now");
}

TEST_F(HtmlReader, DecodesEntitiesAndDropsWhatShowsNothing) {
  EXPECT_EQ(html("&zwnj;&nbsp;&zwnj; caf&eacute; &amp; 5&nbsp;&euro; &#x706F;&#128161; &lt;b&gt; "
                 "la&shy;mp a&zwnj;b"),
            "café & 5 € 灯💡 <b> lamp a\u200Cb");
}

TEST_F(HtmlReader, LeavesOutWhatIsHidden) {
  EXPECT_EQ(html("<style>p{}</style><script>a('<p>x')</script><body style='display:none'>"
                 "<template><p>x</template><!-- x --><noscript>x</noscript><p hidden>x</p>"
                 "<div style='color:red; DISPLAY : none'><b>x</b></div><input type=hidden value=x>"
                 "<span style='visibility:hidden'>x</span><svg><title>x</title></svg>"
                 "<iframe src='frame.html'>x</iframe><p style='mso-display:none'>lamp"),
            "lamp");
}

TEST_F(HtmlReader, KeepsEachCellOfARowInItsColumn) {
  EXPECT_EQ(html("<table><caption>Order</caption><tr><th>Item<th>Count<th>Price"
                 "<tr><td rowspan=2><p>Lamp<p>steel<td>2<td>9.50<tr><td>3<td>8.00"
                 "<tr><td>椅子<td>&nbsp;<td>20<tr><td><td><tr><td colspan=2>Total<td>63</table>"),
            "Order\nItem | Count | Price\nLamp steel | 2 | 9.50\n| 3 | 8.00\n椅子 | | 20\n"
            "Total | | 63");
}

TEST_F(HtmlReader, ATableThatFramesALetterKeepsItsLines) {
  EXPECT_EQ(html("<table><tr><td><td><p>Thanks.<p>Sent today.<td><tr><td>Items<td>"
                 "<table><tr><td>Lamp<td>9<tr><td>Desk<td>80</table></table>"),
            "Thanks.\nSent today.\nItems\nLamp | 9\nDesk | 80");
}

TEST_F(HtmlReader, MarksAndNumbersTheItemsOfLists) {
  EXPECT_EQ(html("<ol start=3><li><p>Lamp<ul><li>red<li></ul><li>Desk<li value=9>Stool</ol>End"),
            "3. Lamp\n  - red\n4. Desk\n9. Stool\nEnd");
}

TEST_F(HtmlReader, KeepsPreformattedText) {
  EXPECT_EQ(html("a<pre>\r\n  x   <b>1</b>\r\n\r\n  y   2\r\n</pre>b  c"),
            "a\n  x   1\n\n  y   2\nb c");
}

TEST_F(HtmlReader, ShowsWhatFormsAndPicturesShow) {
  EXPECT_EQ(html("<img alt=Depot>Count<input value=2><input type=checkbox checked>paid"
                 "<select><option>red<optgroup><option selected>blue</select>"),
            "Depot Count 2 [x] paid blue");
}

TEST_F(HtmlReader, NeverRunsTwoNumbersTogether) {
  EXPECT_EQ(html("<del>25</del>19<sup>99</sup> on the 1<sup>st</sup>"), "~~25~~ 19^99 on the 1st");
}

TEST_F(HtmlReader, PartsWhatAnElementsStyleSetsApart) {
  EXPECT_EQ(html("<div style='display:flex'><span>Lamp</span><span>2</span><b>9.50</b></div>"),
            "Lamp 2 9.50");
  EXPECT_EQ(html("<table><td style='display: inline-grid'>1<!-- -->0<b>Lamp</b>red</table>"),
            "10 Lamp red");
  for (const std::string display : {"block", "Flex !important", "grid", "table-cell"}) {
    const std::string span = "<span style='color:red;display:" + display + "'>";
    EXPECT_EQ(html(repeat(span + "4 Quay</span>", 2) + "Hull"), "4 Quay\n4 Quay\nHull");
  }
  EXPECT_EQ(html("<button>3</button><button>4</button><label>red</label>blue"), "3 4 red blue");
}

TEST_F(HtmlReader, PartsDigitsOfNeighboursThatAreNotMereStyling) {
  EXPECT_EQ(html("<span>2</span><!-- --><span><b>9.50</b></span><a>3</a><b class=n>4</b><b>5</b>"),
            "2 9.50 3 4 5");
  EXPECT_EQ(html("<b>1</b><i>2</i><wbr><span style='color:red'>3</span><span lang=en>4</span>5"),
            "12345");
  EXPECT_EQ(html("<span>la</span><span>mp</span> <span>9.</span><span>50</span>"), "lamp 9.50");
  EXPECT_EQ(html("<span>19</span><sup>99</sup>"), "19^99");
}

TEST_F(HtmlReader, KeepsTheWhiteSpaceThatAStyleKeeps) {
  EXPECT_EQ(html("<p style='white-space:pre-wrap'>a  1\n<b>200  b</b></p>c\nd"),
            "a  1\n200  b\nc d");
  EXPECT_EQ(html("<p style='white-space:pre-line'>a  1\n  200"), "a 1\n200");
  EXPECT_EQ(html("<pre>a  <b style='white-space:normal'>b\nc</b></pre>"), "a  b c");
}

TEST_F(HtmlReader, HonoursTheDeclaredCharset) {
  EXPECT_EQ(html("<meta charset=ISO-8859-1>caf\xE9 \x80"), "café €");
  EXPECT_EQ(html("<!-- <meta charset=koi8-r> --><META HTTP-EQUIV='Content-Type' "
                 "CONTENT='text/html; charset=gb2312'>\xD6\xD0\xCE\xC4"),
            "中文");
  EXPECT_EQ(html("<?xml version='1.0' encoding='Shift_JIS'?><p>\x93\xFA\x96\x7B~</p>"), "日本~");
  EXPECT_EQ(html("<meta charset='utf-16'>灯"), "灯");
}

TEST_F(HtmlReader, AByteOrderMarkOutranksTheDeclaration) {
  EXPECT_EQ(html("\xEF\xBB\xBF<meta charset=latin1>café"), "café");
  EXPECT_EQ(html("\xFF\xFE<\0p\0>\0\x6F\x70"s), "灯");
  EXPECT_EQ(html("\xFE\xFF\0<\0p\0>\x70\x6F"s), "灯");
}

TEST_F(HtmlReader, WarnsOfBytesThatWereGuessedOrReplaced) {
  EXPECT_EQ(html("<p>\xA3 12 灯"),
            R"(£ 12 灯 {"warning":"bytes of no declared charset were read as Windows-1252"})");
  EXPECT_EQ(html("<meta charset=utf-8>caf\xE9!"),
            R"(caf�! {"warning":"bytes that are not \"utf-8\" were replaced"})");
  EXPECT_THAT(html("<meta charset=latin1>\xE9\x81\x20\x9D"), StartsWith("é� � {\"warning"));
  EXPECT_EQ(html("<meta charset=latin1>“café”"),
            R"(“café” {"warning":"text declared as \"latin1\" was read as UTF-8"})");
  EXPECT_THAT(html("\xFF\xFE\0\xD8z\0!"s), StartsWith("�z� {\"warning"));
  EXPECT_THAT(html("<meta charset=runes>a"), StartsWith(R"(a {"warning":"text in the unknown)"));
}

TEST_F(HtmlReader, ABadByteThatIsNotShownDoesNotMatter) {
  EXPECT_EQ(html("<meta charset=utf-8><script>\xA9</script>café"), "café");
  EXPECT_EQ(html("<!-- \xA9 -->café"), "café");
  EXPECT_EQ(html("<meta charset=latin1><script>©</script>lamp"), "lamp");
}

TEST_F(HtmlReader, NulBytesAreAnError) { EXPECT_THAT(html("<\0p\0>\0"s), HasSubstr("NUL bytes")); }

TEST_F(HtmlReader, AnEmptyScriptInXhtmlSwallowsNothing) {
  EXPECT_EQ(read_one("t.XHTML", "<head><title/><script src='a/b.js' /></head><p>a<br/>b</p>"),
            "a\nb");
}

TEST_F(HtmlReader, APageWithNoTextIsAnError) {
  for (const char* content : {"", "<p>&nbsp;</p><script>draw()</script><img src='scan.png'>"}) {
    EXPECT_EQ(read_one("t.htm", content), "! t.htm has no text");
  }
}

TEST_F(HtmlReader, RefusesNestingPastTheLimit) {
  EXPECT_EQ(html(repeat("<div>", 510) + "lamp"), "lamp");
  for (const std::string& deep :
       {repeat("<div>", 511), repeat("<div>", 1'000'000), repeat("<table><td>", 100'000),
        repeat("<p>a</p>", 20'000) + repeat("<ul><li>", 500'000), repeat("<template>", 100'000)}) {
    EXPECT_EQ(html(deep), "! t.html has HTML nested more than 512 deep");
  }
}

TEST_F(HtmlReader, TagsThatNeedNoEndAreNotNesting) {
  EXPECT_THAT(html("<table>" + repeat("<tr><td><font>a<br><td>b", 2000)), EndsWith("b\na | b"));
}

TEST_F(HtmlReader, AFileOverTheLimitIsAnError) {
  EXPECT_THAT(html(std::string(max_document_bytes + 1, 'x')), HasSubstr("16 MiB"));
}

TEST_F(HtmlReader, MarkupThatSomeGumbosAbortOnDoesNotStopTheOthers) {
  write("d/a.html", "<table><svg><select><title><select><td>lamp");
  write("d/b.html", "desk");
  EXPECT_THAT(read({"d"}), ElementsAre(AnyOf(HasSubstr("crash"), EndsWith("lamp")),
                                       StartsWith("\"d/b.html\" desk")));
}

}  // namespace
}  // namespace ferrule::documents
