"""The manual's pages and their fenced examples."""

import re
import subprocess
from pathlib import Path

from command import MODEL, TIMEOUT

ROOT = Path(__file__).parents[2]
PAGES = [
    "README.md",
    "CONTRIBUTING.md",
    *sorted(str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md")),
]
DOCUMENTED_MODEL = re.compile(r"HuggingFaceTB/SmolLM2-360M-Instruct|ibm-granite/granite-4\.0-350m")
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def examples(page, language):
    """With the tests' small model in place of the page's."""
    text = DOCUMENTED_MODEL.sub(MODEL, (ROOT / page).read_text())
    return [code for label, code in FENCE.findall(text) if label == language]


def commands(page, start):
    """The shell commands that begin with a match of that pattern."""
    lines = "".join(examples(page, "sh")).replace("\\\n", "").splitlines()
    found = [line for line in lines if re.match(start, line)]
    assert found, f"{page} has no command like {start}"
    return found


def run_shell(script, folder):
    result = subprocess.run(
        ["bash", "-ec", script], cwd=folder, capture_output=True, text=True, timeout=TIMEOUT
    )
    assert result.returncode == 0, result.stderr
    return result
