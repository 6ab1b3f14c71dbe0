import json
import os
from pathlib import Path

import gguf
import numpy as np
import pytest
from command import ferrule
from generation import failure, generate

from bench.ferrule_server import CHAT, serve


def write_adapter(path, scale, width=576, add_notes=None):
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_type("adapter")
    writer.add_string("adapter.type", "lora")
    writer.add_float32("adapter.lora.alpha", 4)
    if add_notes:
        add_notes(writer)
    random = np.random.default_rng(0)
    for name, shape in (("lora_a", (4, width)), ("lora_b", (width, 4))):
        tensor = random.standard_normal(shape, dtype=np.float32) * scale
        writer.add_tensor(f"blk.5.attn_output.weight.{name}", tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        pytest.param(lambda data: b"", "not a GGUF file", id="empty"),
        pytest.param(lambda data: b"<html>Not found</html>", "not a GGUF file", id="web page"),
        pytest.param(lambda data: data[:1000], "header is damaged or cut short", id="cut header"),
        pytest.param(lambda data: data[:5_000_000], "cut short, at 5000000 of", id="cut weights"),
        pytest.param(lambda data: data[:8] + b"\xff" * 99, "header is damaged", id="huge counts"),
        pytest.param(lambda data: data.replace(b"llama", b"llamb", 1), "llamb", id="architecture"),
        pytest.param(
            lambda data: data.replace(b"<issue_start>", b"<|endoftext|>", 1),
            "token_to_id",
            id="repeated token, on which llama.cpp asserts",
        ),
        pytest.param(
            lambda data: data.replace(b"{% endfor %}", b"{% endfur %}", 1),
            "chat template",
            id="template",
        ),
    ],
)
def test_a_damaged_model_gets_one_message(model_file, tmp_path, damage, words):
    file = tmp_path / "damaged.gguf"
    file.write_bytes(damage(model_file.read_bytes()))
    message = failure(file)
    file.unlink()
    assert str(file) in message
    assert words in message


def test_weights_that_are_not_numbers_give_no_answer(model_file, tmp_path):
    file = tmp_path / "damaged.gguf"
    file.write_bytes(model_file.read_bytes()[:-1_000_000] + b"\xff" * 1_000_000)
    assert "weights are probably damaged" in failure(file)


def test_a_vocabulary_alone_is_not_a_model():
    file = Path(os.environ["FERRULE_LLAMA_SOURCE"]) / "models/ggml-vocab-llama-spm.gguf"
    assert "holds no weights" in failure(file)


def test_an_adapter_changes_the_answer_unless_it_is_zero(model_file, tmp_path):
    plain = generate(model_file).stdout
    zero = write_adapter(tmp_path / "adapter.gguf", scale=0)
    assert generate(model_file, "--adapter", zero).stdout == plain
    write_adapter(zero, scale=1)
    assert json.loads(generate(model_file, "--adapter", tmp_path).stdout) != json.loads(plain)


def test_a_model_and_an_adapter_are_not_taken_for_each_other(model_file, tmp_path):
    adapter = write_adapter(tmp_path / "adapter.gguf", scale=1)
    assert "it is a LoRA adapter; give it with --adapter" in failure(adapter)
    assert "it is not a LoRA adapter" in failure(model_file, "--adapter", model_file)


def test_an_adapter_that_does_not_fit_is_refused(model_file, tmp_path):
    adapter = write_adapter(tmp_path / "adapter.gguf", scale=1, width=64)
    assert "wrong base model" in failure(model_file, "--adapter", adapter)
    write_adapter(adapter, scale=1)
    os.truncate(adapter, 2000)
    assert "cut short" in failure(model_file, "--adapter", adapter)


def notes_in_format(version):
    """The metadata of format 1, which every later release must read."""

    def add(writer):
        writer.add_uint32("ferrule.format_version", version)
        writer.add_string("ferrule.base.name", "a/base")
        writer.add_array("ferrule.base.tensors", ["absent.weight"])
        writer.add_array("ferrule.base.values", [0.5] * 64)
        writer.add_string("ferrule.prompt", "template")
        if version > 1:
            writer.add_string("ferrule.prompt.instructions", "Count.")
        writer.add_string("ferrule.schema", '{"$ref": "seven.json"}')
        writer.add_string("ferrule.schema.key_order", "schema")
        writer.add_string("ferrule.schema.dialect", "2020-12")
        writer.add_array("ferrule.schema.referenced", ["seven.json", '{"const": 7}'])

    return add


def test_an_adapter_of_the_first_format_opens_and_one_of_a_later_is_refused(model_file, tmp_path):
    adapter = write_adapter(tmp_path / "adapter.gguf", scale=0, add_notes=notes_in_format(1))
    assert ferrule("generate", "-m", model_file, "--adapter", adapter).stdout == "7\n"
    write_adapter(adapter, scale=0, add_notes=notes_in_format(4))
    assert "a later release" in failure(model_file, "--adapter", adapter)


def test_an_adapter_gets_a_start_token_only_if_it_was_trained_with_one(model_file, tmp_path):
    file = tmp_path / "model.gguf"
    file.write_bytes(model_file.read_bytes())
    fields = gguf.GGUFReader(file, "r+").fields
    fields["tokenizer.ggml.add_bos_token"].parts[-1][0] = True
    fields["tokenizer.ggml.bos_token_id"].parts[-1][0] = 0  # One that the template does not write.
    adapters = [
        f"--adapter=v{n}={write_adapter(tmp_path / f'{n}.gguf', 0, add_notes=notes_in_format(n))}"
        for n in (2, 3)
    ]
    messages = [{"role": "user", "content": "Seven."}]
    with serve(file, *adapters) as server:
        replies = [server.call(CHAT, {"model": m, "messages": messages})[1] for m in ("v2", "v3")]
    old, new = (reply["usage"]["prompt_tokens"] for reply in replies)
    assert new == old + 1
