import json
import subprocess
import sys
from pathlib import Path

FIRST, SECOND = {"price": 12}, {"price": 35}


def test_a_forked_child_works_or_raises_at_once(model_file):
    program = Path(__file__).with_name("forking.py")
    assert json.loads(subprocess.check_output([sys.executable, program, model_file])) == {
        "generate": FIRST,
        "load": FIRST,
        "start": [FIRST, SECOND],
        "go_on": "these rows were begun before a fork; call extract in the child",
        "fill": [1],
        "parent": [FIRST, SECOND],
    }
