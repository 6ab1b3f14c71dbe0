import json
import random
import re
import subprocess

import pytest
from generation import command, failure, generate
from loopback_hub import Hub

from ferrule._models import listing
from ferrule._native import ModelError, resolve_model

QUANTS = {f"tiny.{quant}.gguf": quant.encode() for quant in ("Q4_K", "Q4_K_M", "Q8_0", "BF16")}


@pytest.fixture
def hub(own_caches, monkeypatch):
    server = Hub()
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    yield server
    server.stop()


def test_a_downloaded_model_runs_without_torch_and_then_offline(model_file, hub, hide_torch):
    hub.repos["acme/smol"] = {"smol-Q8_0.gguf": model_file.read_bytes(), "README.md": b"Hello"}
    hide_torch()
    first = generate("acme/smol")
    assert isinstance(json.loads(first.stdout), str)
    assert "Downloading acme/smol" in first.stderr
    # A log gets whole lines, and nothing is redrawn in it.
    assert re.search(r"^100% of [\d.]+[kM]B$", first.stderr, re.MULTILINE)
    assert "|" not in first.stderr
    assert hub.downloads == ["smol-Q8_0.gguf"]

    hub.requests.clear()
    assert generate("acme/smol").stdout == first.stdout
    assert hub.requests == []


def test_a_quant_picks_its_file_and_does_not_become_the_default(hub):
    hub.repos["acme/tiny"] = QUANTS | {"mmproj-Q8_0.gguf": b"projector"}
    assert resolve_model("acme/tiny:q4_k").read_bytes() == b"Q4_K"
    assert resolve_model("acme/tiny").read_bytes() == b"Q8_0"
    assert hub.downloads == ["tiny.Q4_K.gguf", "tiny.Q8_0.gguf"]
    assert "no F16 file; it has tiny.BF16.gguf, tiny.Q4_K.gguf" in failure("acme/tiny:F16")


@pytest.mark.parametrize(
    ("model", "others"),
    [
        ("model-Q4_K_M.gguf", ["mtp-model-Q8_0.gguf", "dflash-model-Q8_0.gguf"]),
        ("model-MXFP4.gguf", ["dspark-model-BF16.gguf", "eagle3-model-Q8_0.gguf"]),
        ("Q8_0/model-Q8_0.gguf", ["model-mtp-Q8_0.gguf"]),
        ("model-UD-Q8_K_XL.gguf", ["model-MTP-BF16.gguf", "MTP/model-Q8_0.gguf"]),
        ("Model-MTP-Q8_0.gguf", ["Model-MTP-Q4_0.gguf", "mtp-Q8_0.gguf"]),
    ],
)
def test_a_draft_head_is_not_taken_for_the_model(model, others):
    assert listing.choose_gguf(listing.gguf_models([*others, model]), None) == [model]


def test_every_shard_is_fetched_with_the_users_token(hub, monkeypatch):
    shards = {f"Q6_K/big-0000{i}-of-00002.gguf": bytes([i]) for i in (1, 2)}
    hub.repos["acme/big"] = shards
    hub.token = "test-token"
    monkeypatch.setenv("HF_TOKEN", hub.token)
    assert resolve_model("acme/big:Q6_K").name == "big-00001-of-00002.gguf"
    assert sorted(hub.downloads) == sorted(shards)


def test_a_killed_command_takes_its_download_along_and_leaves_nothing_corrupt(hub):
    data = random.Random(0).randbytes(24 << 20)
    hub.repos["acme/tiny"] = {"tiny.gguf": data}
    hub.flowing.clear()
    with subprocess.Popen(command("acme/tiny"), stderr=subprocess.DEVNULL) as process:
        has_stalled = hub.stalled.wait(60)
        process.kill()
    assert has_stalled
    assert hub.abandoned.wait(10)
    hub.flowing.set()
    assert resolve_model("acme/tiny").read_bytes() == data


def test_without_torch_safetensors_are_refused_before_they_are_fetched(hub, hide_torch):
    hub.repos["acme/raw"] = {"config.json": b"{}", "model.safetensors": b"weights"}
    hide_torch()
    assert "pip install 'ferrule[train]'" in failure("acme/raw")
    assert hub.downloads == []


@pytest.mark.parametrize("name", ["smol", "models/smol.gguf", "./models/smol", "/no/smol", "a/b/c"])
def test_a_mistyped_path_is_not_sent_to_the_hub(hub, name):
    assert f"cannot find the model {name}: No such file" in failure(name)
    assert hub.requests == []


def test_a_name_that_could_be_either_is_reported_as_neither(hub):
    with pytest.raises(ModelError, match="no such file or folder, and Hugging Face has no such"):
        resolve_model("models/smol")
    hub.stop()
    assert "not a file, a folder or a cached model, and the download" in failure("models/smol")
