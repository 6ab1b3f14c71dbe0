"""Each host's own server, on loopback, and the way that its clients word a request."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

_ENVIRONMENT = {
    "DO_NOT_TRACK": "1",
    "GLOO_SOCKET_IFNAME": "lo",
    "HF_HUB_OFFLINE": "1",
    "OMP_NUM_THREADS": "1",
}


class Server:
    def __init__(self, client):
        self.client = client

    def post(self, prompt, **fields):
        messages = [{"role": "user", "content": prompt}]
        body = {"model": "small", "messages": messages, "temperature": 0, "max_tokens": 40}
        return self.client.post("/v1/chat/completions", json=body | fields)

    def chat(self, prompt, **fields):
        reply = self.post(prompt, **fields)
        assert reply.status_code == 200, reply.text
        return reply.json()["choices"][0] | reply.json()["usage"]

    def text(self, prompt, **fields):
        return self.chat(prompt, **fields)["message"]["content"]


class Vllm(Server):
    module = "vllm.entrypoints.cli.main"
    reasoning_field = "reasoning"
    # Drafts come with reasoning, since reasoning can then end in the middle of a step.
    reasoning_options = (
        "--reasoning-parser=deepseek_r1",
        "--no-async-scheduling",
        '--speculative-config={"method": "ngram", "num_speculative_tokens": 3}',
    )

    @staticmethod
    def prepare(model, folder):
        info = folder / "vllm_device-0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: vllm_device\nVersion: 0\n")
        (info / "entry_points.txt").write_text("[vllm.platform_plugins]\ncpu=vllm_device:platform")
        path = [str(folder), str(Path(__file__).parent), os.environ.get("PYTHONPATH", "")]
        arguments = ["serve", model, "--max-model-len=512", "--enforce-eager"]
        arguments += ["--async-scheduling", "--no-enable-prefix-caching"]
        return arguments, {
            "FERRULE_VLLM": "1",
            "PYTHONPATH": os.pathsep.join(path),
            "VLLM_HOST_IP": "127.0.0.1",
            "VLLM_NO_USAGE_STATS": "1",
        }

    @staticmethod
    def fields(kind, value):
        return {"structured_outputs": {kind: value}}


class Sglang(Server):
    module = "sglang.cli.main"
    reasoning_field = "reasoning_content"
    reasoning_options = ("--reasoning-parser=deepseek-r1",)

    @staticmethod
    def prepare(model, folder):
        arguments = ["serve", "--model-path", model, "--grammar-backend=ferrule", "--device=cpu"]
        arguments += ["--attention-backend=torch_native", "--max-total-tokens=4096"]
        arguments += ["--context-length=512", "--skip-server-warmup"]
        return arguments, {"SGLANG_HOST_IP": "127.0.0.1"}

    @staticmethod
    def fields(kind, value):
        if kind == "structural_tag":
            return {"response_format": json.loads(value)}
        return {{"grammar": "ebnf"}.get(kind, kind): value}


def schema_fields(schema):
    return {
        "response_format": {"type": "json_schema", "json_schema": {"name": "x", "schema": schema}}
    }


@contextlib.contextmanager
def serve(host, model, folder, options=()):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments, environment = host.prepare(str(model), folder)
    arguments += ["--host=127.0.0.1", f"--port={port}", "--served-model-name=small"]
    program = f"from {host.module} import main; main()"
    log = folder / "log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "-c", program, *arguments, "--dtype=float32", *options],
            env=os.environ | _ENVIRONMENT | environment,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        with httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=300, trust_env=False
        ) as http:
            deadline = time.monotonic() + 600
            while not _is_up(http):
                is_starting = process.poll() is None and time.monotonic() < deadline
                assert is_starting, log.read_text()[-6000:]
                time.sleep(0.5)
            yield host(http)
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _is_up(http):
    try:
        return http.get("/v1/models").is_success
    except httpx.TransportError:
        return False
