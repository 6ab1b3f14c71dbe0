"""Checks that llama.cpp, which will run the adapter, computes what PEFT trained.

The two never agree exactly, since the deployed base is quantised. How far they differ without the
adapter measures that noise, whatever the model and its precision. A rightly applied adapter adds
little to it. One that is dropped or misapplied adds the part of its effect that was lost.

Under coarse quantisation, the noise can hide even a dropped adapter. So the change that it makes in
llama.cpp is also projected on the change in PEFT, along which noise mostly cancels.
"""

import contextlib
import gc
import io
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from ferrule import _native
from ferrule._child import RefusalError
from ferrule._models import conversion
from ferrule._training import learner
from ferrule._training.job import Job

_MOST_TOKENS = 256
_POSITIONS = 32
_LIKELIEST = 256
_TOLERATED_NOISE = 2
_LEAST_APPLIED = 0.3


def try_untrained(job: Job) -> None:
    """Refuses a model whose adapters cannot be converted or loaded, before any time is spent."""
    with tempfile.TemporaryDirectory(dir=job.work) as name:
        folder = Path(name)
        learner.save_untrained(job, folder)
        try:
            _convert_and_run(job, folder, job.train[0].inputs[:1], 1)
        except RefusalError as error:
            raise RefusalError(f"an adapter for {job.name} could not be used: {error}") from error


def save_reference(job: Job, trained: learner.Learner) -> None:
    """PEFT's logits, so that the comparison need not share the GPU with it."""
    tokens, count = _probe(job)
    tuned = trained.last_logits(tokens, count).topk(_LIKELIEST)
    with trained.model.disable_adapter():
        untuned = trained.last_logits(tokens, count).gather(1, tuned.indices)
    reference = {"ids": tuned.indices, "tuned": tuned.values, "untuned": untuned}
    np.savez(job.reference_file, **{key: each.cpu().numpy() for key, each in reference.items()})


def convert_and_compare(job: Job) -> dict[str, Any]:
    """Leaves the adapter's GGUF in the work folder, and says how it agrees with PEFT."""
    gc.collect()
    torch.cuda.empty_cache()
    tokens, count = _probe(job)
    try:
        tuned = _convert_and_run(job, job.work, tokens, count)
    except RefusalError as error:
        raise RefusalError(f"{error}. The training is kept in {job.work}") from error
    untuned = _native.last_logits(job.gguf, tokens, count, threads=job.threads)
    with np.load(job.reference_file) as peft:
        return compare(peft, tuned, untuned)


def compare(peft: Any, tuned: NDArray[np.float32], untuned: NDArray[np.float32]) -> dict[str, Any]:
    """`error` is between the two runtimes with the adapter, and `noise` without."""
    tuned, untuned = (np.take_along_axis(each, peft["ids"], 1) for each in (tuned, untuned))
    error, noise = _spread(tuned - peft["tuned"]), _spread(untuned - peft["untuned"])
    wanted = _centred(peft["tuned"] - peft["untuned"])
    effect = _spread(wanted)
    applied = _finite((_centred(tuned - untuned) * wanted).sum() / max((wanted**2).sum(), 1e-12))
    agrees = error <= _TOLERATED_NOISE * noise and (effect <= noise or applied >= _LEAST_APPLIED)
    return {"agrees": agrees, "error": error, "noise": noise, "effect": effect, "applied": applied}


def _probe(job: Job) -> tuple[list[int], int]:
    """Tokens on which the adapter has learnt, and how many of the last to compare."""
    tokens = min((example.inputs for example in job.train), key=len)[:_MOST_TOKENS]
    return tokens, min(len(tokens), _POSITIONS)


def _centred(logits: NDArray[np.float32]) -> Any:
    """A shift of a whole row changes no probability."""
    return logits - logits.mean(axis=1, keepdims=True)


def _spread(differences: NDArray[np.float32]) -> float:
    """Of the median row, since a near tie between experts may upset a few."""
    return _finite(np.median(differences.std(axis=1)))


def _finite(value: Any) -> float:
    """JSON has no NaN, so it becomes a distance that nothing tolerates."""
    return float(np.nan_to_num(value, nan=1e9))


def _convert_and_run(job: Job, folder: Path, tokens: list[int], count: int) -> NDArray[np.float32]:
    adapter = folder / "converted.gguf"
    # Its progress bar would be taken for the training's.
    with contextlib.redirect_stderr(io.StringIO()):
        conversion.convert_adapter(folder, job.safetensors, adapter)
    try:
        return _native.last_logits(job.gguf, tokens, count, adapter, job.threads)
    except _native.ModelError as error:
        raise RefusalError(str(error)) from error
