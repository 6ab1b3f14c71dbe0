"""Times masks beside other engines, on one thread, on the schemas that both engines pass."""

import argparse
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bench import timing
from bench.cases import add_case_arguments, read_cases
from bench.engines import ENGINES, Settings
from bench.timing import Job, Times

Microseconds = NDArray[np.float64]


def in_new_process(job: Job) -> Times:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(timing.run, job).result()


def in_a_process_each(job: Job) -> Times:
    runs = [
        in_new_process(replace(job, only=index))
        for index, _ in enumerate(read_cases(job.cases, job.every))
    ]
    return Times(
        vocabulary=int(np.median([run.vocabulary for run in runs])),
        added_memory=max(run.added_memory for run in runs),
        accepted_invalid=sum(run.accepted_invalid for run in runs),
        gave_up=sum(run.gave_up for run in runs),
        passed={name: times for run in runs for name, times in run.passed.items()},
    )


def latencies(times: Times, names: list[str]) -> tuple[Microseconds, Microseconds]:
    """Of the steps, and of the first masks."""
    steps = np.concatenate([times.passed[name].steps for name in names])
    return steps / 1e3, np.array([times.passed[name].first_mask for name in names]) / 1e3


def figures(times: Times, names: list[str]) -> list[float]:
    steps, first_masks = latencies(times, names)
    return [
        steps.mean(),
        np.percentile(steps, 99),
        steps.max(),
        *np.percentile(first_masks, [50, 99]),
    ]


def print_row(name: str, values: list[float], digits: int) -> None:
    print(f"| {name} |", " | ".join(f"{value:,.{digits}f}" for value in values), "|")


def report(results: dict[str, Times]) -> None:
    ours = results["ferrule"]
    for engine, theirs in results.items():
        names = [name for name in ours.passed if name in theirs.passed]
        print(
            f"\n{engine}: passes {len(theirs.passed)}, allows an invalid text for "
            f"{theirs.accepted_invalid}, gives up on {theirs.gave_up}, vocabulary ready in "
            f"{theirs.vocabulary / 1e6:.0f} ms, {theirs.added_memory / 1e6:.0f} MB added\n"
        )
        print(f"| µs, on {len(names)} schemas | Step, mean | p99 | max | First mask, p50 | p99 |")
        print("|---|---|---|---|---|---|")
        own, peer = figures(ours, names), figures(theirs, names)
        print_row("ferrule", own, 2)
        if theirs is not ours:
            print_row(engine, peer, 2)
            print_row("ratio", [a / b for a, b in zip(own, peer, strict=True)], 3)


def plot(results: dict[str, Times], path: Path) -> None:
    from matplotlib.figure import Figure

    names = [
        name
        for name in results["ferrule"].passed
        if all(name in times.passed for times in results.values())
    ]
    figure = Figure(figsize=(10, 4), layout="constrained")
    figure.suptitle(f"{len(names)} schemas that every engine passes")
    for index, title in enumerate(["Step (mask and accept)", "First mask (with the compile)"]):
        axes = figure.add_subplot(1, 2, index + 1, xscale="log", yscale="log")
        axes.set(title=title, xlabel="µs", ylabel="share that take longer")
        for engine, times in results.items():
            values = latencies(times, names)[index]
            shares = np.geomspace(1, 1 / len(values), 300)
            axes.plot(np.quantile(values, 1 - shares), shares, label=engine)
        axes.legend()
    figure.savefig(path, dpi=90)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_case_arguments(parser)
    peers = [name for name in ENGINES if name != "ferrule"]
    parser.add_argument("--peers", nargs="*", choices=peers, default=["llguidance"])
    parser.add_argument("--model", help="use this model's vocabulary in place of Llama 3's")
    parser.add_argument("--max-tokens", type=int, help="give Ferrule's matchers this budget")
    parser.add_argument("--cold", action="store_true", help="start a process for each schema")
    parser.add_argument("--plot", type=Path, metavar="IMAGE", help="draw the distributions")
    arguments = parser.parse_args()

    os.environ["RAYON_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    settings = Settings(arguments.key_order, arguments.max_tokens)
    measure = in_a_process_each if arguments.cold else in_new_process
    results = {
        engine: measure(Job(engine, arguments.cases, arguments.every, arguments.model, settings))
        for engine in ["ferrule", *arguments.peers]
    }
    report(results)
    if arguments.plot:
        plot(results, arguments.plot)


if __name__ == "__main__":
    main()
