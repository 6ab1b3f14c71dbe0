import os
import re
import shutil
import subprocess

import pytest
from command import USAGE, ferrule, refusal


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "my schema.json").touch()
    (tmp_path / "tuned").mkdir()
    (tmp_path / "tuned.txt").touch()
    monkeypatch.chdir(tmp_path)


def suggestions(*words):
    result = ferrule("completion", "bash", "--suggest", stdin="\n".join(words) + "\n")
    assert (result.returncode, result.stderr) == (0, "")
    return [line.partition("\t")[0] for line in result.stdout.splitlines()[1:]]


def after_tab_in_bash(line):
    """Types the line and a Tab, then turns the command into one that prints its arguments."""
    start_of_line = "\x01"
    result = subprocess.run(
        ["bash", "--norc", "-i"],
        input=f"source <(ferrule completion bash)\n{line}\t{start_of_line}printf '%s\\n' \n",
        env=os.environ | {"HISTFILE": "", "INPUTRC": os.devnull, "TERM": "dumb"},
        capture_output=True,
        text=True,
        start_new_session=True,
        timeout=60,
        check=True,
    )
    return result.stdout.splitlines()[-1]


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("gen", "generate"),
        ("dataset we", "webnlg"),
        ("extract --no-text --chunk", "--chunk-tokens"),
        ("check --key-order a", "any"),
        ("check --key-order=a", "--key-order=any"),
        ("check --schema my", "my schema.json"),
        ("check --schema=my", "--schema=my schema.json"),
        ("extract -m model a.txt my", "my schema.json"),
        ("train -o tu", "tuned/"),
        ("serve --task name=my", "name=my schema.json"),
        ("generate my", "my"),
        ("generate --seed my", "my"),
    ],
)
def test_bash_completes(typed, completed):
    assert after_tab_in_bash(f"ferrule {typed}") == completed


def test_suggests_exactly_the_options_that_help_lists():
    commands = suggestions("")
    assert {"generate", "serve", "completion"} <= set(commands)
    for command in commands:
        listed = re.findall(r"^  (-[-\w,]+)", ferrule(command, "--help").stdout, re.MULTILINE)
        assert sorted(suggestions(command, "-")) == sorted(",".join(listed).split(","))


def test_completes_the_last_of_a_list_of_choices():
    first, *_ = arms = suggestions("study", "--arms", "")
    assert suggestions("study", "--arms", f"{first},") == [f"{first},{arm}" for arm in arms]


def test_a_value_is_not_taken_for_a_subcommand_or_an_option():
    assert suggestions("generate", "-m", "--schema", "--key-order", "") == ["schema", "any"]
    assert suggestions("nonsense", "--what", "=", "--ver") == ["--version"]


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_prints_a_script_for_the_other_shells(shell):
    script = ferrule("completion", shell).stdout
    assert f"completion {shell} --suggest" in script
    if shutil.which(shell):
        subprocess.run([shell, "-n"], input=script, text=True, check=True)


def test_refuses_an_unknown_shell():
    assert "bash" in refusal(ferrule("completion", "csh"), USAGE)
