#include "labels/labels.h"

#include "documents/files.h"
#include "ferrule/shorthand.h"

namespace ferrule::labels {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using Lines = std::vector<std::string>;

class Labels : public documents::FilesTest {
 protected:
  static std::vector<Label> labels(std::string_view schema, std::string_view content,
                                   const LabelColumns& names = {}, const char* file = "l.csv") {
    write(file, content);
    return check_labels(read_records(file, names), {base::Schema(read_schema_text(schema).json)});
  }

  /// Each answer on a line, or else the refusal.
  static std::string answers(std::string_view schema, std::string_view content,
                             const LabelColumns& names = {}, const char* file = "l.csv") {
    std::string lines;
    try {
      for (const Label& label : labels(schema, content, names, file)) {
        lines.append(lines.empty() ? "" : "\n").append(label.answer);
      }
    } catch (const base::InputError& error) {
      return error.what();
    }
    return lines;
  }

  /// For a table of one column of values.
  static std::string column(std::string_view schema, const Lines& cells) {
    std::string content = "text\tdata\n";
    for (const std::string& cell : cells) content += "a note\t" + cell + "\n";
    return answers(schema, content, {}, "l.tsv");
  }
};

TEST_F(Labels, ATableIsTheSameAsJsonl) {
  constexpr const char* schema =
      "{unit_price: number?, code: string, tags: [string], größe: integer}";
  const auto table = labels(schema,
                            "Group;GRÖSSE;Unit Price;note;Text;tags;code;id\r\n"
                            "shop;3;34.50;x;Kettle;\"[\"\"a\"\"]\";007;ad-1\r\n"
                            ";4;;;Lamp;;;\r\n");
  const auto jsonl = labels(
      schema,
      R"({"id":"ad-1","text":"Kettle","group":"shop","data":{"unit_price":34.50,"code":"007","tags":["a"],"größe":3}}
         {"text":"Lamp","data":{"unit_price":null,"code":"","tags":[],"größe":4}})",
      {}, "l.jsonl");
  ASSERT_EQ(table.size(), 2);
  for (std::size_t i = 0; i < table.size(); ++i) {
    EXPECT_EQ(to_jsonl({&table[i].record, 1}), to_jsonl({&jsonl[i].record, 1}));
    EXPECT_EQ(table[i].answer, jsonl[i].answer);
  }
}

TEST_F(Labels, PrefixedColumnsWinAndTellFieldsFromTheRecordsOwn) {
  EXPECT_EQ(answers("{id: integer, text: string, group: string, a: string}",
                    "id,text,group,a,data.id,Data.Text,data.group,data.a\nr,doc,g,no,1,t,h,yes\n"),
            R"({"id": 1, "text": "t", "group": "h", "a": "yes"})");
  EXPECT_THAT(answers("{group: string}", "text,group\ndoc,g\n"), HasSubstr(R"("data.group")"));
}

TEST_F(Labels, NestedObjectsAreDottedOrWhole) {
  constexpr const char* schema = "{to: {city: string, zip: integer?}?}";
  EXPECT_EQ(answers(schema, "text,to.city,to.zip\na,Oslo,\nb,,\n"),
            "{\"to\": {\"city\": \"Oslo\", \"zip\": null}}\n{\"to\": null}");
  EXPECT_EQ(answers(schema, "text\tto\na\t{\"zip\": 1, \"city\": \"\"}\n"),
            R"({"to": {"city": "", "zip": 1}})");
  EXPECT_EQ(column(schema, {R"({"to": null})"}), R"({"to": null})");
  EXPECT_EQ(
      answers(
          R"({"properties": {"n": {"type": "integer"}, "next": {"$ref": "#"}}, "type": "object"})",
          "text,n,next.n,next.next\na,1,2,{}\nb,1,,\n"),
      "{\"n\": 1, \"next\": {\"n\": 2, \"next\": {}}}\n{\"n\": 1}");
}

TEST_F(Labels, ABlankCellIsTheEmptiestValueAllowed) {
  EXPECT_EQ(answers(R"({"required": ["c", "d"], "properties": {
                        "a": {"anyOf": [{"$ref": "#/$defs/n"}, {"type": "null"}]}, "b": {"$ref": "#/$defs/n"},
                        "c": {"type": "string"}, "d": {"type": "array"},
                        "e": {"type": ["string", "null"], "enum": ["x"]}}, "$defs": {"n": {"type": "number"}}})",
                    "text,a,b,c,d,e\ndoc,,\u00a0,,,\n"),
            R"({"a": null, "c": "", "d": []})");
  EXPECT_EQ(answers("{n: integer}", "text,n\ndoc,\n"),
            R"(l.csv, line 2: the field "n" is blank, but the schema needs a value)");
}

