import json
import re
from decimal import Decimal

from command import MODEL, PARTIAL, PERSON, ferrule, json_schema_of, refusal, validate


def generate(schema, *arguments):
    return ferrule("generate", "-m", MODEL, "--schema", schema, *arguments)


def test_writes_one_valid_value_on_one_line():
    schema = '{colour: "red" | "blue", legs: 1-8, wings: boolean}'
    result = generate(schema, "Describe a beetle.")
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("\n") == 1
    value = json.loads(result.stdout)
    validate(value, json_schema_of(schema))
    assert list(value) == ["colour", "legs", "wings"]


def test_needs_no_prompt_and_keeps_numbers_exact():
    result = generate('{"const": [18446744073709551617, 0.10000000000000000001]}')
    assert result.returncode == 0, result.stderr
    whole, fraction = json.loads(result.stdout, parse_float=Decimal)
    assert (whole, fraction) == (2**64 + 1, Decimal("0.10000000000000000001"))


def test_an_output_closed_early_is_valid_and_says_so():
    result = generate(PERSON, "--max-tokens", "30", "Invent a person with a long life story.")
    assert result.returncode == PARTIAL
    validate(json.loads(result.stdout), json_schema_of(PERSON))
    assert "cut short" in result.stderr
    assert "30 tokens" in result.stderr


def test_a_value_cut_by_a_bound_is_named():
    word = {"type": "string", "minLength": 2, "maxLength": 2}
    schema = {"type": "object", "properties": {"sentence": word}, "required": ["sentence"]}
    result = generate(json.dumps(schema), "Write a long sentence about photosynthesis.")
    assert result.returncode == PARTIAL
    validate(json.loads(result.stdout), schema)
    assert "/sentence" in result.stderr


def test_warns_of_an_ignored_keyword_but_not_of_an_annotation():
    result = generate('{"title": "Lit", "type": "boolean", "nullable": true, "colour": 1}')
    assert result.returncode == 0
    assert result.stderr.splitlines()[-1] == (
        "ferrule: warning: #/nullable is ignored: it is not a keyword of 2020-12 "
        "(and 1 more: see ferrule check)"
    )


def test_a_budget_too_small_names_one_that_is_enough():
    needed = re.search(r"needs (\d+)", refusal(generate(PERSON, "--max-tokens", "3")))[1]
    validate(json.loads(generate(PERSON, "--max-tokens", needed).stdout), json_schema_of(PERSON))


def test_a_seed_makes_sampling_repeatable():
    options = ["--temperature", "1.5", "--top-p", "0.95", "--threads", "1", "--seed"]
    first, again, other = (generate("uuid", *options, seed).stdout for seed in "112")
    assert first == again != other


def test_a_missing_or_damaged_model_or_adapter_is_named(tmp_path):
    path = tmp_path / "model.gguf"
    assert str(path) in refusal(ferrule("generate", "-m", path, "--schema", "{}"))
    assert str(path) in refusal(generate("{}", "--adapter", path))
    path.write_bytes(b"GGUF" + bytes(range(200)))
    assert str(path) in refusal(ferrule("generate", "-m", path, "--schema", "{}"))


def test_a_prompt_that_is_not_utf8_is_refused():
    assert "not UTF-8" in refusal(generate("{}", b"caf\xe9"))
