import json
import os
from pathlib import Path

from command import ferrule, refusal

LLAMA_3 = Path(os.environ["FERRULE_LLAMA_SOURCE"]) / "models/ggml-vocab-llama-bpe.gguf"
ARTICLES_EXAMPLE = {"infrastructure": "Aarhus Airport", "cityServed": "Aarhus, Denmark"}


def report(*arguments):
    return json.loads(ferrule("tokens", "-m", LLAMA_3, "--json", *arguments).stdout)


def text_of(tokens, role):
    return "".join(token["text"] for token in tokens if token["role"] == role)


def test_the_articles_example_has_13_structure_tokens_of_20():
    found = report(json.dumps(ARTICLES_EXAMPLE))
    assert (found["structure"], found["value"]) == (13, 7)
    assert text_of(found["tokens"], "value") == "Aarhus AirportAarhus, Denmark"
    shown = ferrule("tokens", "-m", LLAMA_3, json.dumps(ARTICLES_EXAMPLE)).stdout
    assert shown.splitlines()[-1].startswith("13 of 20 tokens are structure (65.0%)")


def test_any_value_has_a_plaintext_form():
    tokens = report("--plaintext", '{"petName": "Rex", "tags": ["old"], "age": null}')["tokens"]
    sentence = "The pet name is Rex. The tags 1 is old. The age is not stated."
    assert "".join(token["text"] for token in tokens) == sentence
    assert text_of(tokens, "value") == " Rex old not stated"


def test_the_share_is_summed_over_records_and_a_stored_sentence_is_used(tmp_path):
    row = {"text": "x", "data": {"city": "city"}, "plaintext": "The city is called city"}
    (tmp_path / "rows.jsonl").write_text((json.dumps(row) + "\n") * 3)
    found = report("--plaintext", tmp_path / "rows.jsonl")
    assert (found["records"], found["structure"], found["value"]) == (3, 12, 3)


def test_what_is_neither_a_file_nor_json_is_refused():
    assert "no such file as rows.jsonl" in refusal(ferrule("tokens", "-m", LLAMA_3, "rows.jsonl"))


def test_an_empty_file_has_no_share(tmp_path):
    (tmp_path / "rows.jsonl").touch()
    assert "holds no records" in refusal(ferrule("tokens", "-m", LLAMA_3, tmp_path / "rows.jsonl"))
