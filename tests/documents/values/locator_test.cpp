#include "documents/values/locator.h"

#include <gtest/gtest.h>

#include <array>
#include <string>

#include "base/json_value.h"
#include "base/seeded.h"
#include "support/utf8.h"

namespace ferrule::values {
namespace {

using base::json_string;
using std::to_string;

std::vector<Span> spans(std::string_view json, std::string_view text) {
  return Locator(text).find(*base::tree_of(json));
}

/// What the spans hold, each in angle brackets.
std::string found(std::string_view json, std::string_view text) {
  const std::u32string codes = support::decode_utf8(text);
  std::string shown;
  for (const auto& [start, end] : spans(json, text)) {
    shown += "<" + support::encode_utf8(codes.substr(start, end - start)) + ">";
  }
  return shown;
}

/// Each text marks with angle brackets just the places where the value is to be found.
void expect_marked(std::string_view json, Choices marked_texts) {
  for (const std::string_view marked : marked_texts) {
    std::u32string text;
    std::vector<Span> expected;
    for (const char32_t code : support::decode_utf8(marked)) {
      if (code == '<') {
        expected.push_back({.start = text.size()});
      } else if (code == '>') {
        expected.back().end = text.size();
      } else {
        text += code;
      }
    }
    const std::string plain = support::encode_utf8(text);
    EXPECT_TRUE(spans(json, plain) == expected)
        << json << " in " << marked << " gives " << found(json, plain);
  }
}

TEST(Locator, FindsNothingForValuesThatNoTextSpells) {
  for (const char* json : {"null", "true", "[]", "{}", R"("")", R"(" ")", R"("\u00a0")"}) {
    expect_marked(json, {"null true [] {} \u00a0 ."});
  }
  expect_marked(R"("lamp")", {""});
  expect_marked("1", {""});
}

TEST(Locator, PrefersExactStringsAndKeepsToWordBoundaries) {
  expect_marked(R"("male")", {"female, Male, <male> or <male>'s", "FEMALE <MALE>", "females",
                              "fe\u00admale", "性别<male>。", "😀<male>😀"});
  expect_marked(R"("12")", {"3125", "12.5", "0.12", "<12>kg", "3,<12>,5"});
  expect_marked(R"("cafe")", {"café", "cafe\u0301"});
  expect_marked(R"("北京")", {"😀我在<北京>大学", "在<北\n京>"});
  expect_marked(R"("서울")", {"<서울>에서", "<\u1109\u1165\u110b\u116e\u11af>에서"});
  expect_marked(R"("하")", {"한", "\u1112\u1161\u11ab"});
  expect_marked(R"("C++")", {"in <C++>20"});
  expect_marked(R"("acme")", {"<Acme>™"});
}

TEST(Locator, OverlooksCaseSpacingTypographyAndComposition) {
  expect_marked(R"("Grosse Strasse")", {"Die <GROSSE\r\n  Straße>."});
  expect_marked(R"("οδός")", {"<ΟΔΌΣ> 5"});
  expect_marked(R"("istanbul")", {"<İSTANBUL>"});
  expect_marked(R"("the \"baker's\" 9-5")", {"at <The “Baker’s”\u00a09–5> shop"});
  expect_marked(R"("Café Việt")", {"<Cafe\u0301 Viê\u0323t>!"});
  expect_marked(R"("Cafe\u0301")", {"le <café>"});
  expect_marked(R"(" well-known office ")", {"a <well-\nknown oﬃce>", "<ｗell-known\toffice>"});
}

TEST(Locator, FindsNumbersAsTheyAreSpelled) {
  expect_marked("1234.5", {"$<1,234.50>.", "<1.234,50> €", "<1 234,5>", "<1\u00a0234,5>",
                           "<1\u202f234.5>", "<1\u2009234,50>", "CHF <1’234.50>", "<1.2345e3>",
                           "计<１，２３４．５>元", "<١٢٣٤٫٥>", "1\n234,5", "1,234,5"});
  expect_marked("1234567", {"<12,34,567>", "<1.234.567>", "<1 234 567>", "1,234.567"});
  expect_marked("2702", {"<2702.0> and <2,702>", "<2702>m"});
  expect_marked("3", {"<3rd>", "the <third>", "<3>, not three", "<3>,4,5", "第<三>"});
  expect_marked("0.5", {"<.5>", "<50%>", "No.5"});
  expect_marked("1.5", {"<1½>", "1.5 million", "<1.5>,2.5"});
  expect_marked("9007199254740993", {"9007199254740992 <9,007,199,254,740,993>"});
}

TEST(Locator, FindsNoNumberInsideAnother) {
  expect_marked("12", {"3125", "12.5", "0.12", "12,5", "1.12", "12,000", "12 000", "12\u00a0345",
                       "-12", "12 million", "12万", "twelve hundred", "12e3", "1e12", "12½"});
  expect_marked("234", {"2,34", "2.34", "1,234", "1,234,567", "1'234"});
  expect_marked("2.34", {"<2,34>"});
  expect_marked("5", {"twenty-five", "0.5", "<5> on 2024-03-05", "3,4,<5>", "3万5千"});
}

TEST(Locator, FindsEachReadingOfAnAmbiguousNumber) {
  expect_marked("1234", {"<1,234>", "<1.234>"});
  expect_marked("1.234", {"<1,234>", "<1.234>"});
  expect_marked("150", {"Lamp 2 <150.00>", "100，<150>", "lamp,2,<150>"});
  expect_marked("5", {"<5>m", "<5>千克", "(<5>)"});
}

TEST(Locator, TellsSignsFromDashes) {
  expect_marked("-5", {"<-5>", "at <−5>°", "<(5.00)>", "<($5)>", "<-$5>", "$<-5>", "温度<-5>度",
                       "<minus five>", "3-5", "A-5", "5", "- 5", "3,<-5>"});
  expect_marked("10", {"<10>-20", "<10>–20"});
  expect_marked("20", {"10-<20>", "$10-$<20>", "10%-<20>%", "10 - <20>", "10日-<20>日"});
  expect_marked("0", {"<0>", "<-0.0>", "<zero>"});
}

TEST(Locator, ReadsASignThatComesLast) {
  expect_marked("-5", {"<5.00->", "<5,00-> EUR", "<5.00->\n7.00", "is <5->.", "5-7", "5-star",
                       "5 -", "$5-$7", "5--", "5- and 7-day"});
  expect_marked("5", {"<5.00>-"});
}

TEST(Locator, ReadsRaisedCents) {
  expect_marked("19.99", {"$<19^99>", "19^9", "19 ^99"});
  expect_marked("1299.05", {"<1,299^05>", "<1.299^05> €"});
}

TEST(Locator, FindsOnlyTheYearInADateOrTimeOfDigits) {
  expect_marked("3", {"2024-03-05", "5.3.2024", "3/5/24", "3:45 pm", "2024-03-05,<3>", "<3> March",
                      "<3>-5", "<3>/5", "1.2.<3>"});
  expect_marked("30", {"14:30", "2024-01-30T14:30:30.30+05:30", "13:30-14:30", "14:30 <30>"});
  expect_marked("2024", {"<2024>-03-05", "5.3.<2024>", "05-03-<2024>"});
  expect_marked("-12.5", {"10:15:00 <-12.50>"});
}

TEST(Locator, OverlooksQuotingAndHyphensAtLineBreaks) {
  expect_marked(R"("example")", {"an <exam-\nple>", "<Exam-\r\n  ple>", "exam-ple", "exam -\nple"});
  EXPECT_EQ(found(R"("Acme Tools")", "> Acme\n> Tools"), "<Acme\n> Tools>");
  EXPECT_EQ(found(R"("example")", "> > exam-\n> > ple"), "<exam-\n> > ple>");
  EXPECT_EQ(found(R"("Acme Tools")", "Acme > Tools"), "");
}

TEST(Locator, ReadsScalesAndNumberWords) {
  expect_marked("1500000", {"<1.5 million>", "<1,5 Mio>.", "$<1.5M>", "<150万>", "<15 lakh>",
                            "<one million five hundred thousand>", "<一百五十万>"});
  expect_marked("30000", {"<3万>人", "<30k>", "<Thirty thousand>"});
  expect_marked("120000000", {"<1億2,000万>円"});
  expect_marked("121", {"<a hundred and twenty-one>", "<one hundred twenty first>"});
  expect_marked("100", {"between <one hundred> and two hundred"});
  expect_marked("200", {"between one hundred and <two hundred>"});
  expect_marked("500000", {"<half a million>"});
  expect_marked("15", {"ten five", "<十五>"});
}

TEST(Locator, FindsAStringThatHoldsANumberByValue) {
  expect_marked(R"("$1234.50")", {"<1.234,5> USD"});
  expect_marked(R"("007")", {"7"});
}

TEST(Locator, FindsDatesAsTheyAreSpelled) {
  expect_marked(R"("2024-03-05")", {"on <5 March 2024>.",
                                    "<March 5th, 2024>",
                                    "the <5th of March, 2024>",
                                    "<Mar. 5, 2024>",
                                    "<5-Mar-24>",
                                    "<05/03/2024>",
                                    "<3/5/24>",
                                    "<5.3.2024>",
                                    "<5. 3. 2024>",
                                    "<2024/3/5>",
                                    "于<2024年3月5日>在",
                                    "<2024년 3월 5일>",
                                    "Tue, <5 Mar 2024> 14:30",
                                    "<05MAR2024>",
                                    "<20240305>",
                                    "<2024-03-05>T14:30",
                                    "am <5. März 2024>",
                                    "le <5 mars 2024>",
                                    "<5 de marzo de 2024>",
                                    "<5 marca 2024>",
                                    "<5 марта 2024> г.",
                                    "<2024. március 5>.",
                                    "the <fifth of March 2024>",
                                    "<5-7 March 2024>",
                                    "<March 3-5, 2024>",
                                    "from <5 March> to 7 April 2024",
                                    "<5 Mar '24>",
                                    "<05/03/2024>-07/03/2024"});
  expect_marked(R"("5 March 2024")", {"<2024-03-05>"});
  expect_marked(R"("2024-03")", {"in <March 2024>", "April 2024"});
  expect_marked(R"("2024-02-29")", {"<29 févr. 2024>", "<29 FEVRIER 2024>"});
}

TEST(Locator, FindsNoDateInAnotherOrInAPart) {
  expect_marked(R"("2024-03-05")",
                {"15 March 2024", "5 March 2023 or 2024", "March 2024", "5 March", "5 May 2024",
                 "25/03/2024", "1.5.3.24", "2023年3月5日, 2024", "5 March 20245", "5/3.2024",
                 "twenty-fifth of March 2024", "In 2024. March 5, 2023"});
}

TEST(Locator, FindsTimesAsTheyAreSpelled) {
  expect_marked(R"("14:30:00Z")",
                {"at <2:30 pm>.", "<2.30 P.M.>", "<14:30>-15:30", "13:30-<14:30>", "<14h30>",
                 "<14.30 Uhr>", "<下午2点30分>", "<2:30>", "<16:30:00+02:00>", "2:30 am", "02:30",
                 "14:30:15", "14.30", "09:14:30", "14:30 +0200"});
  expect_marked(R"("00:00:00")", {"<12 am>", "<midnight>", "12 pm"});
  expect_marked(R"("2024-03-05T14:30:00Z")",
                {"<5 March 2024 at 2:30 pm>", "<2:30pm on March 5, 2024>", "5 March 2024",
                 "Tue, <5 Mar 2024 09:30:00 -0500>", "On <5 March 2024> we meet, at 14:30"});
  expect_marked(R"("2024-03-05T00:00:00Z")", {"<5 March 2024>"});
}

TEST(Locator, CopesWithLongRepetitiveTexts) {
  const auto repeated = [](std::string_view piece, std::size_t count) {
    std::string text;
    while (count-- > 0) text += piece;
    return text;
  };
  EXPECT_EQ(spans(json_string(repeated("a", 100'000)), repeated("a", 200'000)).size(), 0);
  EXPECT_EQ(spans(R"("LAMP")", repeated("lamp ", 1000)).size(), max_spans);
  for (const char* piece : {"100 ", "1,", "1.", "1万", "one hundred ", "5 May ", "\u0323\u0302"}) {
    const std::string text = repeated(piece, 20'000) + "; 7; 5 June 2024";
    EXPECT_EQ(found("7", text), "<7>") << piece;
    EXPECT_EQ(found(R"("2024-06-05")", text), "<5 June 2024>") << piece;
  }
}

class RandomSpellings : public testing::Test {
 protected:
  static void repeat(const auto& trial) {
    for (int round = 0; round < 3000 && !HasFailure(); ++round) trial();
  }

  std::size_t below(std::size_t bound) { return random_.below(bound); }
  std::string one_of(const std::vector<std::string>& choices) {
    return choices[below(choices.size())];
  }

  /// Puts `spelling` among other scripts. `json` must be found just there, and `other` nowhere.
  void check(const std::string& json, const std::string& other, const std::string& spelling) {
    const auto filler = [&] {
      std::string text;
      for (std::size_t i = below(6); i > 0; --i) {
        text +=
            one_of({"東京", "😀", "👩‍🔬", "の", "한글", " cafe\u0301 ", "\n", "。", "𠮷"});
      }
      return text;
    };
    const std::string before = filler();
    const std::string text = before + spelling + filler();
    const std::size_t start = support::decode_utf8(before).size();
    const Span place{start, start + support::decode_utf8(spelling).size()};
    ASSERT_TRUE(spans(json, text) == std::vector{place}) << json << " in " << text;
    ASSERT_EQ(found(other, text), "") << other << " in " << text;
  }

  std::string in_some_width(const std::string& text) {
    if (below(5) > 0) return text;
    std::u32string codes = support::decode_utf8(text);
    for (char32_t& code : codes) code += code >= '0' && code <= '9' ? U'０' - '0' : 0;
    return support::encode_utf8(codes);
  }

 private:
  base::Seeded random_{7};
};

TEST_F(RandomSpellings, NumbersAreFoundAtTheirCodePoints) {
  repeat([&] {
    std::string whole = to_string(1 + below(9));
    for (std::size_t i = below(22); i > 0; --i) whole += to_string(below(10));
    const std::string fraction = below(2) == 0 ? "" : to_string(below(100));
    const std::string group = one_of({"", ",", ".", " ", "\u00a0", "\u202f", "\u2009", "'", "’"});
    const std::string mark = group == "," ? "." : group == "." ? "," : one_of({".", ","});
    const int step = group == "," && below(2) == 0 ? 2 : 3;
    std::string spelling = whole;
    for (int at = static_cast<int>(whole.size()) - 3; at > 0; at -= step)
      spelling.insert(at, group);
    if (!fraction.empty()) spelling.append(mark).append(fraction).append(below(2), '0');
    const bool is_negative = below(3) == 0;
    if (is_negative) spelling = one_of({"-" + spelling, "−" + spelling, "(" + spelling + ")"});
    const std::string json = (is_negative ? "-" : "") + whole + "." + fraction + "0";
    check(json, json + "01", in_some_width(spelling));
  });
}

TEST_F(RandomSpellings, DatesAreFoundAtTheirCodePoints) {
  constexpr std::array english{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
  constexpr std::array french{"janvier", "février", "mars",      "avril",   "mai",      "juin",
                              "juillet", "août",    "septembre", "octobre", "novembre", "décembre"};
  const auto padded = [](std::size_t n) { return (n < 10 ? "0" : "") + to_string(n); };
  repeat([&] {
    const std::size_t year = 1900 + below(200);
    const std::size_t month = 1 + below(12);
    const std::size_t day = 1 + below(28);
    const std::string y = to_string(year);
    const std::string m = one_of({to_string(month), padded(month)});
    const std::string d = one_of({to_string(day), padded(day)});
    const std::string name = english[month - 1];
    const std::string nth =
        d + (day % 20 > 3 || day == 20 ? "th" : std::array{"st", "nd", "rd"}[day % 20 - 1]);
    const std::string spelling =
        one_of({d + " " + name + " " + y, name + " " + nth + ", " + y,
                nth + " of " + name + ", " + y, name.substr(0, 3) + ". " + d + ", " + y,
                d + "-" + name.substr(0, 3) + "-" + y.substr(2), d + "/" + m + "/" + y,
                m + "/" + d + "/" + y.substr(2), d + "." + m + "." + y, y + "/" + m + "/" + d,
                y + "年" + m + "月" + d + "日", d + "\u00a0" + french[month - 1] + "\n" + y});
    const std::string rest = "-" + padded(month) + "-" + padded(day);
    check(json_string(y + rest), json_string(to_string(year + 1) + rest), in_some_width(spelling));
  });
}

}  // namespace
}  // namespace ferrule::values
