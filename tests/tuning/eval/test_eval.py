import json

import pytest
from command import MODEL, PARTIAL, USAGE, ferrule, refusal, validate
from corpus import read_jsonl

SCHEMA = {"type": "object", "required": ["colour"], "properties": {"colour": {"type": "string"}}}


def write_records(file, colours):
    rows = [
        {"text": f"The colour is {c}.", "data": {"colour": c}, "schema": SCHEMA} for c in colours
    ]
    file.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return file


@pytest.fixture
def records(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_records(tmp_path / "test.jsonl", ["red", "green", "blue"])


def evaluate(records, *options):
    return ferrule("eval", "-m", MODEL, records, "--max-tokens=24", *options)


@pytest.mark.parametrize("decoder", ["mask", "key-by-key"])
def test_a_constrained_decoder_is_always_valid_and_every_prediction_is_kept(records, decoder):
    options = ["--decoder", decoder, "--prompt=template", "--json"]
    scores = json.loads(evaluate(records, *options).stdout)
    rows = read_jsonl(records.with_name(scores["predictions"]))
    assert [row["id"] for row in rows] == [1, 2, 3]
    for row in rows:
        validate(json.loads(row["output"]), SCHEMA)
    assert scores["validity"] == 1
    assert scores["exact_match"] == sum(row["data"] == row["expected"] for row in rows) / 3 > 0
    low, high = scores["intervals"]["field_accuracy"]
    assert low <= scores["field_accuracy"] <= high


def test_free_prose_is_invalid_and_earlier_predictions_are_not_replaced(records):
    records.with_name("predictions.jsonl").write_text("earlier")
    result = evaluate(records, "--decoder=free", "--prompt=none")
    assert "Valid           0.0%" in result.stdout
    assert "3 invalid" in result.stdout
    assert records.with_name("predictions.jsonl").read_text() == "earlier"
    assert all(row["output"] for row in read_jsonl(records.with_name("predictions-2.jsonl")))


def test_examples_teach_the_form_and_are_never_the_scored_records(records):
    examples = write_records(records.with_name("train.jsonl"), ["red", "pink", "grey"])
    options = ["--decoder=free", "--prompt=none", "--json", "--examples"]
    scores = json.loads(evaluate(records, *options, examples).stdout)
    assert (scores["examples"], scores["validity"]) == (2, 1)
    assert "no examples but" in refusal(evaluate(records, *options, records))


def test_a_budget_too_small_for_a_verbatim_field_is_refused_and_not_scored(records):
    records.write_text(json.dumps({"text": "It is red.", "data": {"colour": "red"}}))
    result = ferrule("eval", "-m", MODEL, records, "--schema={colour: verbatim}", "--max-tokens=2")
    assert "--max-tokens" in refusal(result)


def test_a_text_that_is_too_long_counts_as_invalid_and_is_named(records):
    write_records(records, ["red", "7" * 9000])
    result = evaluate(records, "--json")
    assert (result.returncode, json.loads(result.stdout)["validity"]) == (PARTIAL, 0.5)
    assert "test.jsonl, line 2: the text is too long" in result.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "x"', "malformed JSON"),
        ('{"text": "x"}', 'no key "data"'),
        ('{"text": "x", "data": "y", "schema": "verbatim"}', "must be in the text"),
        ('{"text": "x", "data": 1}', "the record has no schema"),
        ('{"text": "x", "data": 1, "schema": {"type": "int"}}', '"type" at'),
        ('{"text": "x", "data": {}, "schema": "{a: integer}"}', 'the value lacks the field "a"'),
    ],
)
def test_a_bad_record_is_named_by_its_line(records, line, message):
    records.write_text(records.read_text() + "\n" + line)
    found = refusal(evaluate(records))
    assert "test.jsonl, line 5: " in found
    assert message in found
    assert not records.with_name("predictions.jsonl").exists()


def test_a_split_of_unconfirmed_rows_warns_and_keeps_their_groups_together(records):
    rows = [
        {"text": f"Lamp {n}", "data": n, "input": {"group": n % 3}, "confirmed": n > 0}
        for n in range(9)
    ]
    records.write_text("".join(json.dumps(row) + "\n" for row in rows))
    assert "1 of the 9 labels" in ferrule("dataset", "split", records, "-o", "data").stderr
    for name in ("train", "dev", "test"):
        assert (
            len({row["data"] % 3 for row in read_jsonl(records.parent / f"data/{name}.jsonl")}) == 1
        )
    assert "line 1" in refusal(
        ferrule("dataset", "split", records, "-o", "data", "--schema", "1-8")
    )


def test_the_records_are_never_taken_for_the_output(records):
    assert "both an input" in refusal(evaluate(records, "-o", records, "--overwrite"))


def test_generate_decodes_key_by_key_but_never_freely():
    command = [
        "generate",
        "-m",
        MODEL,
        "--schema",
        json.dumps(SCHEMA),
        "--max-tokens=20",
        "--decoder",
    ]
    validate(json.loads(ferrule(*command, "key_by_key").stdout), SCHEMA)
    assert "free not in" in refusal(ferrule(*command, "free"), USAGE)
