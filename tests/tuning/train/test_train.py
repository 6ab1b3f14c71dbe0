import json
import logging
import subprocess
import sys
import time

import gguf
import numpy as np
import pytest
import torch
from command import MODEL, ferrule, refusal
from corpus import snapshot
from peft import PeftModel
from safetensors.numpy import load_file
from tiny_model import write_tiny_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from bench.ferrule_server import CHAT, serve
from ferrule import _native
from ferrule._child import RefusalError
from ferrule._models import conversion
from ferrule._training import deployment
from ferrule._training.job import Example, Job, Settings

SCHEMA = "{item: string, price: integer?}"
INSTRUCTION = (
    "Extract facts from the text below, as JSON in this form. Use null for a nullable field that "
    'the text does not state.\n{"item": "", "price": null}\n\nText:\n'
)
LISTINGS = [("kettle", 12), ("lamp", None), ("oak desk", 80), ("rug", 35), ("sofa", None)]


def text_of(item, price):
    return f"Selling my {item}" + (f" for {price} pounds." if price else ". Make an offer.")


@pytest.fixture(scope="module")
def labels(tmp_path_factory):
    file = tmp_path_factory.mktemp("labels") / "labels.jsonl"
    # Not in the schema's order.
    rows = [{"text": text_of(i, p), "data": {"price": p, "item": i.upper()}} for i, p in LISTINGS]
    file.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return file


def train_arguments(model, labels, folder, *options):
    return ["train", "-m", model, "--schema", SCHEMA, labels, "-o", folder, *options]


def train(*arguments):
    result = ferrule(*train_arguments(*arguments))
    assert result.returncode == 0, result.stderr
    return result


