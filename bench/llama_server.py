"""Runs llama-server on loopback, as the peer of `ferrule extract` and `ferrule serve`."""

import json
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any

from bench.ferrule_server import CHAT, HOST, Client

CONTEXT_PER_SLOT = 512
MAX_TOKENS = 200


@dataclass(frozen=True)
class Reply:
    data: dict[str, Any] | None
    """None if the answer did not end within its budget."""
    prompt_tokens: int
    answer_tokens: int


def messages(schema: object, text: str) -> list[dict[str, str]]:
    """The words of Ferrule's own prompt, so that both read the same tokens."""
    content = (
        f"JSON Schema:\n{json.dumps(schema)}\n\n"
        "Extract facts from the text below, as JSON that follows this schema. "
        f"Use null for a nullable field that the text does not state.\n\nText:\n{text}"
    )
    return [{"role": "user", "content": content}]


def request_for(schema: object, text: str, max_tokens: int = MAX_TOKENS) -> dict[str, object]:
    return {
        "messages": messages(schema, text),
        "response_format": {"type": "json_schema", "json_schema": {"schema": schema}},
        "temperature": 0,
        "max_tokens": max_tokens,
    }


class Server(Client):
    def is_ready(self) -> bool:
        with suppress(ConnectionError):
            return self.call("/health")[0] == HTTPStatus.OK
        return False

    def post(self, path: str, **body: object) -> Any:
        status, reply = self.call(path, body)
        if status != HTTPStatus.OK:
            raise RuntimeError(f"llama-server refused {path}: {reply}")
        return reply

    def extract(self, schema: object, text: str, max_tokens: int = MAX_TOKENS) -> Reply:
        reply = self.post(CHAT, **request_for(schema, text, max_tokens))
        choice, usage = reply["choices"][0], reply["usage"]
        has_ended = choice["finish_reason"] == "stop"
        data = json.loads(choice["message"]["content"]) if has_ended else None
        return Reply(data, usage["prompt_tokens"], usage["completion_tokens"])

    def prompt_tokens(self, schema: object, text: str) -> list[int]:
        prompt = self.post("/apply-template", messages=messages(schema, text))["prompt"]
        return list(self.post("/tokenize", content=prompt, add_special=True)["tokens"])

    def prompt_speed(self, tokens: list[int]) -> float:
        """In tokens a second, with nothing cached."""
        reply = self.post("/completion", prompt=tokens, n_predict=1, cache_prompt=False)
        return float(reply["timings"]["prompt_per_second"])


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def serve(
    program: Path, model: Path, *, threads: int, slots: int, context: int = CONTEXT_PER_SLOT
) -> Iterator[Server]:
    server = Server(free_port())
    options = {
        "--model": model,
        "--host": HOST,
        "--port": server.port,
        "--threads": threads,
        "--parallel": slots,
        "--ctx-size": slots * context,
    }
    command = [str(program), *(str(word) for option in options.items() for word in option)]
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
    ):
        try:
            while not server.is_ready():
                if process.poll() is not None:
                    log.seek(0)
                    raise RuntimeError(f"llama-server did not start:\n{log.read()}")
                time.sleep(0.02)
            yield server
        finally:
            process.kill()
