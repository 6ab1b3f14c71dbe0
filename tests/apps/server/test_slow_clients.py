"""Clients that send their requests slowly, or not at all."""

import json
import select
import socket
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest

from bench.ferrule_server import CHAT, HOST, serve

HEAD = f"POST {CHAT} HTTP/1.1\r\nHost: localhost\r\n".encode()
IN_HEADERS = HEAD + b"X-Padding: "
IN_BODY = HEAD + b"Content-Length: 100000\r\n\r\n"
# Far less than the 20 and 30 seconds after which the server would drop a silent client anyway.
PATIENCE = 10


def connect(server, start):
    connection = socket.create_connection((HOST, server.port), PATIENCE)
    connection.sendall(start)
    return connection


def trickle_until_answered(connection):
    for _ in range(PATIENCE * 20):
        if select.select([connection], [], [], 0.05)[0]:
            response = HTTPResponse(connection)
            response.begin()
            return response.status, json.load(response)["error"]["code"]
        connection.sendall(b"a")
    pytest.fail("the server is still reading")


def test_a_request_has_one_deadline_for_all_its_bytes(model_file):
    with (
        serve(model_file, "--arrival-timeout", 1) as server,
        connect(server, IN_BODY) as in_body,
        connect(server, IN_HEADERS) as in_headers,
    ):
        assert trickle_until_answered(in_body) == (408, "request_timeout")
        assert trickle_until_answered(in_headers) == (400, "invalid_http")


def test_stalled_connections_hold_up_neither_health_nor_sigterm(model_file):
    with serve(model_file) as server, ExitStack() as stack:
        for start in [b"", IN_HEADERS, IN_BODY, IN_BODY] * 200:
            stack.enter_context(connect(server, start))
        with connect(server, b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n") as probe:
            assert probe.recv(12) == b"HTTP/1.1 200"

        slow = stack.enter_context(connect(server, IN_BODY[:-2] + b"Expect: 100-continue\r\n\r\n"))
        with slow.makefile("rb") as reply:
            assert reply.readline() + reply.readline() == b"HTTP/1.1 100 Continue\r\n\r\n"
        server.process.terminate()
        assert trickle_until_answered(slow) == (503, "shutting_down")
        assert server.process.wait(PATIENCE) == 0