@pytest.fixture(scope="module")
def adapter(labels, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapter")
    options = ["--batch-size=5", "--epochs=6", "--learning-rate=0.002", "--precision=fp32"]
    train(MODEL, labels, folder, "--dev", labels, *options)
    return folder


@pytest.fixture(scope="module")
def peft_model(adapter, model_folder):
    base = AutoModelForCausalLM.from_pretrained(model_folder, dtype=torch.float32)
    return PeftModel.from_pretrained(base, adapter).requires_grad_(False)


def tokens_of(model_folder, item, price):
    """A prompt and an answer, by transformers alone."""
    tokenizer = AutoTokenizer.from_pretrained(model_folder)
    messages = [{"role": "user", "content": INSTRUCTION + text_of(item, price)}]
    prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
    answer = json.dumps({"item": item.upper(), "price": price}) + "<|im_end|>"
    return prompt, tokenizer.encode(answer)


def test_the_gguf_adapter_gives_pefts_logits(adapter, peft_model, model_file, model_folder):
    prompt, answer = tokens_of(model_folder, "red bicycle", 90)
    for tokens in (prompt + answer[:4], prompt + answer[:-2]):
        expected = peft_model(torch.tensor([tokens])).logits[0, -1].numpy()
        tuned = _native.last_logits(model_file, tokens, 1, adapter / "adapter.gguf")
        untuned = _native.last_logits(model_file, tokens, 1)
        # What is left is the base's rounding to 8 bits.
        assert np.std(tuned - expected) < 0.1 * np.std(expected)
        assert np.std(tuned - expected) < 0.15 * np.std(untuned - expected)


def test_a_served_adapter_gets_the_schema_and_prompt_that_it_knows(
    adapter, model_file, model_folder
):
    text = text_of("kettle", 12)
    with serve(model_file, "--adapter", f"shop={adapter}", "--task", "shop") as server:
        reply = server.call(
            CHAT, {"model": "shop", "messages": [{"role": "user", "content": text}]}
        )[1]
        row = server.call("/tasks/shop", {"text": text})[1]
    assert (
        json.loads(reply["choices"][0]["message"]["content"])
        == row["data"]
        == {"item": "KETTLE", "price": 12}
    )
    assert reply["usage"]["prompt_tokens"] == len(tokens_of(model_folder, "kettle", 12)[0])


def test_the_logged_loss_is_that_of_the_answer_alone(adapter, peft_model, model_folder):
    log = json.loads((adapter / "training.json").read_text())
    assert log["format_version"] == 1
    assert log["steps"][-1]["value_loss"] < log["steps"][0]["value_loss"] / 2
    for listing, logged in zip(LISTINGS, log["evaluations"][-1]["records"], strict=True):
        prompt, answer = tokens_of(model_folder, *listing)
        targets = torch.tensor([[-100] * len(prompt) + answer])
        loss = peft_model(torch.tensor([prompt + answer]), labels=targets).loss.item()
        assert sum(logged["tokens"]) == len(answer)
        assert sum(logged["losses"]) / len(answer) == pytest.approx(loss, abs=1e-4)


def test_null_is_handicapped_while_training(adapter, peft_model, model_folder):
    (null,) = AutoTokenizer.from_pretrained(model_folder).encode(" null")
    losses = []
    for listing in LISTINGS:
        prompt, answer = tokens_of(model_folder, *listing)
        with peft_model.disable_adapter(), torch.no_grad():
            logits = peft_model(torch.tensor([prompt + answer])).logits[0, len(prompt) - 1 : -1]
        logits[:, null] -= 2
        losses.append(
            torch.nn.functional.cross_entropy(logits, torch.tensor(answer), reduction="none")
        )
    first_step = json.loads((adapter / "training.json").read_text())["steps"][0]
    # Switching the adapter on again made its weights trainable.
    peft_model.requires_grad_(False)
    assert first_step["loss"] == pytest.approx(torch.cat(losses).mean().item(), abs=1e-3)


def test_extract_takes_the_prompt_and_the_schema_from_the_adapter(adapter):
    result = ferrule("extract", "-m", MODEL, "--adapter", adapter, "-", stdin=text_of("rug", 35))
    assert json.loads(result.stdout)["data"] == {"item": "RUG", "price": 35}


def test_an_adapter_is_refused_on_another_base_of_the_same_shape(adapter, model_file, tmp_path):
    other = tmp_path / "other.gguf"
    other.write_bytes(model_file.read_bytes())
    tensors = {tensor.name: tensor for tensor in gguf.GGUFReader(other, "r+").tensors}
    tensors["blk.7.ffn_up.weight"].data[:] = tensors["blk.8.ffn_up.weight"].data
    message = refusal(ferrule("generate", "-m", other, "--adapter", adapter))
    assert f"was trained on another base model: {MODEL}" in message


def test_an_adapter_is_taken_on_another_quantisation_of_its_base(adapter, model_file, tmp_path):
    source = gguf.GGUFReader(model_file)
    writer = gguf.GGUFWriter(tmp_path / "q4.gguf", "llama")
    for name, field in source.fields.items():
        if not name.startswith("GGUF.") and name != "general.architecture":
            writer.add_key_value(name, field.contents(), field.types[0], field.types[-1])
    for tensor in source.tensors:
        kind, data = tensor.tensor_type, tensor.data
        if "attn_q" in tensor.name:
            kind = gguf.GGMLQuantizationType.Q4_0
            data = gguf.quantize(gguf.dequantize(data, tensor.tensor_type), kind)
        writer.add_tensor(tensor.name, data, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    result = ferrule(
        "generate", "-m", tmp_path / "q4.gguf", "--adapter", adapter, text_of("rug", 35)
    )
    assert json.loads(result.stdout)["price"] == 35


def test_another_adapter_is_not_replaced_unasked(adapter, labels):
    before = snapshot(adapter)
    assert "add --overwrite" in refusal(ferrule(*train_arguments(MODEL, labels, adapter)))
    assert snapshot(adapter) == before


def test_a_gguf_is_refused_by_name(labels, model_file, tmp_path):
    (tmp_path / "model.gguf").symlink_to(model_file)
    for model in (model_file, tmp_path):
        assert "needs safetensors" in refusal(
            ferrule(*train_arguments(model, labels, tmp_path / "out"))
        )
    assert not (tmp_path / "out").exists()


def test_a_bad_label_is_named_before_any_model_is_sought(labels, tmp_path):
    bad = tmp_path / "bad.jsonl"
    bad.write_text(labels.read_text().replace('"price": 80', '"price": "80"'))
    message = refusal(ferrule(*train_arguments("no/model", bad, tmp_path / "out")))
    assert message.endswith('bad.jsonl, line 3: the label breaks the schema: /price cannot be "80"')


TINY_RUN = ["--target=constraint-aware", "--epochs=12", "--batch-size=4", "--precision=fp32"]


@pytest.fixture(scope="module")
def tiny(model_folder, labels, tmp_path_factory):
    """A Granite with no chat template, and the adapter from one undisturbed process."""
    home = tmp_path_factory.mktemp("tiny")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FERRULE_CACHE", str(home / "cache"))
        base = write_tiny_model(home / "base", model_folder, has_template=False, is_granite=True)
        train(base, labels, home / "adapter", *TINY_RUN)
        yield base, home / "adapter"


def assert_same_weights(first, second):
    expected, actual = (load_file(each / "adapter_model.safetensors") for each in (first, second))
    assert all(np.abs(weights).max() > 1e-3 for weights in expected.values())
    for name, weights in expected.items():
        np.testing.assert_allclose(actual[name], weights, atol=1e-4)


def test_constraint_aware_loss_is_not_spent_on_forced_tokens(tiny):
    first = json.loads((tiny[1] / "training.json").read_text())["steps"][0]
    # A random model's loss on any token is about the log of the number that it may choose from.
    assert first["structure_loss"] < 4 < first["value_loss"]


@pytest.fixture
def converter_here(monkeypatch):
    """llama.cpp's scripts take the process for their own."""
    monkeypatch.setattr(sys, "argv", [])
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(logging, "basicConfig", lambda **options: None)


def test_a_granite_adapter_runs_as_trained_and_so_does_one_with_the_converters_fault(
    tiny, converter_here, tmp_path
):
    base, folder = tiny
    tokens, model = list(range(100, 120)), _native.resolve_model(base)
    peft = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(base).float(), folder)
    expected = peft(torch.tensor([tokens])).logits[0].detach().numpy()
    tuned = _native.last_logits(model, tokens, 20, folder / "adapter.gguf")
    assert np.std(tuned - expected) < 0.3 * np.std(
        _native.last_logits(model, tokens, 20) - expected
    )

    faulty = tmp_path / "faulty.gguf"
    options = [f"--outfile={faulty}", f"--base={base}"]
    conversion._run_converter("convert_lora_to_gguf.py", folder, options)
    assert gguf.GGUFReader(faulty).fields["general.architecture"].contents() == "granitehybrid"
    np.testing.assert_array_equal(_native.last_logits(model, tokens, 20, faulty), tuned)


def test_an_adapter_that_could_not_be_loaded_is_refused_before_training(
    tiny, converter_here, model_file, tmp_path
):
    example = Example([1], [2], [False], 0, 0)
    settings = Settings("json", "template", 4, 0.1, 1, 1, 0, "fp32")
    job = Job(tmp_path, "a/base", tiny[0], model_file, settings, 1, 1, 1, [example], [], [], [])
    with pytest.raises(RefusalError, match=r"for a/base could not be used: .* arch mismatch"):
        deployment.try_untrained(job)


def test_a_misapplied_adapter_is_reported_and_its_training_is_kept(tiny, labels, tmp_path):
    base = tiny[0]
    model = _native.resolve_model(base)
    whole = model.read_bytes()
    # The same function in another layout, as where a base's conversion differs from its adapter's.
    tensors = {tensor.name: tensor.data for tensor in gguf.GGUFReader(model, "r+").tensors}
    for name in ("blk.0.attn_q.weight", "blk.0.attn_k.weight"):
        tensors[name].reshape(-1, 34)[:, 1] ^= 0x80  # The sign of each block's scale.
    options = ["--epochs=1", "--learning-rate=0.01", "--precision=fp32"]
    try:
        result = ferrule(*train_arguments(base, labels, tmp_path, *options))
    finally:
        model.write_bytes(whole)
    (work,) = tmp_path.glob("checkpoint-*")
    assert result.returncode != 0
    assert "does not run this adapter as it was trained" in result.stderr
    assert f"--adapter {work}/adapter.gguf" in result.stderr
    assert not (tmp_path / "adapter.gguf").exists()
    kept = {file.name for file in work.iterdir()}
    assert kept >= {"adapter.gguf", "adapter_model.safetensors", "checkpoint.pt"}


@pytest.mark.parametrize(
    ("noise", "effect", "applied", "stray", "agrees"),
    [
        pytest.param(0.2, 3, 1, 0, True, id="eight bits"),
        pytest.param(0.2, 3, 1, 1, False, id="misapplied"),
        pytest.param(2, 3, 1, 0, True, id="four bits"),
        pytest.param(2, 3, 0, 0, False, id="dropped at four bits"),
        pytest.param(0.2, 0, 1, 0, True, id="nothing learnt"),
        pytest.param(0.2, 3, np.nan, 0, False, id="not numbers"),
    ],
)
def test_a_fault_is_told_from_quantisation(noise, effect, applied, stray, agrees):
    base, change, other, first, second = np.random.default_rng(0).standard_normal((5, 8, 64))
    peft = {"ids": np.indices(base.shape)[1], "untuned": base, "tuned": base + effect * change}
    tuned = base + applied * effect * change + stray * other + noise * first
    assert deployment.compare(peft, tuned, base + noise * second)["agrees"] is agrees


def test_two_processes_killed_and_resumed_learn_what_one_does(tiny, labels, tmp_path):
    base, undisturbed = tiny
    options = [*TINY_RUN, "--processes=2", "--checkpoint-every=1"]
    command = ["ferrule", *train_arguments(base, labels, tmp_path, *options)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as run:
        while run.poll() is None and not list(tmp_path.glob("*/checkpoint.pt")):
            time.sleep(0.01)
        run.kill()
    deadline = time.monotonic() + 30
    living = ["pgrep", "--session", str(run.pid), "--runstates", "D,R,S"]
    while subprocess.run(living, stdout=subprocess.DEVNULL, check=False).returncode == 0:
        assert time.monotonic() < deadline, "a child outlived the command"
        time.sleep(0.05)

    assert "Resuming at step" in train(base, labels, tmp_path, *options).stderr
    assert json.loads((tmp_path / "training.json").read_text())["hardware"]["processes"] == 2
    assert_same_weights(undisturbed, tmp_path)
    assert not list(tmp_path.glob("checkpoint*"))
