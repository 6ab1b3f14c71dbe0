import re
from pathlib import Path

import pytest
from huggingface_hub import snapshot_download


@pytest.fixture(scope="session")
def smollm():
    patterns = ["*config.json", "model.safetensors", "tokenizer.json"]
    return Path(snapshot_download("HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=patterns))


@pytest.fixture(scope="session")
def reasoning_model(smollm, tmp_path_factory):
    """SmolLM2 with its turn markers renamed, so that its usual reply counts as its reasoning."""
    folder = tmp_path_factory.mktemp("reasoning_model")
    (folder / "model.safetensors").symlink_to(smollm / "model.safetensors")
    for name in ("config", "generation_config", "tokenizer", "tokenizer_config"):
        text = (smollm / f"{name}.json").read_text()
        text = text.replace('"eos_token_id": 2', '"eos_token_id": 0')
        text = text.replace("<|im_start|>", "<think>").replace("<|im_end|>", "</think>")
        # As in real reasoning models, the markers are text that the parser can see.
        text = re.sub(r'(think>",[^{}]*"special": )true', r"\1false", text)
        text = re.sub(r'"additional_special_tokens": \[[^]]*\],', "", text)
        text = re.sub(r'_token": "</?think>"', '_token": "<|endoftext|>"', text)
        (folder / f"{name}.json").write_text(text)
    return folder
