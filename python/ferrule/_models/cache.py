"""Notes, in Ferrule's cache, of which downloaded files make a model."""

import contextlib
import hashlib
import json
import os
from pathlib import Path

from ferrule._native import cache_folder


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def remember_choice(snapshot: Path, quant: str, files: list[str]) -> None:
    # A note only saves time, so a read-only cache does without.
    with contextlib.suppress(OSError):
        note = _note(snapshot, quant)
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(json.dumps(files))


def recall_choice(repo: str, quant: str) -> tuple[Path, list[str]] | None:
    """The cached revision's snapshot and the files chosen from it, if they are all still there."""
    from huggingface_hub.constants import HF_HUB_CACHE

    home = Path(HF_HUB_CACHE) / f"models--{repo.replace('/', '--')}"
    with contextlib.suppress(OSError, ValueError):
        snapshot = home / "snapshots" / (home / "refs" / "main").read_text()
        files = json.loads(_note(snapshot, quant).read_text())
        if all((snapshot / file).exists() for file in files):
            return snapshot, files
    return None


def _note(snapshot: Path, quant: str) -> Path:
    # A choice holds only under the rules that made it.
    rules = Path(__file__).with_name("listing.py").read_bytes()
    return cache_folder() / "choices" / digest(os.fsencode(f"{snapshot.resolve()}:{quant}") + rules)
