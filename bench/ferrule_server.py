"""Runs `ferrule serve` on loopback, and speaks plain HTTP to a server."""

import json
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"
CHAT = "/v1/chat/completions"
TIMEOUT = 300


@dataclass(frozen=True)
class Client:
    port: int

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @contextmanager
    def send(
        self, path: str, body: object = None, headers: Mapping[str, str] | None = None
    ) -> Iterator[HTTPConnection]:
        """Posts bytes or JSON, or else gets. Leaving the block disconnects."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with closing(HTTPConnection(HOST, self.port, timeout=TIMEOUT)) as connection:
            sent = {"Content-Type": "application/json", **(headers or {})}
            connection.request("GET" if data is None else "POST", path, data, sent)
            yield connection

    def call(
        self, path: str, body: object = None, headers: Mapping[str, str] | None = None
    ) -> tuple[int, Any]:
        with self.send(path, body, headers) as connection:
            response = connection.getresponse()
            return response.status, json.load(response)

    def metric(self, name: str) -> float:
        """The sum over its labels."""
        with self.send("/metrics") as connection:
            text = connection.getresponse().read().decode()
        return sum(
            map(float, re.findall(rf"^ferrule_{name}(?:{{.*}})? (\S+)$", text, re.MULTILINE))
        )

    def await_metric(self, name: str, value: float) -> None:
        deadline = time.monotonic() + TIMEOUT
        while self.metric(name) != value:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{name} did not reach {value}")
            time.sleep(0.01)


def chunks_of(response: HTTPResponse) -> Iterator[Any]:
    """Raises if the stream does not come to its proper end."""
    for line in response:
        if line == b"data: [DONE]\n":
            return
        if line.startswith(b"data: "):
            yield json.loads(line.removeprefix(b"data: ").decode())
    raise ConnectionError("the stream broke off")


@dataclass(frozen=True)
class Server(Client):
    process: subprocess.Popen[bytes]
    log: Path

    def resident_mib(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * 4096 / 2**20


@contextmanager
def serve(
    model: str | Path, *arguments: object, program: str | Path = "ferrule"
) -> Iterator[Server]:
    """Ends it with SIGTERM, and raises unless it then exits cleanly."""
    command = [str(word) for word in (program, "serve", "-m", model, "--port", 0, *arguments)]
    with (
        tempfile.NamedTemporaryFile() as file,
        subprocess.Popen(command, stdout=file, stderr=file) as process,
    ):
        log = Path(file.name)
        try:
            while not (listening := re.search(r"Listening on .*:(\d+)\n", log.read_text())):
                if process.poll() is not None:
                    raise RuntimeError(f"the server did not start:\n{log.read_text()}")
                time.sleep(0.01)
            yield Server(int(listening[1]), process, log)
            process.terminate()
            if process.wait(TIMEOUT) != 0:
                raise RuntimeError(
                    f"the server ended with {process.returncode}:\n{log.read_text()}"
                )
        finally:
            process.kill()