TEST_F(Labels, TheSchemaGivesACellItsType) {
  EXPECT_EQ(column("string?", {"007", "TRUE", "null"}), "\"007\"\n\"TRUE\"\n\"null\"");
  EXPECT_EQ(column("boolean?", {"TRUE", "no", "1", "Falsch", "NULL"}),
            "true\nfalse\ntrue\nfalse\nnull");
  EXPECT_EQ(column(R"("Écru" | "no" | "01" | 2)", {"éCRU", "NO", "01", "2.0"}),
            "\"Écru\"\n\"no\"\n\"01\"\n2");
  EXPECT_THAT(column(R"("mb" | "MB")", {"MB", "Mb"}), EndsWith("ambiguous: write MB or mb"));
  EXPECT_EQ(column("string | number", {"7", "007", "1,5", "[1]"}), "7\n\"007\"\n\"1,5\"\n\"[1]\"");
  EXPECT_THAT(column("[string]", {"a, b"}), HasSubstr(R"(has "a, b", which is not a JSON array)"));
  EXPECT_THAT(column("number", {"15%"}), EndsWith(R"(cannot be "15%")"));
  EXPECT_THAT(column("integer", {"2.5"}), EndsWith("cannot be 2.5"));
}

TEST_F(Labels, AColumnSettlesItsDecimalMark) {
  EXPECT_EQ(column("number", {"1,234", "$1,234.50", "(5.00)", "7.25-", "3.45E+01", "1.234"}),
            "1234\n1234.50\n-5.00\n-7.25\n34.5\n1.234");
  EXPECT_EQ(column("number", {"1,234", "34,50 €", "1.234", "1\u00a0234"}),
            "1.234\n34.50\n1234\n1234");
  EXPECT_EQ(column("integer", {"15.000", "1.200", "007"}), "15000\n1200\n7");
  EXPECT_EQ(column("integer", {"12,000", "42"}), "12000\n42");
  EXPECT_EQ(column("integer", {"12.000", "0.000"}), "12\n0");
  EXPECT_EQ(
      column("number", {"7", "1.234"}),
      R"(l.tsv, line 3: the column "data" has "1.234", which is ambiguous: write 1.2340 or 1234)");
  EXPECT_THAT(column("number", {"2.5", "2,5", "1,234"}), HasSubstr("line 4"));
  EXPECT_THAT(column("integer", {"1.23457E+11"}), HasSubstr("rounded"));
}

TEST_F(Labels, AColumnSettlesTheOrderOfItsDates) {
  EXPECT_EQ(column("date", {"1/2/2024", "3/25/24", "5 March 2024", "2024-03-06 00:00:00"}),
            "\"2024-01-02\"\n\"2024-03-25\"\n\"2024-03-05\"\n\"2024-03-06\"");
  EXPECT_EQ(column("date", {"01/02/2024", "25/03/99"}), "\"2024-02-01\"\n\"1999-03-25\"");
  EXPECT_EQ(column("date", {"01.02.2024", "3/3/2024"}), "\"2024-02-01\"\n\"2024-03-03\"");
  EXPECT_EQ(column("date-time", {"2024-03-05 14:30:00-01:30", "2024-03-05T14:30:00.50+00:00"}),
            "\"2024-03-05T14:30:00-01:30\"\n\"2024-03-05T14:30:00.50+00:00\"");
  EXPECT_THAT(column("date", {"2024-03-25", "01/02/2024"}),
              EndsWith(R"(line 3: the column "data" has "01/02/2024", which is ambiguous: )"
                       "write 2024-02-01 or 2024-01-02"));
  EXPECT_THAT(column("date", {"03.25.2024", "01.02.2024"}), HasSubstr("ambiguous"));
  EXPECT_THAT(column("date", {"45376"}), HasSubstr("format the column as dates"));
  EXPECT_THAT(column("date", {"30/02/2024"}), HasSubstr("cannot be"));
  EXPECT_THAT(column("date-time", {"3/25/2024 14:30"}), HasSubstr("zone"));
}

TEST_F(Labels, TheTextSettlesACentury) {
  EXPECT_EQ(
      answers("{on: date}", "text,on\nOpened 25 March 1924,3/25/24\nDue 2045-03-25,3/25/45\n"),
      "{\"on\": \"1924-03-25\"}\n{\"on\": \"2045-03-25\"}");
  EXPECT_THAT(column("date", {"3/25/45"}), EndsWith("write 1945-03-25 or 2045-03-25"));
}

