"""What the runtime asks for."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self


@dataclass(frozen=True)
class Example:
    prompt: list[int]
    answer: list[int]
    is_value: list[bool]
    """For each token of the answer. The others are structure."""
    lead: int
    """How many tokens of the answer close a reasoning section, before the mask applies."""
    schema: int
    document: str = ""
    """What verbatim fields copy from."""

    @property
    def inputs(self) -> list[int]:
        return self.prompt + self.answer[:-1]


@dataclass(frozen=True)
class Settings:
    target: str
    prompt: str
    rank: int
    learning_rate: float
    batch_size: int
    epochs: int
    seed: int
    precision: str
    null_margin: float = 0.0


@dataclass(frozen=True)
class Job:
    work: Path
    name: str
    safetensors: Path
    gguf: Path
    settings: Settings
    processes: int
    threads: int
    checkpoint_every: int
    train: list[Example]
    dev: list[Example]
    schemas: list[dict[str, Any]]
    null_tokens: list[int]

    @classmethod
    def read(cls, work: Path) -> Self:
        job = json.loads((work / "job.json").read_bytes())
        examples = job.pop("examples")
        job |= {name: Path(job[name]) for name in ("safetensors", "gguf")}
        job |= {name: [Example(**each) for each in examples[name]] for name in ("train", "dev")}
        job["settings"] = Settings(**job["settings"])
        return cls(
            work=work, schemas=examples["schemas"], null_tokens=examples["null_tokens"], **job
        )

    @property
    def log_file(self) -> Path:
        return self.work / "log.json"

    @property
    def reference_file(self) -> Path:
        return self.work / "reference.npz"
