"""Type lookups against Oxigraph, behind a relay that counts requests and can fail some."""

import json
import socket
import subprocess
import threading
import time
import urllib.request
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from command import refusal
from corpus import SAMPLE, entry, import_webnlg, imported, sample_with, snapshot

GRAPH = """
@prefix dbo: <http://dbpedia.org/ontology/> .
<http://dbpedia.org/resource/Danube> a <http://schema.org/Place>, dbo:BodyOfWater .
<http://dbpedia.org/resource/Gruyère> a dbo:Food .
<http://dbpedia.org/resource/A%3E_%7D_%22b%22%5C_%23100%25> a dbo:Oddity .
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="module")
def oxigraph(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("oxigraph"), free_port()
    (folder / "graph.ttl").write_text(GRAPH)
    store = ["--location", folder / "store"]
    subprocess.run(["oxigraph", "load", *store, "--file", folder / "graph.ttl"], check=True)
    with subprocess.Popen(["oxigraph", "serve", *store, "--bind", f"127.0.0.1:{port}"]) as server:
        while server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}/query"
        server.terminate()


@pytest.fixture
def relay(oxigraph, own_caches):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.requests += 1
            if server.requests in server.failures:
                self.send_error(server.failures[server.requests])
                return
            request = urllib.request.Request(oxigraph, body, {"Accept": self.headers["Accept"]})
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                request
            ) as reply:
                self.send_response(200)
                self.end_headers()
                self.wfile.write(reply.read())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.failures = 0, {}
        server.url = f"http://127.0.0.1:{server.server_port}/sparql"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def two_batches(tmp_path):
    creeks = [entry("River", f"Creek {i}.", f"Creek_{i} | length | {i}") for i in range(40)]
    return sample_with(tmp_path, *creeks)


def test_types_come_from_the_endpoint_and_any_subject_stays_one_iri(oxigraph, own_caches, tmp_path):
    corpus = sample_with(tmp_path, entry("River", "Odd.", 'A>_}_"b"\\_#100% | length | 3'))
    records = imported(corpus, tmp_path / "out", "--sparql", oxigraph)
    types = {
        subject: key for row in records.values() for key, subject in list(row["data"].items())[:1]
    }
    assert (types["Danube"], types["Gruyère"], types["Rhine"]) == ("bodyofwater", "food", "river")
    assert types['A> } "b"\\ #100%'] == "oddity"
    manifest = json.loads((tmp_path / "out/dataset.json").read_text())
    assert (manifest["types"], manifest["subjects_typed_by_category"]) == ("sparql", 18)


def test_lookups_are_batched_retried_and_cached(relay, two_batches, tmp_path):
    relay.failures = {1: 503, 3: 429}
    first = imported(two_batches, tmp_path / "a", "--sparql", relay.url)
    assert relay.requests == 4
    assert imported(two_batches, tmp_path / "b", "--sparql", relay.url) == first
    assert relay.requests == 4


def test_a_refusal_is_not_retried_and_loses_no_earlier_batch(relay, two_batches, tmp_path):
    relay.failures = {2: 403}
    message = refusal(import_webnlg(two_batches, tmp_path / "a", "--sparql", relay.url))
    assert f"{relay.url}: it answered with status 403" in message
    imported(two_batches, tmp_path / "a", "--sparql", relay.url)
    assert relay.requests == 3


def test_an_unreachable_endpoint_is_named_and_the_dataset_stays_whole(own_caches, tmp_path):
    imported(SAMPLE, tmp_path / "out")
    before = snapshot(tmp_path / "out")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/sparql"
        assert url in refusal(import_webnlg(SAMPLE, tmp_path / "out", "--sparql", url))
    assert snapshot(tmp_path / "out") == before