TEST_F(Labels, RowsThatAreLeftOutStillSettleAColumn) {
  write("l.csv", "text,on\na,01/02/2024\nb,25/02/2024\n");
  std::vector<Record> all = read_records("l.csv");
  all.pop_back();
  EXPECT_EQ(with_data(all, {base::Schema(read_schema_text("{on: date}").json)})[0].data.text(),
            R"({"on":"2024-02-01"})");
}

TEST_F(Labels, ACellTakesItsTypeThroughAnAnchorOrAnId) {
  EXPECT_EQ(answers(R"({"type": "object",
      "properties": {"code": {"$ref": "#code"}, "on": {"$ref": "urn:example:day"}},
      "$defs": {"a": {"$anchor": "code", "type": "string"},
                "b": {"$id": "urn:example:day", "type": "string", "format": "date"}}})",
                    "text,code,on\na note,12,5 March 2024\n"),
            R"({"code": "12", "on": "2024-03-05"})");
}

TEST_F(Labels, AFieldNeedsJustOneColumn) {
  constexpr const char* schema =
      R"({"required": ["a"], "properties": {"a": {"type": "string"}, "price": {"type": "number"}}})";
  EXPECT_EQ(answers(schema, "text,a\ndoc,x\n"), R"({"a": "x"})");
  EXPECT_THAT(answers(schema, "text,a,prise\ndoc,x,1\n"),
              testing::AllOf(HasSubstr(R"(l.csv: no column holds the field "price")"),
                             EndsWith(R"(the unused columns are "prise")")));
  EXPECT_THAT(answers(schema, "text,price\ndoc,1\n"), HasSubstr(R"(the field "a")"));
  for (const char* header : {"text,a,price,price\n", "text,a,Price,PRICE\n"}) {
    EXPECT_THAT(answers(schema, std::string(header) + "doc,x,1,2\n"), HasSubstr("more than one"));
  }
  EXPECT_THAT(answers("{a: string, A: string}", "text,a\ndoc,x\n"), HasSubstr("more than one"));
}

TEST_F(Labels, ExtractsOwnTableIsReadBack) {
  constexpr const char* schema = "{status: string?, kg: number?}";
  const std::string header =
      "id,status,data.status,kg,confidence.kg,span.kg,marks,cut,error,input.group,text,stamp\n";
  const auto read = labels(schema, header +
                                       "'-1,ok,'=A1,1.234,0.9,,,,,'@shop,' + a,s\n"
                                       "2,error,''-x,-2,,,,,too long,,'tis,s\n");
  const Record& first = read[0].record;
  EXPECT_THAT((Lines{first.id.text(), first.group, first.text, read[1].record.text}),
              ElementsAre(R"("-1")", "@shop", " + a", "'tis"));
  EXPECT_EQ(read[0].answer, R"({"status": "=A1", "kg": 1.234})");
  EXPECT_EQ(read[1].answer, R"({"status": "'-x", "kg": -2})");
  EXPECT_THAT(answers(schema, header + "1,error,,,,,,,too long,,doc,s\n"), HasSubstr("no answer"));
  EXPECT_EQ(column("string", {"'=A1"}), R"("'=A1")");
}

TEST_F(Labels, OptionsNameTheColumns) {
  const LabelColumns names{.text = "body", .id = "number", .group = "shop"};
  for (const auto& read :
       {labels("{shop: string, number: integer}", "number,body,shop\n7,doc,Acme\n", names),
        labels("integer", R"({"number": "7", "body": "doc", "shop": "Acme", "data": 1})", names,
               "l.jsonl")}) {
    const Record& record = read[0].record;
    EXPECT_THAT((Lines{record.id.text(), record.text, record.group}),
                ElementsAre("\"7\"", "doc", "Acme"));
  }
  EXPECT_THAT(answers("integer", "text,data\ndoc,1\n", {.group = "shop"}), HasSubstr("\"shop\""));
  EXPECT_THAT(answers("integer", R"({"text": "doc", "data": 1})", {.group = "shop"}, "l.jsonl"),
              HasSubstr("\"shop\""));
}

TEST_F(Labels, TenBadLabelsAreNamedAndTheRestCounted) {
  std::string content;
  std::string expected;
  for (int line = 1; line <= 14; ++line) {
    content += R"({"text": "doc", "data": {"n": )" + std::to_string(line) + "}}\n";
    if (line < 3 || line > 12) continue;
    expected += "l.jsonl, line " + std::to_string(line) +
                ": the label breaks the schema: /n cannot be " + std::to_string(line) + "\n";
  }
  EXPECT_EQ(answers("{n: 1-2}", content, {}, "l.jsonl"), expected + "and 2 more bad labels");
}

}  // namespace
}  // namespace ferrule::labels
