#include <unistd.h>

#include "base/text.h"
#include "documents/files.h"

namespace ferrule::documents {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

std::string part(const std::string& type, const std::string& content) {
  return "Content-Type: " + type + "\n\n" + content;
}

std::string multipart(const std::string& kind, const std::vector<std::string>& parts) {
  static int count = 0;
  const std::string boundary = "b" + std::to_string(++count) + "b";
  std::string content;
  for (const std::string& one : parts) content.append("--" + boundary).append("\n" + one + "\n");
  return part("multipart/" + kind + "; boundary=" + boundary, content + "--" + boundary + "--\n");
}

class EmailReader : public FilesTest {
 protected:
  static std::string email(std::string_view content) { return read_one("t.eml", content); }

  /// What follows the headers of a message with this content.
  static std::string body(const std::string& content) {
    const std::string header = "From: sales@example.com\n";
    const std::string text = email(header + content);
    return text.starts_with(header) ? text.substr(header.size() + 1) : text;
  }
};

TEST_F(EmailReader, GivesTheDecodedHeadersAndTheBody) {
  EXPECT_EQ(
      email("Received: by example.com\nsubject: =?utf-8?B?6K6i5Y2V?=\n =?utf-8?Q?_42?=\n"
            "Date: Tue, 5 Mar 2024 09:00:00 +0100\nCc: stock@example.com\n"
            "To: orders@example.com,\n billing@example.com\nBcc: audit@example.com\n"
            "From: =?iso-8859-1?Q?Caf=E9_Nord?= <cafe@example.com>\n\nTwo lamps.\n\nThanks\n"),
      "From: Café Nord <cafe@example.com>\nTo: orders@example.com, billing@example.com\n"
      "Cc: stock@example.com\nDate: Tue, 5 Mar 2024 09:00:00 +0100\nSubject: 订单 42\n\n"
      "Two lamps.\n\nThanks");
}

TEST_F(EmailReader, ReadsAFileAsPeopleSaveIt) {
  for (const char* content :
       {"Subject: Lamp\n\na\nb", "\xEF\xBB\xBFSubject: Lamp\r\n\r\na\r\nb\r\n",
        "\nSubject: Lamp\r\ra\rb\r\r",
        "From - Tue Mar  5 09:00:00 2024\nSubject: Lamp\n\na\nb\n"}) {
    EXPECT_EQ(read_one("t.EML", content), "Subject: Lamp\n\na\nb") << content;
  }
}

TEST_F(EmailReader, AnEncodedWordCannotAddAHeader) {
  EXPECT_EQ(email("Subject: =?utf-8?Q?a=0AFrom:_bank?="), "Subject: a From: bank");
}

TEST_F(EmailReader, DecodesTransferEncodingsAndCharsets) {
  const std::string base64 = "\nContent-Transfer-Encoding: base64";
  const std::string quoted = "\nContent-Transfer-Encoding: Quoted-Printable";
  EXPECT_EQ(body(part("text/plain; charset=GB2312" + base64, "1tDOxA0KYQ==")), "中文\na");
  EXPECT_EQ(body(part("text/plain; charset=iso-8859-1" + quoted, "caf=E9 =80 l= \na=\nmp")),
            "café € lamp");
  EXPECT_EQ(body(part("text/plain; charset=ISO-2022-JP", "\x1B$BF|K\\\x1B(B")), "日本");
  EXPECT_EQ(body(part("text/plain; charset=ks_c_5601-1987", "\xC7\xD1\xB1\xDB")), "한글");
  EXPECT_EQ(body(part("text/plain; charset=us-ascii", "café")), "café");
  EXPECT_EQ(body(part("text/html; charset=utf-8", "<meta charset=latin1>café")), "café");
}

TEST_F(EmailReader, ABadByteCostsOnlyAWarning) {
  const std::string warning =
      R"( {"warning":"bytes of no declared charset were read as Windows-1252"})";
  EXPECT_EQ(body("\nTotal \xA3 12"), "Total £ 12" + warning);
  const std::string footer = part("text/plain; charset=us-ascii", "\xA9 Depot");
  EXPECT_EQ(body(multipart("mixed", {"\n灯", footer, footer})),
            "灯\n\n© Depot\n\n© Depot" + warning);
  EXPECT_THAT(body(part("text/plain; charset=iso-8859-1", "\x81 caf\xE9")),
              StartsWith("� café {\"warning"));
  EXPECT_EQ(body(multipart("alternative", {"\n\xA4 12", part("text/html", "&euro; 12")})), "€ 12");
}

TEST_F(EmailReader, UnwrapsFlowedText) {
  EXPECT_EQ(body(part("text/plain; format=Flowed",
                      "Two \nlamps.\n From stock\n> Is it \n> red? \n>> No\nYes \n-- \nSales\n")),
            "Two lamps.\nFrom stock\n> Is it red? \n>> No\nYes \n-- \nSales");
  EXPECT_EQ(body(part("text/plain; format=flowed; delsp=yes", "两盏 \n台灯")), "两盏台灯");
}

TEST_F(EmailReader, PrefersPlainTextUnlessItIsBlank) {
  const std::string rich = part("text/html", "<p>rich<p>text");
  EXPECT_EQ(body(multipart("alternative", {rich, part("text/plain", "plain")})), "plain");
  EXPECT_EQ(body(multipart("alternative", {part("text/plain", " \n"), rich})), "rich\ntext");
}

TEST_F(EmailReader, PrefersHtmlToAPlainPartThatOnlyStandsInForIt) {
  const auto choice = [](const std::string& plain, const std::string& rich) {
    return body(multipart("alternative", {part("text/plain", plain), part("text/html", rich)}));
  };
  const std::string order = repeat("One lamp, 9.50. ", 5) + "Total 47.50";
  EXPECT_EQ(choice("Your receipt", order), order);
  EXPECT_EQ(choice("Please view this in an HTML client.", "Total 63"), "Total 63");
  EXPECT_EQ(choice("One *HTML* book. One HTML course.", "One HTML course."),
            "One *HTML* book. One HTML course.");
  EXPECT_THAT(choice("Total 63", repeat("<div>", 600)),
              StartsWith(R"(Total 63 {"warning":"another version of the body has HTML nested)"));
}

TEST_F(EmailReader, WarnsOfAttachmentsButNotOfInlinePicturesOrSignatures) {
  const std::string attached = "\nContent-Disposition: attachment";
  const std::string scan = part("image/png; name=a.png" + attached, "x");
  EXPECT_THAT(body(multipart("mixed", {"\nSee the scan.", scan})),
              EndsWith(R"({"warning":"attachments are not read: a.png"})"));
  EXPECT_THAT(body("Subject: Bill\n" + part("application/pdf; name=a.pdf", "x")),
              EndsWith(R"({"warning":"attachments are not read: a.pdf"})"));
  const std::string signature = part("application/pgp-signature; name=a.asc" + attached, "x");
  EXPECT_EQ(body(multipart("signed", {multipart("related", {"\nLamp", scan}), signature})),
            "Lamp\n\nAttachments: a.png, a.asc");
}

TEST_F(EmailReader, WarnsOfInlinePgp) {
  EXPECT_THAT(body("\n-----BEGIN PGP MESSAGE-----\n\nhQEMA\n-----END PGP MESSAGE-----"),
              EndsWith(R"({"warning":"text that is encrypted with PGP is not read"})"));
}

TEST_F(EmailReader, NamesEveryAttachment) {
  const std::string beside_html =
      multipart("mixed", {part("text/html", "rich"), part("application/pdf; name=bill.pdf", "x")});
  EXPECT_EQ(
      body(multipart(
          "mixed",
          {multipart("alternative", {part("text/plain", "plain"), beside_html}),
           part("text/plain\nContent-Disposition: attachment; filename*=utf-8''%E7%81%AF.txt", "x"),
           part("image/png", "x"), part("text/plain", "footer")})),
      "plain\n\nfooter\n\nAttachments: bill.pdf, 灯.txt, unnamed image/png "
      R"({"warning":"attachments are not read: bill.pdf, 灯.txt"})");
}

TEST_F(EmailReader, ReadsAForwardedMessage) {
  const std::string inner =
      "Subject: Bill\n" +
      multipart("mixed", {part("text/html", "<b>9</b> euros"), part("image/png; name=a.png", "x")});
  EXPECT_EQ(body(multipart("mixed", {"\nSee below.", part("message/rfc822", inner)})),
            "See below.\n\nForwarded message:\nSubject: Bill\n\n9 euros\n\nAttachments: a.png");
}

TEST_F(EmailReader, AMessageWithNothingToReadIsAnError) {
  EXPECT_EQ(email("\n"), "! t.eml is empty");
  EXPECT_EQ(body("Subject: \n\n \n"), "! t.eml has no text");
  EXPECT_EQ(body(part("application/pdf; name=scan.pdf", "x")),
            "! t.eml has no text, and attachments are not read: scan.pdf");
  EXPECT_THAT(body(part("application/pkcs7-mime", "x")), StartsWith("! t.eml is encrypted"));
  EXPECT_THAT(body(part("multipart/mixed; boundary=b", "lamp")), StartsWith("! t.eml is damaged"));
  for (const char* content : {"Two lamps, please.\n", "Note: two lamps\n\nplease\n"}) {
    EXPECT_THAT(email(content), StartsWith("! t.eml is not an e-mail"));
  }
}

TEST_F(EmailReader, WarnsOfTextThatMayBeLost) {
  EXPECT_EQ(body(part("multipart/mixed; boundary=b", "--b\n\nTwo la")),
            R"(Two la {"warning":"the message may be cut short"})");
  EXPECT_EQ(body("Two lamps.\n\nThanks"),
            R"(Thanks {"warning":"skipped a line among the headers: \"Two lamps.\""})");
}

TEST_F(EmailReader, RefusesWhatIsPastALimit) {
  EXPECT_THAT(body(repeat(part("message/rfc822", ""), 5000)), HasSubstr("more than 64 deep"));
  std::string nested = "\nlamp";
  for (int depth = 0; depth < 64; ++depth) nested = multipart("mixed", {nested});
  EXPECT_EQ(body(nested), "lamp");
  EXPECT_THAT(body(multipart("mixed", {nested})), HasSubstr("more than 64 deep"));
  EXPECT_THAT(body(multipart("mixed", std::vector<std::string>(1000, "\na"))),
              HasSubstr("more than 1000 parts"));
  EXPECT_THAT(body("To:" + repeat(" a:\n", 200'000)), HasSubstr("more than 1000 groups"));
  EXPECT_THAT(body(repeat("\n", 2'000'000)), HasSubstr("more than 2000000 lines"));
}

TEST_F(EmailReader, AMailboxHasADocumentForEachMessage) {
  const std::string mailbox =
      "From sales@example.com Tue Mar  5 09:00:00 2024\nSubject: A\n\n>From stock\n>>From you\n\n"
      "From 9:00 on,\nwe are open.\n\nFrom the depot\nNote: red\n\n"
      "From - Tue Mar  5 10:00:00 2024\nTo: orders@example.com\n\n\n"
      "From \nSubject: 灯\n\nlast";
  for (const std::string& content : {mailbox, base::replace_all(mailbox, "\n", "\r\n")}) {
    EXPECT_THAT(read_as("t.mbox", content),
                ElementsAre("\"t.mbox#1\" Subject: A\n\nFrom stock\n>From you\n\n"
                            "From 9:00 on,\nwe are open.\n\nFrom the depot\nNote: red",
                            "\"t.mbox#2\" ! t.mbox, line 14: message 2 has no text",
                            "\"t.mbox#3\" Subject: 灯\n\nlast"));
  }
  EXPECT_THAT(read_as("t.mbox", "\n"), ElementsAre("\"t.mbox\" ! t.mbox is empty"));
}

TEST_F(EmailReader, OnlyALineWithAFullDateSeparatesMessages) {
  const auto count = [](const std::string& line) {
    return read_as("t.mbox", "From \nSubject: A\n\nOpen:\n\n" + line + "\nSubject: B\n").size();
  };
  for (const char* line :
       {"From 9:00 to 17:00", "From 5 Mar 2024 at 9:00", "From 9:00 Mon to Fri"}) {
    EXPECT_EQ(count(line), 1) << line;
  }
  for (const char* line :
       {"From 17@xxx Tue Mar 05 09:00:00 +0000 2024", "From a Tue Mar 5 09:00 CET 2024",
        "From  Tue, 5 Mar 2024 09:00:00 +0100"}) {
    EXPECT_EQ(count(line), 2) << line;
  }
}

TEST_F(EmailReader, ReturnsAMessageWhileItsMailboxIsStillOpen) {
  int ends[2];
  ASSERT_EQ(pipe(ends), 0);
  const std::string_view start = "From \nSubject: A\n\nlamp\n\nFrom \nSubject: B\n";
  ASSERT_EQ(::write(ends[1], start.data(), start.size()), std::ssize(start));
  Inputs inputs({"/dev/fd/" + std::to_string(ends[0])}, {.format = Format::mbox});
  EXPECT_EQ(inputs.next().value().text, "Subject: A\n\nlamp");
  close(ends[1]);
  EXPECT_EQ(inputs.next().value().text, "Subject: B");
  EXPECT_FALSE(inputs.next());
  close(ends[0]);
}

}  // namespace
}  // namespace ferrule::documents
