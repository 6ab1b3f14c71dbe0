"""Queues, full caches, disconnects, shutdown and replicas."""

import json
import re
import select
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from server_cases import format_of, long_request, said

from bench import load
from bench.ferrule_server import CHAT, Client, chunks_of, serve
from bench.llama_server import free_port

HELLO = {"messages": said("Hello"), "max_tokens": 1}


def test_a_mixed_load_keeps_the_contract(model_file):
    with serve(model_file, "--task", f"item={json.dumps(load.TASK)}") as server:
        assert len(list(load.run_load(server, requests=42, clients=32))) == 42
        server.await_metric("sequences_running", 0)
        assert server.metric("disconnects_total") == 6


@pytest.mark.parametrize("stream", [False, True])
def test_a_full_queue_is_a_429_until_a_client_leaves(model_file, stream):
    with serve(model_file, "--parallel", 1, "--queue", 1) as server:
        with (
            server.send(CHAT, long_request(8000, stream=stream)),
            server.send(CHAT, long_request(8000, stream=stream)),
        ):
            server.await_metric("sequences_waiting", 1)
            status, reply = server.call(CHAT, HELLO)
            assert (status, reply["error"]["code"]) == (429, "queue_full")
            assert server.call("/health")[0] == 200
        server.await_metric("disconnects_total", 2)
        assert server.call(CHAT, HELLO)[0] == 200
        assert server.metric("computed_tokens_total") < 4000


def test_a_full_cache_makes_requests_wait(model_file):
    with (
        serve(model_file, "--cache-tokens", 512, "--context", 512) as server,
        ThreadPoolExecutor(6) as pool,
    ):
        requests = [long_request(130, messages=said(f"{number} " * 20)) for number in range(6)]
        replies = list(pool.map(lambda request: server.call(CHAT, request)[1], requests))
        assert [reply["usage"]["completion_tokens"] for reply in replies] == [130] * 6
        assert server.metric("kv_cache_tokens") == 512
        assert (
            server.call(CHAT, HELLO | {"messages": said("word " * 500)})[1]["error"]["code"]
            == "context_length_exceeded"
        )


def test_a_stream_and_a_new_schema_overtake_slow_compilations(server):
    slow = [
        HELLO | {"response_format": format_of({"pattern": f"^(a|b)*a(a|b){{{size}}}$"})}
        for size in range(50, 110)
    ]
    with ExitStack() as stack:
        waiting = [stack.enter_context(server.send(CHAT, request)) for request in slow]
        quick = HELLO | {
            "response_format": format_of({"enum": ["overtaken"]}),
            "max_tokens": 10,
            "stream": True,
        }
        with server.send(CHAT, quick) as connection:
            assert len(list(chunks_of(connection.getresponse()))) > 2
        answered, _, _ = select.select([each.sock for each in waiting], [], [], 0)
        assert len(answered) < len(slow)


def test_sigterm_finishes_what_runs_and_what_waits(model_file):
    with serve(model_file, "--parallel", 1) as server:
        with (
            server.send(CHAT, long_request(100, stream=True)) as streamed,
            server.send(CHAT, long_request(100)) as whole,
        ):
            server.await_metric("sequences_waiting", 1)
            server.process.send_signal(signal.SIGTERM)
            while server.call("/health")[0] != 503:
                time.sleep(0.01)
            assert server.call(CHAT, HELLO)[1]["error"]["code"] == "shutting_down"
            assert (
                list(chunks_of(streamed.getresponse()))[-1]["choices"][0]["finish_reason"]
                == "length"
            )
            assert json.load(whole.getresponse())["usage"]["completion_tokens"] == 100
        assert server.process.wait() == 0


@contextmanager
def nginx(folder, ports):
    """Runs the configuration that the deployment page gives."""
    page = (Path(__file__).parents[3] / "docs/guides/deployment.md").read_text()
    site, front = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1], Client(free_port())
    for documented, port in zip((8080, 8081, 8082), (front.port, *ports), strict=True):
        site = site.replace(f":{documented}", f":{port}")
    spools = "".join(
        f"{kind}_temp_path {kind}; "
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    main = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {spools} {site} }}")
    with subprocess.Popen(
        ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    ) as process:
        try:
            while process.poll() is None:
                with suppress(ConnectionError):
                    front.call("/health")
                    break
            yield front
        finally:
            process.terminate()


def test_no_request_is_lost_when_a_replica_behind_nginx_stops(model_file, tmp_path):
    with (
        serve(model_file, "--threads", 1) as first,
        serve(model_file, "--threads", 1) as second,
        nginx(tmp_path, (first.port, second.port)) as front,
    ):
        replies = load.run_load(
            front, requests=32, clients=8, mix=[load.streamed, load.whole, load.cut_short]
        )
        next(replies)
        while first.metric("sequences_running") == 0:
            time.sleep(0.01)
        first.process.terminate()
        assert len(list(replies)) == 31
        assert first.process.wait() == 0
        assert 16 <= second.metric("request_duration_seconds_count") < 32
