"""Runs the installed command on a model."""

import subprocess


def command(model, *options):
    schema = '{"type": "string", "maxLength": 30}'
    return ["ferrule", "generate", "-m", str(model), "--schema", schema, *map(str, options), "Hi"]


def generate(model, *options):
    return subprocess.run(command(model, *options), capture_output=True, text=True, timeout=300)


def failure(model, *options):
    """The one line with which the command refuses this model."""
    result = generate(model, *options)
    assert result.returncode > 0
    assert result.stdout == ""
    [line] = result.stderr.splitlines()
    return line
