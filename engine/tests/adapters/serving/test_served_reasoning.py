import json
import re

import jsonschema
import pytest
from servers import Sglang, Vllm, schema_fields, serve

PROMPT = "What is the capital of France? Answer in one sentence."
SCHEMA = {
    "type": "array",
    "items": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
    "minItems": 3,
}


@pytest.fixture(scope="module", params=[Sglang, Vllm], ids=["sglang", "vllm"])
def server(request, reasoning_model, tmp_path_factory):
    host, folder = request.param, tmp_path_factory.mktemp("server")
    with serve(host, reasoning_model, folder, host.reasoning_options) as server:
        yield server


@pytest.mark.parametrize("limit", [26, 27, 40])
def test_reasoning_is_free_and_the_answer_fits_in_what_is_left(server, limit):
    reply = server.chat(PROMPT, max_tokens=limit, **schema_fields(SCHEMA))
    assert "Paris" in reply["message"][server.reasoning_field]
    jsonschema.validate(json.loads(reply["message"]["content"]), SCHEMA)
    assert reply["finish_reason"] == "stop"
    assert reply["completion_tokens"] <= limit
    if isinstance(server, Vllm):
        metrics = server.client.get("/metrics").text
        assert re.search(r"spec_decode_num_accepted_tokens_total\S* [1-9]", metrics)


def test_reasoning_that_leaves_too_little_ends_at_the_limit(server):
    reply = server.chat(PROMPT, max_tokens=18, **schema_fields(SCHEMA))
    assert reply["finish_reason"] == "length"
