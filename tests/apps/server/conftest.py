import json
from types import SimpleNamespace

import pytest
from openai import OpenAI
from server_cases import LISTING, TREE

from bench.ferrule_server import serve

TASKS = ("--task", f"listing={LISTING}", "--task", f"tree={json.dumps(TREE)}")


@pytest.fixture(scope="session")
def server(model_file):
    with serve(model_file, "--name", "smol", *TASKS) as running:
        yield running


@pytest.fixture(scope="session")
def keyed_server(model_file):
    key = "open sesame"
    allowed = ("--allow-host", "api.example.com", "--allow-origin", "https://app.example.com")
    with serve(model_file, "--api-key", key, "--max-tokens", 24, *allowed, *TASKS) as running:
        yield SimpleNamespace(url=running.url, key=key, call=running.call, send=running.send)


@pytest.fixture(scope="session")
def sdk(server):
    # Strict validation holds each reply to the SDK's own types.
    return OpenAI(
        base_url=server.url + "/v1",
        api_key="unused",
        max_retries=0,
        _strict_response_validation=True,
    )
