"""Chooses the files that a model needs, from the names in a folder or a repository."""

import re
from collections.abc import Sequence
from fnmatch import fnmatch

from ferrule._child import RefusalError

PREFERRED_QUANTS = ("Q8_0", "Q6_K", "Q5_K_M", "Q4_K_M", "Q4_0", "F16", "BF16")

SAFETENSORS = "safetensors"

_SHARD = re.compile(r"-\d{5}-of-(\d{5})(?=\.gguf$)")
# Projectors, quantisers' statistics and draft heads, by the names that llama.cpp skips.
_SIDE_FILE = re.compile(r"mmproj|imatrix|(mtp|dflash|eagle3|dspark)-[^/]*$")
# Spelled in any other way, the word may also name a whole model that has such a head.
_PERHAPS_DRAFT_HEAD = re.compile(r"mtp|dflash|eagle3|dspark", re.IGNORECASE)
_SETTINGS = (
    "config.json",
    "generation_config.json",
    "tokenizer*",
    "vocab.*",
    "merges.txt",
    "added_tokens.json",
    "special_tokens_map.json",
    "chat_template.*",
    "*.model",
    "*.tiktoken",
)


def gguf_models(files: Sequence[str]) -> dict[str, list[str]]:
    """Maps the file that llama.cpp opens to all the shards of that model."""
    models: dict[str, list[str]] = {}
    for file in sorted(files):
        if not file.endswith(".gguf") or _SIDE_FILE.search(file):
            continue
        shard = _SHARD.search(file)
        count = int(shard[1]) if shard else 1
        shards = [_SHARD.sub(f"-{i + 1:05}-of-{count:05}", file) for i in range(max(count, 1))]
        models[shards[0]] = shards
    return models


def choose_gguf(models: dict[str, list[str]], quant: str | None) -> list[str]:
    """The shards of the model with this quantisation or file name, or else of the preferred one."""
    if quant in models:
        return models[quant]
    if plain := [file for file in models if not _PERHAPS_DRAFT_HEAD.search(file)]:
        models = {file: models[file] for file in plain}
    for wanted in (quant,) if quant else PREFERRED_QUANTS:
        # Q4_K does not name Q4_K_M, and F16 does not name BF16.
        pattern = re.compile(rf"(?<![a-z0-9]){re.escape(wanted)}(?!\w)", re.IGNORECASE)
        if matches := [file for file in models if pattern.search(file)]:
            return models[min(matches, key=len)]
    if not quant and len(models) == 1:
        return next(iter(models.values()))
    if not models:
        raise RefusalError(f"it has no GGUF files to choose from, so leave out :{quant}")
    problem = f"it has no {quant} file" if quant else "add :QUANT to choose a file"
    raise RefusalError(f"{problem}; it has {', '.join(models)}")


def files_to_convert(files: Sequence[str]) -> list[str]:
    """The files that the converter reads."""
    top = sorted(file for file in files if "/" not in file and not file.endswith(".py"))
    weights = [file for file in top if fnmatch(file, "model*.safetensors*")]
    if not weights and "adapter_config.json" in top:
        raise RefusalError("it is an adapter, so give its base as the model")
    if not weights or "config.json" not in top:
        raise RefusalError("it has neither a GGUF file nor config.json with safetensors weights")
    settings = [file for file in top if any(fnmatch(file, pattern) for pattern in _SETTINGS)]
    return settings + weights


def files_to_train(files: Sequence[str]) -> list[str]:
    if gguf_models(files) and not any(file.endswith(".safetensors") for file in files):
        raise RefusalError("it has only GGUF files, and training needs safetensors weights")
    return files_to_convert(files)
