"""For an environment with ferrule-engine, and without the rest of Ferrule."""

import os
import re
import subprocess
import sys
from array import array
from importlib.metadata import distribution
from pathlib import Path

import pytest
from pydantic import BaseModel

import ferrule

ON_EVERY_LINUX = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so")
ENGINE = distribution("ferrule-engine")
SITE = Path(ENGINE.locate_file("")).resolve()


def test_the_example_in_the_readme_prints_what_it_says(capsys):
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", readme, re.DOTALL)[1]
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print.*  # (.*)", example)


def test_a_type_masks_logits():
    class Answer(BaseModel):
        yes: bool

    vocab = ferrule.Vocabulary([b"[", b'{"yes":true}', b""], [2])
    mask, logits = array("i", [0]), array("f", [3, 2, 1])
    ferrule.Constraint.json_schema(Answer, vocab).matcher().fill_mask(mask)
    ferrule.apply_mask(logits, mask)
    assert list(logits) == [float("-inf"), 2, float("-inf")]


def test_a_refused_schema_raises_the_public_error():
    with pytest.raises(ferrule.SchemaError):
        ferrule.Constraint.json_schema({"type": 1}, ferrule.Vocabulary([b"1", b""], [1]))


@pytest.mark.parametrize(
    "code",
    ["ferrule.Model", "from ferrule import Model", "ferrule.Vocabulary.from_model('model.gguf')"],
)
def test_the_rest_of_ferrule_says_what_to_install(code):
    with pytest.raises(ImportError, match=r"only ferrule-engine is installed.*pip install \."):
        exec(code, {"ferrule": ferrule})


def test_every_exported_name_is_there():
    exec("from ferrule import *", {})


def test_the_plug_ins_load():
    loaded = {point.group: point.load().__module__ for point in ENGINE.entry_points}
    assert loaded == {
        "sglang.srt.plugins": "ferrule.sglang",
        "vllm.general_plugins": "ferrule.vllm",
    }


def test_it_imports_where_no_pth_file_is_read():
    program = "import ferrule.vllm; from ferrule import Matcher"
    environment = {**os.environ, "PYTHONPATH": str(SITE)}
    subprocess.run([sys.executable, "-S", "-c", program], env=environment, check=True)


def test_it_owns_no_file_in_the_folder_of_the_whole_distribution():
    assert [file for file in ENGINE.files if file.parts[0] == "ferrule"] == []


@pytest.mark.skipif(sys.platform != "linux", reason="it asks ldd")
def test_it_needs_no_library_from_outside_that_a_linux_may_lack():
    report = subprocess.check_output(["ldd", ferrule._native.__file__], text=True)
    for name, path in re.findall(r"(\S+) => (\S+)", report):
        assert ON_EVERY_LINUX.match(name) or Path(path).resolve().is_relative_to(SITE), name


def test_it_carries_each_licence_that_its_notice_names():
    carried = {file.name: file for file in ENGINE.files}
    named = set(re.findall(r"[\w.-]+\.txt", carried["NOTICE"].read_text()))
    assert "nanobind.txt" in named
    assert named <= carried.keys()
