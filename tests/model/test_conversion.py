import json

import pytest
from generation import failure, generate
from tiny_model import write_tiny_model

from ferrule._native import resolve_model


@pytest.fixture
def folder(model_folder, own_caches, tmp_path):
    return write_tiny_model(tmp_path / "tiny", model_folder)


def test_a_folder_is_converted_once_and_again_when_it_changes(folder, tmp_path, hide_torch):
    first = generate(folder)
    assert isinstance(json.loads(first.stdout), str)
    assert "Converting tiny" in first.stderr
    [converted] = (tmp_path / "cache").rglob("*.q8_0.gguf")

    hide_torch()
    (folder / "notes.md").write_text("Not part of the model")
    assert resolve_model(folder) == converted
    (folder / "model.safetensors").touch()
    assert "ferrule[train]" in failure(folder)


def test_a_failed_conversion_says_why_and_caches_nothing(folder, tmp_path):
    weights = folder / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:100_000])
    result = generate(folder)
    assert result.returncode > 0
    assert f"{folder}: llama.cpp's converter failed: " in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
    assert [path.name for path in (tmp_path / "cache").glob("models/*/*")] == ["lock"]


def test_a_folder_with_one_gguf_stands_for_it(tmp_path):
    (tmp_path / "model.gguf").touch()
    assert resolve_model(tmp_path) == tmp_path / "model.gguf"


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ([], "neither a GGUF file nor config.json"),
        (["a.gguf", "b.gguf"], "name one: a.gguf, b.gguf"),
        (["adapter_config.json", "adapter_model.safetensors"], "it is an adapter"),
    ],
)
def test_a_folder_that_is_not_one_model_is_refused(tmp_path, files, words):
    for name in files:
        (tmp_path / name).touch()
    assert words in failure(tmp_path)
