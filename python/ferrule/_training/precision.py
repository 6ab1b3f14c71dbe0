"""Picks the precision that this hardware runs fast."""

import time
from collections.abc import Callable

import torch

from ferrule._child import RefusalError
from ferrule._training import quantised

DTYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "q8": torch.float32}

# Below this gain, fp32's accuracy is worth more.
_WORTHWHILE_SPEEDUP = 1.3
_ROWS, _COLUMNS = 1024, 512


def fastest(device: torch.device) -> str:
    if device.type == "cuda":
        return "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp32"
    # A CPU's flags do not tell: a virtual machine may list units that it cannot use.
    seconds = {"fp32": _seconds_in(torch.float32) / _WORTHWHILE_SPEEDUP}
    seconds["bf16"] = _seconds_in(torch.bfloat16)
    if quantised.takes(_ROWS, _COLUMNS):
        inputs, weights = torch.ones(256, _COLUMNS), torch.ones(_ROWS, _COLUMNS)
        there, back = quantised.Matrix(weights), quantised.Matrix(weights.T)
        seconds["q8"] = _best_time(lambda: back(there(inputs)))
    return min(seconds, key=lambda name: seconds[name])


def require(name: str, device: torch.device) -> None:
    if name == "q8" and (device.type != "cpu" or not quantised.takes(_ROWS, _COLUMNS)):
        raise RefusalError("--precision q8 is for training on a CPU with AVX2")


def _seconds_in(dtype: torch.dtype) -> float:
    """For a layer's product and for its gradient's."""
    inputs, weights = torch.ones(256, _COLUMNS).to(dtype), torch.ones(_ROWS, _COLUMNS).to(dtype)
    return _best_time(lambda: inputs @ weights.T @ weights)


def _best_time(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)
