"""Loads `ferrule serve` with mixed schemas, bad requests and disconnects, and checks each reply."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from random import Random
from typing import Any

import jsonschema_rs

from bench.ferrule_server import CHAT, Client, chunks_of, serve

Schema = dict[str, Any]

WORDS = ["kettle", "Oslo", "naïve", "東京", "seven", "blue", "🙂", "12.5", "<|im_end|>", '"quoted"']
TASK: Schema = {
    "type": "object",
    "properties": {"item": {"type": "string", "maxLength": 24}},
    "required": ["item"],
}


class BrokenContract(Exception):
    pass


def require(holds: bool, evidence: object) -> None:
    if not holds:
        raise BrokenContract(evidence)


def random_schema(random: Random) -> Schema:
    """Its keys are its own, so that a reply under another request's schema would not fit."""
    low = random.randrange(1000)
    parts = [
        {"type": "integer", "minimum": low, "maximum": low + 50},
        {"enum": random.sample(WORDS, 3)},
        {"type": "string", "maxLength": random.randint(1, 30)},
        {"type": "string", "pattern": f"^[A-F]{{2}}-{low}[0-9]$"},
        {"type": "string", "format": "date"},
        {"type": "array", "items": {"enum": WORDS}, "uniqueItems": True, "maxItems": 3},
        {
            "oneOf": [{"multipleOf": 3}, {"multipleOf": 5}],
            "type": "integer",
            "minimum": 0,
            "maximum": 99,
        },
    ]
    properties = {
        f"k{random.randrange(10**4)}": part for part in random.sample(parts, random.randint(1, 2))
    }
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def check_value(text: str, schema: Schema) -> None:
    require(jsonschema_rs.is_valid(schema, json.loads(text), validate_formats=True), (text, schema))


def question(random: Random) -> dict[str, Any]:
    return {
        "messages": [
            {"role": "user", "content": " ".join(random.choices(WORDS, k=random.randint(1, 6)))}
        ],
        "temperature": random.choice([0, 1, 2]),
        "max_tokens": random.randint(64, 72),
        "seed": random.randrange(2**32),
        "schema_in_prompt": random.random() < 0.3,
    }


def with_schema(random: Random, schema: Schema) -> dict[str, Any]:
    return question(random) | {
        "response_format": {"type": "json_schema", "json_schema": {"name": "it", "schema": schema}}
    }


def answer(client: Client, path: str, body: object) -> Any:
    status, reply = client.call(path, body)
    require(status == HTTPStatus.OK, (status, reply))
    return reply


def whole(client: Client, random: Random) -> None:
    schema, count = random_schema(random), random.choice([1, 1, 1, 2])
    choices = answer(client, CHAT, with_schema(random, schema) | {"n": count})["choices"]
    require(len(choices) == count, choices)
    for choice in choices:
        check_value(choice["message"]["content"], schema)


def streamed(client: Client, random: Random) -> None:
    schema = random_schema(random)
    with client.send(CHAT, with_schema(random, schema) | {"stream": True}) as connection:
        choices = [chunk["choices"][0] for chunk in chunks_of(connection.getresponse())]
    require(choices[-1]["finish_reason"] in ("stop", "length"), choices)
    check_value("".join(choice["delta"].get("content", "") for choice in choices), schema)


def cut_short(client: Client, random: Random) -> None:
    schema = {"type": "array", "items": {"type": "string"}, "minItems": 2}
    body = with_schema(random, schema) | {"max_tokens": random.randint(6, 10)}
    reply = answer(client, CHAT, body)
    require(reply["usage"]["completion_tokens"] <= body["max_tokens"], reply)
    check_value(reply["choices"][0]["message"]["content"], schema)


