"""Times one engine on a list of cases. Run it in a new process, so that caches start empty."""

import gc
import multiprocessing
import operator
from array import array
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from time import perf_counter_ns

import numpy as np

from bench.cases import read_cases
from bench.engines import ENGINES, Engine, Mask, Outlines, Output, Settings
from bench.tokenizers import load_tokenizer


@dataclass(frozen=True)
class Job:
    engine: str
    cases: Path
    every: int
    model: str | None
    settings: Settings
    only: int | None = None
    """The index of the one case to take."""


@dataclass
class CaseTimes:
    """In nanoseconds. A step is one mask and one accept."""

    first_mask: int
    steps: "array[int]"


@dataclass
class Times:
    vocabulary: int = 0
    added_memory: int = 0
    passed: dict[str, CaseTimes] = field(default_factory=dict)
    accepted_invalid: int = 0
    """The schemas under which it allowed an invalid text."""
    gave_up: int = 0
    """The schemas that ended its process."""


Outcome = tuple[CaseTimes | None, bool]
"""The times if the engine passes, and whether it allowed an invalid text."""


def resident_bytes(kind: str) -> int:
    lines = Path("/proc/self/status").read_text().splitlines()
    return 1024 * int(next(line for line in lines if line.startswith(kind)).split()[1])


def replay(output: Output, tokens: list[int], mask: Mask, steps: "array[int]") -> bool:
    """Whether the whole text is allowed. The refused token, if any, is not a step."""
    fill_mask, accept, words = output.fill_mask, output.accept, mask.data
    for token in tokens:
        start = perf_counter_ns()
        fill_mask()
        if not words[token >> 5] >> (token & 31) & 1:
            return False
        accept(token)
        steps.append(perf_counter_ns() - start)
    return output.can_stop()


def time_case(
    engine: Engine, schema: object, texts: list[tuple[list[int], bool]], mask: Mask
) -> Outcome:
    start = perf_counter_ns()
    try:
        compiled = engine.compile(schema)
        engine.start(compiled, mask).fill_mask()
        times = CaseTimes(perf_counter_ns() - start, array("q"))
        outcomes = [
            replay(engine.start(compiled, mask), tokens, mask, times.steps) for tokens, _ in texts
        ]
    except Exception:  # Each engine refuses in its own way.
        return None, False
    expected = [is_valid for _, is_valid in texts]
    return times if outcomes == expected else None, any(map(operator.gt, outcomes, expected))


def in_a_fork(measure: Callable[[], Outcome]) -> Outcome | None:
    """None if the process ends without an outcome."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=lambda: sender.send(measure()))
    child.start()
    sender.close()
    try:
        outcome: Outcome = receiver.recv()
    except EOFError:
        return None
    finally:
        child.join()
    return outcome


def run(job: Job) -> Times:
    tokenizer = load_tokenizer(job.model)
    cases = [
        (
            case.id,
            case.schema,
            [(tokenizer.encode(text), text in case.valid) for text in case.valid + case.invalid],
        )
        for index, case in enumerate(read_cases(job.cases, job.every))
        if job.only in (None, index)
    ]
    mask = np.zeros((len(tokenizer.tokens) + 31) // 32, dtype=np.int32)
    gc.collect()
    gc.disable()
    memory = resident_bytes("VmRSS")
    start = perf_counter_ns()
    engine = ENGINES[job.engine](tokenizer, job.settings)
    times = Times(vocabulary=perf_counter_ns() - start)
    for name, schema, texts in cases:
        measure = partial(time_case, engine, schema, texts, mask)
        outcome = in_a_fork(measure) if isinstance(engine, Outlines) else measure()
        times.gave_up += outcome is None
        case_times, accepted_invalid = outcome or (None, False)
        times.accepted_invalid += accepted_invalid
        if case_times:
            times.passed[name] = case_times
    times.added_memory = resident_bytes("VmHWM") - memory
    return times
