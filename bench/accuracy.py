"""Scores a model's values on a folder of tasks, and llama-server's on the same model beside it.

Each task is a folder with a `test.jsonl.xz` or `train.jsonl.xz` of labelled records, each of which
has its schema. Options after `--` go to `ferrule eval`.
"""

import argparse
import json
import lzma
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench.llama_server import serve
from ferrule import _native

Record = dict[str, Any]

SLOTS = 8
CONTEXT_PER_SLOT = 8192
MAX_TOKENS = 2048


@dataclass(frozen=True)
class Scores:
    f1: float
    precision: float
    recall: float
    seconds: float
    calibration_error: float | None = None


def run_ferrule(records: Sequence[Record], model: str, options: Sequence[str]) -> Scores:
    with tempfile.TemporaryDirectory() as work:
        labels = Path(work, "labels.jsonl")
        labels.write_text("".join(json.dumps(record) + "\n" for record in records))
        command = ["ferrule", "eval", "-m", model, str(labels), "-o", f"{work}/answers.jsonl"]
        start = time.perf_counter()
        done = subprocess.run([*command, "--json", *options], capture_output=True, text=True)
    if done.returncode not in (0, 3):  # 3 means that some record was not answered.
        raise SystemExit(done.stderr)
    scores, seconds = json.loads(done.stdout), time.perf_counter() - start
    f1, precision, recall = (scores[f"value_{name}"] for name in ("f1", "precision", "recall"))
    return Scores(f1, precision, recall, seconds, scores["calibration_error"])


def score_answers(records: Sequence[Record], answers: Sequence[object], seconds: float) -> Scores:
    """By `eval`'s rule. An answer of None states nothing."""
    counts = [
        _native.match_values(*map(json.dumps, (record["data"], answer, record.get("accept"))))
        for record, answer in zip(records, answers, strict=True)
    ]
    right, expected, answered = map(sum, zip(*counts, strict=True))
    f1 = 2 * right / max(expected + answered, 1)
    return Scores(f1, right / max(answered, 1), right / max(expected, 1), seconds)


def run_server(records: Sequence[Record], model: str, program: Path) -> Scores:
    file, threads = _native.resolve_model(model), len(os.sched_getaffinity(0))
    start = time.perf_counter()
    with (
        serve(program, file, threads=threads, slots=SLOTS, context=CONTEXT_PER_SLOT) as server,
        ThreadPoolExecutor(SLOTS) as pool,
    ):

        def answer(record: Record) -> object:
            try:
                return server.extract(record["schema"], record["text"], MAX_TOKENS).data
            except RuntimeError as refusal:
                print(refusal, file=sys.stderr)
                return None

        answers = list(pool.map(answer, records))
    return score_answers(records, answers, time.perf_counter() - start)


def print_row(task: str, program: str, count: int, scores: Scores) -> None:
    shares = [f"{100 * share:.1f}" for share in (scores.f1, scores.precision, scores.recall)]
    error = "" if scores.calibration_error is None else f"{scores.calibration_error:.2f}"
    cells = [task, program, str(count), *shares, error, f"{count / scores.seconds:.2f}"]
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", type=Path)
    parser.add_argument("--model", required=True)
    parser.add_argument("--split", choices=["train", "test"], default="train")
    parser.add_argument("--only", nargs="+", help="the names of the tasks to score")
    parser.add_argument("--limit", type=int, help="the most records of each task")
    parser.add_argument("--server", type=Path, help="the llama-server program")
    parser.add_argument("options", nargs="*")
    arguments = parser.parse_intermixed_args()
    files = sorted(arguments.tasks.glob(f"*/{arguments.split}.jsonl.xz"))
    files = [file for file in files if not arguments.only or file.parent.name in arguments.only]
    if not files:
        parser.error(f"{arguments.tasks} has no such task with a {arguments.split}.jsonl.xz")

    print("| Task | Program | Records | F1 | Precision | Recall | Calibration error | A second |")
    print("|---" * 8 + "|")
    f1s: dict[str, list[float]] = {}
    for file in files:
        lines = lzma.decompress(file.read_bytes()).splitlines()[: arguments.limit]
        records = [json.loads(line) for line in lines]
        runs = {"Ferrule": run_ferrule(records, arguments.model, arguments.options)}
        if arguments.server:
            runs["llama-server"] = run_server(records, arguments.model, arguments.server)
        for program, scores in runs.items():
            print_row(file.parent.name, program, len(records), scores)
            f1s.setdefault(program, []).append(scores.f1)
    for program, each in f1s.items():
        print(f"\n{program}: mean F1 {100 * statistics.mean(each):.1f}")


if __name__ == "__main__":
    main()