def tool_call(client: Client, random: Random) -> None:
    schemas = {f"tool{random.randrange(100)}": random_schema(random) for _ in range(2)}
    tools = [
        {"type": "function", "function": {"name": name, "parameters": schema}}
        for name, schema in schemas.items()
    ]
    reply = answer(
        client,
        CHAT,
        question(random) | {"tools": tools, "tool_choice": "required", "max_tokens": 90},
    )
    for call in reply["choices"][0]["message"]["tool_calls"]:
        check_value(call["function"]["arguments"], schemas[call["function"]["name"]])


def response(client: Client, random: Random) -> None:
    schema = random_schema(random)
    text = {"format": {"type": "json_schema", "name": "it", "schema": schema}}
    reply = answer(
        client,
        "/v1/responses",
        {"input": random.choice(WORDS), "text": text, "max_output_tokens": 64},
    )
    check_value(reply["output"][0]["content"][0]["text"], schema)


def task(client: Client, random: Random) -> None:
    row = answer(client, "/tasks/item", {"text": f"A {random.choice(WORDS)} for sale."})
    check_value(json.dumps(row["data"]), TASK)


def bad_request(client: Client, random: Random) -> None:
    # Its automaton doubles with each repeat, and each is new to the server.
    slow = f"^(a|b)*a(a|b){{{random.randint(22, 60)}}}{random.randrange(10**6)}$"
    body = random.choice(
        [
            b'{"messages": [',
            b" " * (5 << 20),
            question(random) | {"audio": {}},
            question(random) | {"messages": [{"role": "user", "content": "word " * 50_000}]},
            with_schema(random, {"type": "integer", "minimum": 2, "maximum": 1}),
            with_schema(random, {"$ref": "other.json"}),
            with_schema(random, {"type": "string", "pattern": slow}),
            with_schema(random, random_schema(random)) | {"max_tokens": 1},
        ]
    )
    status, reply = client.call(CHAT, body)
    require(
        status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        and reply["error"]["message"],
        (status, reply),
    )


def disconnect(client: Client, random: Random) -> None:
    endless = with_schema(random, {"type": "string", "minLength": 5000}) | {
        "max_tokens": 4000,
        "stream": random.random() < 0.5,
    }
    with client.send(CHAT, endless) as connection:
        if endless["stream"]:
            next(chunks_of(connection.getresponse()))
        time.sleep(random.random() / 2)


Kind = Callable[[Client, Random], None]
MIX: Sequence[Kind] = (
    [whole, streamed] * 3 + [bad_request, disconnect] * 2 + [cut_short, tool_call, response, task]
)


def run_load(
    client: Client, requests: int, clients: int, seed: int = 0, mix: Sequence[Kind] = MIX
) -> Iterator[str]:
    """Yields the kind of each request, in order. Raises at the first that breaks the contract."""

    def run(index: int) -> str:
        kind = mix[index % len(mix)]
        kind(client, Random(f"{seed} {index}"))
        return kind.__name__

    with ThreadPoolExecutor(clients) as pool:
        yield from pool.map(run, range(requests))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True)
    parser.add_argument("--ferrule", default="ferrule", help="the program")
    parser.add_argument("--requests", type=int, default=1000)
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("options", nargs="*", help="for the server, after --")
    arguments = parser.parse_args()

    options = ["--task", f"item={json.dumps(TASK)}", *arguments.options]
    with serve(arguments.model, *options, program=arguments.ferrule) as server:
        kinds: Counter[str] = Counter()
        start = time.perf_counter()
        for kind in run_load(server, arguments.requests, arguments.clients, arguments.seed):
            kinds[kind] += 1
            if kinds.total() % max(arguments.requests // 10, 1) == 0:
                seconds, memory = time.perf_counter() - start, server.resident_mib()
                print(f"{kinds.total():6} requests, {seconds:4.0f} s, {memory:.0f} MiB", flush=True)
        server.await_metric("sequences_running", 0)
        print(
            "Every request kept the contract:",
            ", ".join(f"{count} {kind}" for kind, count in kinds.items()),
        )


if __name__ == "__main__":
    main()
