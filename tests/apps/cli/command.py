"""Runs the `ferrule` command that is on PATH."""

import json
import subprocess
from pathlib import Path

import jsonschema

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
EXAMPLES = Path(__file__).parents[3] / "examples"
PERSON = '{age: 1-150, emotion: "happy" | "pensive" | "busy", bio: "[freetext]"}'

FAILURE, USAGE, PARTIAL = 1, 2, 3

# The first run downloads and converts the model.
TIMEOUT = 900


def ferrule(*arguments, stdin="", stdout=subprocess.PIPE):
    return subprocess.run(
        ["ferrule", *arguments],
        input=stdin,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        timeout=TIMEOUT,
        check=False,
    )


def refusal(result, status=FAILURE):
    """The message of a run that must have failed with one line and no data."""
    assert (result.returncode, result.stdout or "") == (status, ""), result.stderr
    (message,) = result.stderr.splitlines()
    assert message.startswith("ferrule: ")
    return message


def report_of(schema, *arguments):
    result = ferrule("check", "--json", "--schema", schema, *arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def json_schema_of(schema):
    return report_of(schema)["schema"]


def validate(value, schema):
    validator = jsonschema.Draft202012Validator
    validator.check_schema(schema)
    validator(schema, format_checker=validator.FORMAT_CHECKER).validate(value)
