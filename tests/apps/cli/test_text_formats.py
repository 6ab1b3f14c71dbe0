"""`--regex`, `--choice` and `--grammar`."""

import json
import re

import pytest
from command import MODEL, PARTIAL, USAGE, ferrule, refusal


def generate(*arguments):
    return ferrule("generate", "-m", MODEL, *arguments)


def test_each_choice_is_taken_whole():
    result = generate("--choice", "[a, b]", "--choice", "c, d", "Pick one.")
    assert (result.returncode, result.stdout) in [(0, "[a, b]\n"), (0, "c, d\n")]


def test_a_text_keeps_its_white_space():
    assert re.fullmatch(r" \d{4} \n", generate("--regex", r" \d{4} ", "Name a year.").stdout)


def test_a_grammar_in_a_file_is_finished_within_the_budget(tmp_path):
    (tmp_path / "list.gbnf").write_text('root ::= ("- " [a-zA-Z ,]+ ".\\n"){3}')
    result = generate("--grammar", tmp_path / "list.gbnf", "--max-tokens", "16", "Tell a story.")
    assert result.returncode == PARTIAL
    assert re.fullmatch(r"(- [a-zA-Z ,]+\.\n){3}\n", result.stdout)


def test_check_gives_a_shortest_text():
    grammar = 'start: "let" NAME NAME "=" %json {"type": "array"}\nNAME: /[a-z]+/\n%ignore " "'
    assert json.loads(ferrule("check", "--json", "--grammar", grammar).stdout) == {
        "ignored": [],
        "sample": "leta a=[]",
    }


def test_check_lists_what_the_schemas_of_a_grammar_ignore():
    report = ferrule(
        "check", "--grammar", 'start: %json {"type": "string", "format": "zzz"}'
    ).stdout
    assert "#/format" in report
    assert "All of it" not in report


def test_a_posix_class_is_refused_and_not_read_as_its_letters():
    assert "POSIX class" in refusal(ferrule("check", "--regex", "[[:digit:]]{3}"))
    assert ferrule("check", "--regex", r"[[:]\[:digit:]").returncode == 0


def test_a_mistake_is_reported_before_the_model_is_sought(tmp_path):
    (tmp_path / "bad.lark").write_text('start: "a"\n  | other')
    message = refusal(ferrule("generate", "-m", "missing.gguf", "--grammar", tmp_path / "bad.lark"))
    assert message.endswith("bad.lark: the grammar, line 2, column 5: other is not defined")
    assert "missing.lark" in refusal(ferrule("check", "--grammar", "missing.lark"))


@pytest.mark.parametrize(
    "other", [["--schema", "{}"], ["--choice", "a"], ["--decoder", "key_by_key"]]
)
def test_formats_exclude_one_another(other):
    assert "excludes" in refusal(generate("--regex", "a", *other), USAGE)
