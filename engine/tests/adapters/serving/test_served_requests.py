import json
import re
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest
from servers import Sglang, Vllm, schema_fields, serve

PROMPT = "Describe Ada Lovelace in JSON."
PERSON = {
    "type": "object",
    "properties": {
        "bio": {"type": "string", "minLength": 60},
        "tags": {
            "items": {"enum": ["a", "b"]},
            "type": "array",
            "minItems": 2,
            "uniqueItems": True,
        },
    },
    "required": ["bio", "tags"],
}


@pytest.fixture(scope="module", params=[Sglang, Vllm], ids=["sglang", "vllm"])
def server(request, smollm, tmp_path_factory):
    with serve(request.param, smollm, tmp_path_factory.mktemp("server")) as server:
        yield server


def test_each_request_of_a_batch_is_valid_within_its_own_limit(server):
    def ask(limit):
        return server.chat(PROMPT, max_tokens=limit, **schema_fields(PERSON))

    limits = [28, 32, 36, 40]
    with ThreadPoolExecutor(5) as pool:
        free = pool.submit(server.text, "What is the capital of France?", max_tokens=12)
        replies = list(pool.map(ask, limits))
    assert "Paris" in free.result()
    for limit, reply in zip(limits, replies, strict=True):
        jsonschema.validate(json.loads(reply["message"]["content"]), PERSON)
        assert reply["finish_reason"] == "stop"
        assert reply["completion_tokens"] <= limit


def test_the_client_learns_when_the_limit_shaped_the_answer(server):
    def is_cut_short(schema, limit):
        if isinstance(server, Vllm):
            reply = server.chat(PROMPT, max_tokens=limit, **schema_fields(schema))
            return reply["stop_reason"] == "cut_short"
        params = {"json_schema": json.dumps(schema), "max_new_tokens": limit, "temperature": 0}
        reply = server.client.post("/generate", json={"text": PROMPT, "sampling_params": params})
        return "cut_short" in reply.json()["meta_info"]

    assert is_cut_short(PERSON, 28)
    assert not is_cut_short({"type": "boolean"}, 200)


def test_json_object_mode_gives_an_object(server):
    text = server.text(PROMPT, max_tokens=16, response_format={"type": "json_object"})
    assert isinstance(json.loads(text), dict)


def test_a_stream_is_valid(server):
    reply = server.post(PROMPT, stream=True, max_tokens=28, **schema_fields(PERSON))
    chunks = [json.loads(line[6:]) for line in reply.iter_lines() if line.startswith("data: {")]
    text = "".join(chunk["choices"][0]["delta"].get("content") or "" for chunk in chunks)
    jsonschema.validate(json.loads(text), PERSON)


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("regex", r"[a-z ]+, \d{4}"),
        ("grammar", 'root ::= [a-z ]+ ", " [0-9]{4}'),
        ("grammar", 'start: /[a-z ]+/ ", " /[0-9]{4}/'),
    ],
    ids=["regex", "gbnf", "lark"],
)
def test_text_constraints_finish_in_time(server, kind, value):
    text = server.text("When was Ada Lovelace born?", max_tokens=12, **server.fields(kind, value))
    assert re.fullmatch(r"[a-z ]+, \d{4}", text)


def test_a_choice_of_one_token_fits_in_one_token(server):
    kind, value = ("choice", ["Yes", "No"]) if isinstance(server, Vllm) else ("regex", "Yes|No")
    assert server.text("Is ice cold?", max_tokens=1, **server.fields(kind, value)) in ("Yes", "No")


def test_a_requests_own_stop_id_waits_for_the_end(server):
    stop = 5
    fields = {"stop_token_ids": [stop], "logit_bias": {str(stop): 100}} | schema_fields(PERSON)
    reply = server.chat(PROMPT, max_tokens=28, **fields)
    jsonschema.validate(json.loads(reply["message"]["content"]), PERSON)
    assert reply["finish_reason"] == "stop"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (schema_fields({"properties": {"a": {"$ref": "#/missing"}}}), r"/properties/a/\$ref"),
        (schema_fields(PERSON) | {"max_tokens": 3}, "tokens"),
    ],
    ids=["schema", "budget"],
)
def test_a_refusal_fails_that_request_alone(server, fields, message):
    # The second attempt finds the host's cache warm.
    for _ in range(2):
        reply = server.post(PROMPT, **fields)
        assert reply.status_code == 400
        assert re.search(message, reply.text)
    assert server.text(PROMPT, max_tokens=4, **schema_fields({"const": 7})).strip() == "7"


def test_a_bad_regex_is_a_bad_request(server):
    assert server.post(PROMPT, **server.fields("regex", "(")).status_code == 400


def test_structural_tags_still_work(server):
    tag = {"type": "structural_tag", "format": {"type": "const_string", "value": "<a>b</a>"}}
    assert server.text(PROMPT, **server.fields("structural_tag", json.dumps(tag))) == "<a>b</a>"
