#include <unistd.h>

#include "documents/conversion.h"
#include "documents/files.h"

namespace ferrule::documents {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// `text` is a PDF string. The font `Latin` has a ligature at code 1, and `Chinese` takes UTF-16.
std::string at(int x, int y, const std::string& text, const std::string& font = "Latin") {
  return "BT /" + font + " 10 Tf " + std::to_string(x) + " " + std::to_string(y) + " Td " + text +
         " Tj ET\n";
}

std::string pdf_of(const std::vector<std::string>& pages, const std::string& trailer = "") {
  std::vector<std::string> objects{
      "<</Type/Catalog/Pages 2 0 R>>", "",
      "<</Latin<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[1/fi]>>>>"
      "/Chinese<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H"
      "/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light"
      "/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]>>>>"};
  std::string kids;
  for (const std::string& page : pages) {
    objects.push_back("<</Length " + std::to_string(page.size()) + ">>stream\n");
    objects.back().append(page).append("\nendstream");
    objects.push_back(
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font 3 0 R>>"
        "/Contents " +
        std::to_string(objects.size()) + " 0 R>>");
    kids += std::to_string(objects.size()) + " 0 R ";
  }
  objects[1] = "<</Type/Pages/Count " + std::to_string(pages.size()) + "/Kids[" + kids + "]>>";

  const std::string size = std::to_string(objects.size() + 1);
  std::string pdf = "%PDF-1.4\n";
  std::string table = "xref\n0 " + size + "\n0000000000 65535 f \n";
  for (std::size_t i = 0; i < objects.size(); ++i) {
    table += std::to_string(10'000'000'000 + pdf.size()).substr(1) + " 00000 n \n";
    pdf.append(std::to_string(i + 1)).append(" 0 obj\n").append(objects[i]).append("\nendobj\n");
  }
  return pdf + table + "trailer\n<</Root 1 0 R/Size " + size + trailer + ">>\nstartxref\n" +
         std::to_string(pdf.size()) + "\n%%EOF\n";
}

class PdfReader : public FilesTest {
 protected:
  static std::string pdf(std::string_view content) { return read_one("t.pdf", content); }

  const std::string lamp = at(50, 700, "(lamp)");
};

TEST_F(PdfReader, KeepsRowsWholeAndTheirGapsShort) {
  // Drawn a column at a time, as some programs do.
  const std::string page = at(250, 760, "(Invoice 42)") + at(50, 600, "(Item)") +
                           at(50, 588, "(Desk lamp)") + at(300, 600, "(Count)") +
                           at(300, 588, "(2)") + at(500, 600, "(Price)") + at(500, 588, "(9.50)");
  EXPECT_EQ(pdf(pdf_of({page, at(50, 700, "(Of\\001ce)")})),
            "Invoice 42\n\nItem  Count  Price\nDesk lamp  2  9.50\n\nOffice");
}

TEST_F(PdfReader, ReadsChinese) {
  EXPECT_EQ(pdf(pdf_of({at(50, 700, "<53D17968>", "Chinese")})), "发票");
}

TEST_F(PdfReader, AFileWithNoTextIsAnError) {
  EXPECT_THAT(pdf(pdf_of({"0 0 600 800 re f", ""})), StartsWith("! t.pdf has no text"));
  EXPECT_EQ(pdf(""), "! t.pdf is empty");
}

TEST_F(PdfReader, NamesThePagesThatHaveNoText) {
  EXPECT_EQ(pdf(pdf_of({"", lamp, "0 0 600 800 re f"})),
            "[page 1 has no text]\n\nlamp\n\n[page 3 has no text] "
            R"x({"warning":"no text on pages 1, 3 (blank or scanned)"})x");
}

TEST_F(PdfReader, AnEncryptedFileIsAnError) {
  const std::string key = "<" + std::string(64, 'A') + ">";
  const std::string lock = "/Encrypt<</Filter/Standard/V 1/R 2/P -4/O" + key + "/U" + key + ">>";
  EXPECT_THAT(pdf(pdf_of({lamp}, lock + "/ID[(a)(a)]")), StartsWith("! t.pdf is encrypted"));
}

TEST_F(PdfReader, ADamagedFileIsAnError) {
  const std::string whole = pdf_of({lamp, lamp});
  EXPECT_THAT(pdf(whole.substr(0, whole.size() / 2)), StartsWith("! t.pdf is damaged: pdftotext"));
  EXPECT_THAT(pdf(pdf_of({lamp, at(50, 700, "(desk)", "Lost")})), HasSubstr("is damaged"));
  EXPECT_EQ(pdf("<html>Not found</html>"), "! t.pdf is not a PDF");
}

TEST_F(PdfReader, AFaultWithNoSignOfLossIsAWarning) {
  EXPECT_THAT(pdf(pdf_of({lamp + "odd"})), StartsWith(R"(lamp {"warning":"pdftotext reports)"));
}

TEST_F(PdfReader, AFileOverTheLimitIsAnError) {
  write("t.pdf", "%PDF-");
  std::filesystem::resize_file("t.pdf", max_container_bytes + 1);
  EXPECT_THAT(read({"t.pdf"}), ElementsAre(HasSubstr("the limit of 128 MiB")));
}

TEST_F(PdfReader, AFilesNameIsNeverAnOptionOrACommand) {
  for (const char* name : {"-v.pdf", "a b; $(c).PDF"}) {
    EXPECT_EQ(read_one(name, pdf_of({lamp})), "lamp");
  }
}

TEST_F(PdfReader, ReadsAPipeAndNotBeforeItIsAskedTo) {
  int ends[2];
  ASSERT_EQ(pipe(ends), 0);
  const auto reader = open_reader("/dev/fd/" + std::to_string(ends[0]), Format::pdf, {});
  const std::string content = pdf_of({lamp});
  ASSERT_EQ(::write(ends[1], content.data(), content.size()), std::ssize(content));
  close(ends[1]);
  EXPECT_EQ(reader->next().value().text, "lamp");
  EXPECT_FALSE(reader->next());
  close(ends[0]);
}

TEST_F(PdfReader, NamesThePackageThatIsMissing) {
  const std::string path = std::getenv("PATH");
  setenv("PATH", "nowhere", 1);
  EXPECT_THAT(pdf(pdf_of({lamp})), HasSubstr("apt-get install poppler-utils"));
  setenv("PATH", path.c_str(), 1);
}

}  // namespace
}  // namespace ferrule::documents
