"""Times `ferrule serve` beside llama-server, as several clients extract from WebNLG texts."""

import argparse
import json
import os
import statistics
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench import ferrule_server, llama_server
from bench.airports import SCHEMA, Record, field_accuracy, read_records
from bench.ferrule_server import CHAT, Client, chunks_of


@dataclass(frozen=True)
class Reply:
    first_token: float
    data: dict[str, Any] | None


def ask(client: Client, record: Record) -> Reply:
    body = llama_server.request_for(SCHEMA, record.text) | {"stream": True}
    start = time.perf_counter()
    first_token, text, has_ended = 0.0, "", False
    with client.send(CHAT, body) as connection:
        for chunk in chunks_of(connection.getresponse()):
            for choice in chunk["choices"]:
                text += choice["delta"].get("content") or ""
                has_ended = choice["finish_reason"] == "stop"
            if text and not first_token:
                first_token = time.perf_counter() - start
    return Reply(first_token, json.loads(text) if has_ended else None)


@dataclass(frozen=True)
class Run:
    rate: float
    replies: list[Reply]

    @property
    def first_token(self) -> float:
        return statistics.median(reply.first_token for reply in self.replies)


def measure(name: str, port: int, records: Sequence[Record], clients: int) -> Run:
    start = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        replies = list(pool.map(lambda record: ask(Client(port), record), records))
    run = Run(len(records) / (time.perf_counter() - start), replies)
    worst = max(reply.first_token for reply in replies)
    accuracy = field_accuracy(records, [reply.data for reply in replies])
    print(
        f"| {name} | {run.rate:.2f} | {run.first_token:.2f} | {worst:.2f} | {accuracy:.1%} |",
        flush=True,
    )
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("webnlg", type=Path, help="a tar archive of a WebNLG release, in XML")
    parser.add_argument("--model", type=Path, required=True, help="a GGUF file")
    parser.add_argument("--server", type=Path, required=True, help="the llama-server program")
    parser.add_argument("--texts", type=int, default=48)
    parser.add_argument("--clients", type=int, default=8)
    parser.add_argument("--slots", type=int, nargs="+", default=[4, 8])
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    arguments = parser.parse_args()
    records = read_records(arguments.webnlg, arguments.texts)
    arguments.model.read_bytes()  # So that no timed run reads the model from the disk.

    print("| | Requests a second | First token, median s | Slowest s | Fields right |")
    print("|---|---|---|---|---|")
    with ferrule_server.serve(arguments.model, "--threads", arguments.threads) as server:
        ours = measure("ferrule serve", server.port, records, arguments.clients)
    theirs = []
    for slots in arguments.slots:
        with llama_server.serve(
            arguments.server, arguments.model, threads=arguments.threads, slots=slots
        ) as peer:
            theirs.append(
                measure(f"llama-server, {slots} slots", peer.port, records, arguments.clients)
            )
    rate = ours.rate / max(run.rate for run in theirs)
    wait = ours.first_token / min(run.first_token for run in theirs)
    print(f"\nOver llama-server's best: {rate:.2f} times the rate, {wait:.2f} times the wait.")


if __name__ == "__main__":
    main()
