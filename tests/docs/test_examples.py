"""Runs the manual's examples as they are written, but for the model, the port and the budget."""

import json
import shlex

import pytest
from command import EXAMPLES, MODEL, PARTIAL
from manual import PAGES, commands, examples, run_shell

from bench.ferrule_server import serve

DOCUMENTED_URL = "http://127.0.0.1:8080"
BRIEF = f"""
ferrule() {{
  case $1 in
    generate) set -- "$@" --max-tokens=40 ;;
    extract) set -- "$@" --limit=1 --max-tokens=90 ;;
  esac
  command ferrule "$@" || [ $? = {PARTIAL} ]
}}
"""


@pytest.fixture(scope="module")
def url():
    """That of the first server on its page."""
    _, _, _, model, *options = shlex.split(commands("docs/guides/server.md", "ferrule serve")[0])
    with serve(model, *options, "--temperature=0") as server:
        yield server.url


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "python")])
def test_the_python_of_a_page_runs_in_order(page, request):
    names = {"__name__": __name__}
    for code in examples(page, "python"):
        # That host needs a process of its own, in which llama_cpp_python_cases.py runs this one.
        if "from llama_cpp import" in code:
            continue
        if DOCUMENTED_URL in code:
            code = code.replace(DOCUMENTED_URL, request.getfixturevalue("url"))
        exec(compile(code, page, "exec"), names)


@pytest.mark.parametrize(
    ("page", "start"),
    [
        ("README.md", "ferrule (check|generate|extract)"),
        ("docs/reference/commands.md", "ferrule (check|generate)"),
        ("docs/guides/grammars.md", "ferrule generate"),
        ("docs/guides/tuning.md", "ferrule tokens -m MODEL '"),
    ],
)
def test_the_commands_of_a_page_answer(page, start, tmp_path):
    (tmp_path / "examples").symlink_to(EXAMPLES)
    for command in commands(page, start):
        assert run_shell(BRIEF + command.replace("-m MODEL", f"-m {MODEL}"), tmp_path).stdout


def test_curl_gets_a_row_from_the_task(url, tmp_path):
    (command,) = commands("docs/guides/server.md", "curl")
    assert DOCUMENTED_URL in command
    row = json.loads(run_shell(command.replace(DOCUMENTED_URL, url), tmp_path).stdout)
    assert (row["id"], list(row["data"])) == ("ad-2", ["item", "price"])


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "json")])
def test_the_json_of_a_page_parses(page):
    for text in examples(page, "json"):
        json.loads(text)
