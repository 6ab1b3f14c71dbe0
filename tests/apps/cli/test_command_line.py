import re

import pytest
from command import USAGE, ferrule, refusal


@pytest.mark.parametrize("command", ["generate", "extract", "check"])
def test_help_shows_an_example_whose_schema_is_good(command):
    result = ferrule(command, "--help")
    assert result.returncode == 0
    example = result.stdout.partition("Example:")[2]
    assert f"ferrule {command} " in example
    assert ferrule("check", "--schema", re.search("--schema '(.*)'", example)[1]).returncode == 0


def test_prints_its_version():
    assert re.fullmatch(r"ferrule \d+\.\d+\.\d+\n", ferrule("--version").stdout)


def test_without_a_command_it_lists_them_and_fails():
    result = ferrule()
    assert (result.returncode, result.stdout) == (USAGE, "")
    assert "extract" in result.stderr


def test_names_an_unknown_command_and_a_missing_option():
    assert "genrate" in refusal(ferrule("genrate"), USAGE)
    assert "--model" in refusal(ferrule("generate", "--schema", "{}"), USAGE)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--max-tokens", "0"),
        ("--max-tokens", "-5"),
        ("--max-tokens", "1.5"),
        ("--temperature", "-1"),
        ("--temperature", "nan"),
        ("--temperature", "0,7"),
        ("--top-p", "0"),
        ("--top-p", "1.1"),
        ("--seed", "-1"),
        ("--threads", "0"),
        ("--key-order", "sorted"),
    ],
)
def test_refuses_a_bad_value_before_it_looks_for_the_model(option, value):
    result = ferrule("generate", "-m", "missing.gguf", "--schema", "{}", option, value)
    assert option in refusal(result, USAGE)
