import json
import subprocess
import sys
from pathlib import Path

import pytest

FIRST, SECOND = {"price": 12}, {"price": 35}


# Imported after Ferrule, torch puts its OpenMP in the place of the wheel's.
@pytest.mark.parametrize("imports", [[], ["torch"]])
def test_a_forked_child_works_or_raises_at_once(model_file, imports):
    program = Path(__file__).with_name("forking.py")
    printed = subprocess.check_output([sys.executable, program, model_file, *imports])
    assert json.loads(printed) == {
        "generate": FIRST,
        "load": FIRST,
        "start": [FIRST, SECOND],
        "go_on": "these rows were begun before a fork; call extract in the child",
        "fill": [1],
        "parent": [FIRST, SECOND],
    }
