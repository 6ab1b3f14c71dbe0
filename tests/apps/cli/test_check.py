import json
from pathlib import Path

import jsonschema
import pytest
from command import EXAMPLES, PERSON, ferrule, json_schema_of, refusal, report_of, validate

FORMATS = [
    "date",
    "time",
    "date-time",
    "duration",
    "email",
    "hostname",
    "ipv4",
    "ipv6",
    "uri",
    "uuid",
]


def test_prints_the_json_schema_that_a_shorthand_stands_for():
    report = ferrule("check", "--schema", PERSON).stdout
    schema, _ = json.JSONDecoder().raw_decode(report, report.index("{"))
    assert schema == json_schema_of(PERSON)
    assert "#/properties/age/maximum" in report

    person = {"age": 150, "emotion": "busy", "bio": "Mends clocks."}
    validate(person, schema)
    for wrong in ({"age": 151}, {"age": 1.5}, {"emotion": "sad"}, {"bio": None}, {"other": 1}):
        with pytest.raises(jsonschema.ValidationError):
            validate(person | wrong, schema)


@pytest.mark.parametrize(
    "schema",
    [
        PERSON,
        "[string]",
        "-9.5--0.25",
        '{a: {b: [{c: boolean}], d: 5-9?}, e: number | "n/a"}',
        "{a: " * 32 + "string" + " | 1-2}" * 32,
        "{}",
        "true",
        str(EXAMPLES / "SCHEMA.json"),
    ],
)
def test_the_sample_is_valid(schema):
    report = report_of(schema)
    validate(report["sample"], report["schema"])


@pytest.mark.parametrize("name", FORMATS)
def test_every_format_of_the_shorthand_is_enforced(name):
    report = report_of(name)
    assert {"keyword": "format", "pointer": "#/format"} in report["enforced"]
    validate(report["sample"], report["schema"])


def test_lists_what_is_ignored_and_why():
    schema = '{"type": "string", "maxlength": 3, "format": "colour"}'
    ignored = report_of(schema)["ignored"]
    assert {use["pointer"] for use in ignored} == {"#/maxlength", "#/format"}
    text = ferrule("check", "--schema", schema).stdout
    assert all(use["reason"] in text.partition("Ignored:")[2] for use in ignored)


def test_reads_a_shorthand_file_as_windows_saves_it(tmp_path):
    path = tmp_path / "schema.txt"
    path.write_bytes(b"\xef\xbb\xbf{\r\n  item: string,\r\n}\r\n")
    assert report_of(str(path)) == report_of("{item: string}")


@pytest.mark.parametrize("command", ["check", "generate", "extract"])
@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ('{"type": "string",}', ["malformed JSON", "line 1, column 19"]),
        ('{type: "object"}', ["malformed JSON", "line 1, column"]),
        ("{item: text}", ["malformed shorthand", "line 1, column 8"]),
        ('{"name": "string"}', ["constrains nothing", "{name: string"]),
        ('{"title": "string"}', ["constrains nothing"]),
        ('{"type": "integer", "minimum": 2, "maximum": 1}', ["satisf"]),
        ("{age: 150-1}", ["satisf"]),
        ("false", ["satisf"]),
        ('{"type": "text"}', ["#/type"]),
        ("missing.json", ["missing.json", "No such file"]),
        ("schemas/missing", ["schemas/missing", "No such file"]),
        (".", ["directory"]),
        ("", ["empty"]),
    ],
)
def test_a_bad_schema_is_refused_before_the_model_is_looked_for(command, schema, words):
    model = [] if command == "check" else ["-m", "missing.gguf"]
    message = refusal(ferrule(command, *model, "--schema", schema))
    assert all(word in message for word in words), message


def test_a_fault_in_a_file_is_named_with_the_file(tmp_path):
    path = tmp_path / "schema.json"
    path.write_text('{\n  "type": "object"\n  "required": []\n}')
    assert f"{path}: malformed JSON at line 3" in refusal(ferrule("check", "--schema", path))
    path.write_text("{}", encoding="utf-16")
    assert "not UTF-8" in refusal(ferrule("check", "--schema", path))
    path.write_text('{"items":' * 100_000 + "{}" + "}" * 100_000)
    assert "deep" in refusal(ferrule("check", "--schema", path))


def test_a_full_disk_is_a_failure():
    with Path("/dev/full").open("w") as full:
        assert "No space left" in refusal(ferrule("check", "--schema", "{}", stdout=full))
