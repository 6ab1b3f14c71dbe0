"""Requests and callers that the server turns away."""

import json

import pytest
from command import ferrule, refusal
from prometheus_client.parser import text_string_to_metric_families
from server_cases import format_of, said, tool

from bench.ferrule_server import CHAT, serve

HELLO = {"messages": said("Hello"), "max_tokens": 1}
SCHEMA = "response_format.json_schema.schema"
CALL = {"id": "c", "type": "function", "function": {"name": "f", "arguments": "{"}}


@pytest.mark.parametrize(
    ("fields", "param", "words"),
    [
        ({"messages": None}, "messages", "is required"),
        ({"messages": []}, "messages", "at least one"),
        ({"messages": said("a") * 3000}, "messages", "at most 2048"),
        ({"messages": [{"role": "king", "content": "Hi"}]}, "messages[0].role", "takes only"),
        (
            {"messages": said([{"type": "image_url", "image_url": {"url": "cat.png"}}])},
            "messages[0].content[0].type",
            "only text",
        ),
        (
            {"messages": [{"role": "tool", "tool_call_id": "c", "content": ""}]},
            "messages[0].tool_call_id",
            "no earlier",
        ),
        ({"messages": [{"role": "assistant", "reasoning": "<" * 10**6}]}, "messages", "too long"),
        ({"messages": said("word " * 8190)}, "messages", "context holds 8192"),
        ({"messages": said("x" * 3_000_000)}, "messages", "context of 8192"),
        ({"temperature": "hot"}, "temperature", "from 0 to 2"),
        ({"max_tokens": 0}, "max_tokens", "from 1"),
        ({"n": 100}, "n", "80 at a time"),
        ({"top_logprobs": 2}, "top_logprobs", "needs logprobs"),
        ({"logit_bias": {"999999": 1}}, "logit_bias", "token ids"),
        ({"web_search_options": {}}, "web_search_options", "does not support"),
        ({"temprature": 0}, "temprature", "does not support"),
        ({"best_of": 3}, "best_of", "only 1"),
        ({"reasoning_effort": "high"}, "reasoning_effort", "does not reason"),
        ({"response_format": format_of({"name": "string"})}, SCHEMA, "constrains nothing"),
        ({"json_schema": {"name": "a", "schema": {}}}, "json_schema", "constrains nothing"),
        ({"n_probs": 2}, "n_probs", "only 0"),
        ({"stop": "}", "json_schema": {}}, "stop", "with a schema"),
        (
            {"json_schema": {}, "response_format": {"type": "json_object"}},
            "json_schema",
            "together",
        ),
        (
            {"response_format": format_of({"const": "one two three"})},
            "max_tokens",
            "the shortest output needs",
        ),
        (
            {"response_format": format_of({"properties": {"a": {"pattern": r"(a)\1"}}})},
            SCHEMA,
            '"pattern" at #/properties/a/pattern',
        ),
        (
            {"response_format": format_of({"type": "integer", "minimum": 2, "maximum": 1})},
            SCHEMA,
            "unsatisfiable",
        ),
        (
            {"response_format": format_of({"pattern": "^(a|b)*a(a|b){40}$"})},
            SCHEMA,
            "too much work",
        ),
        ({"response_format": format_of({"type": "array", "minItems": 10**9})}, SCHEMA, "megabyte"),
        (
            {"tools": [tool("e", None), tool("f", {"type": "strnig"})]},
            "tools[1].function.parameters",
            '"type" at #/type',
        ),
        (
            {"tools": [tool("f", {"type": "string"})]},
            "tools[0].function.parameters",
            "no JSON object",
        ),
        ({"tools": [tool("f", None)] * 2}, "tools[1]", "same name"),
        ({"tools": [tool('f"', None)]}, "tools[0].function.name", "no quote"),
        ({"grammar": "root ::= a"}, "grammar", "line 1, column 10"),
        ({"structured_outputs": {"regex": "("}}, "structured_outputs.regex", "the pattern has"),
        ({"structured_outputs": {"choice": []}}, "structured_outputs.choice", "unsatisfiable"),
        ({"guided_regex": "a", "tools": [tool("f", None)]}, "guided_regex", "with tools"),
        ({"tool_choice": "required"}, "tool_choice", "no tool"),
        ({"tool_choice": tool("f", None)}, "tool_choice.function.name", "no such tool"),
    ],
)
def test_a_bad_field_is_a_400_that_names_it(server, fields, param, words):
    status, reply = server.call(CHAT, HELLO | fields | {"stream": True})
    assert (status, reply["error"]["param"]) == (400, param)
    assert words in reply["error"]["message"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b'{"a": "\xff"}', b'{"n": 1, "n": 2}', b"[" * 100_000, b'{"a": "\\ud800"}'],
)
def test_a_body_that_is_no_json_object_is_a_400(server, body):
    status, reply = server.call(CHAT, body)
    assert status == 400
    assert "the body" in reply["error"]["message"]


def test_fields_that_change_nothing_are_taken(server):
    harmless = {
        "user": "u",
        "store": True,
        "metadata": {"a": "b"},
        "best_of": 1.0,
        "audio": None,
        "top_k": -1,
        "seed": -1,
    }
    assert server.call(CHAT, HELLO | harmless)[0] == 200
    broken_call = [*said("Hi"), {"role": "assistant", "tool_calls": [CALL]}, *said("Again.")]
    assert server.call(CHAT, HELLO | {"messages": broken_call})[0] == 200


def test_a_large_body_is_a_413_and_a_smaller_one_needs_no_content_type(server):
    assert server.call(CHAT, b" " * (4 << 20) + b"{}")[0] == 413
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert server.call(CHAT, json.dumps(HELLO).encode() + b" " * 100_000, form)[0] == 200


def test_a_schema_reads_no_file_and_fetches_nothing(server, tmp_path):
    file = tmp_path / "secret.json"
    file.write_text('{"const": "secret"}')
    before = server.metric("requests_total")
    schemas = [{"$ref": name} for name in (str(file), file.as_uri(), server.url + "/openapi.json")]
    for schema in [*schemas, str(file)]:
        assert server.call(CHAT, HELLO | {"json_schema": schema, "max_tokens": 20})[0] == 400
    assert server.metric("requests_total") == before + 5


def test_wrong_paths_and_methods(server):
    assert server.call("/v1/embeddings", {})[0] == 404
    assert server.call("/tasks/other", {})[0] == 404
    assert server.call(CHAT)[0] == 405
    assert server.call("/chat/completions", HELLO)[0] == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "example.com"}, 403),
        ({"Host": "127.0.0.1.example.com"}, 403),
        ({"Host": "example.com", "Origin": "http://example.com"}, 403),
        ({"Origin": "https://example.com"}, 403),
        ({"Origin": "http://localhost:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_loopback_refuses_foreign_hosts_and_origins(server, headers, status):
    assert server.call(CHAT, HELLO, headers)[0] == status
    assert server.call("/health", None, headers)[0] == status


def test_a_key_guards_all_but_health_and_the_page(keyed_server):
    key = {"Authorization": f"Bearer {keyed_server.key}"}
    for path, body in [
        (CHAT, HELLO),
        ("/v1/models", None),
        ("/openapi.json", None),
        ("/metrics", None),
        ("/tasks/none", {}),
    ]:
        for headers in (
            {},
            {"Authorization": "Bearer open sesamE"},
            {"Authorization": keyed_server.key},
        ):
            assert keyed_server.call(path, body, headers)[0] == 401
    assert keyed_server.call(CHAT, HELLO, key)[0] == 200
    assert keyed_server.call("/health") == (200, {"status": "ok"})


def test_an_allowed_host_and_origin_get_in(keyed_server):
    headers = {"Host": "api.example.com", "Origin": "https://app.example.com"}
    with keyed_server.send("/health", None, headers) as connection:
        assert connection.getresponse().read() == b'{"status":"ok"}'
        connection.request(
            "OPTIONS", CHAT, headers=headers | {"Access-Control-Request-Headers": "authorization"}
        )
        allowed = connection.getresponse()
    assert (allowed.status, allowed.headers["Access-Control-Allow-Origin"]) == (
        204,
        headers["Origin"],
    )
    assert allowed.headers["Access-Control-Allow-Headers"] == "authorization"


def test_the_keys_may_come_from_the_environment(model_file, monkeypatch):
    monkeypatch.setenv("FERRULE_API_KEY", "another\r\nfrom a file\n")
    with serve(model_file) as server:
        assert server.call("/v1/models")[0] == 401
        status, models = server.call("/v1/models", None, {"Authorization": "Bearer from a file"})
    assert status == 200
    assert "/" not in models["data"][0]["id"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--host", "0.0.0.0"], "set FERRULE_API_KEY, or pass --no-api-key"),
        (["--api-key", ""], "the API key is empty"),
        (["--task", "a/b={a: string}"], "letters, digits"),
        (["--task", "a"], "needs a schema"),
        (["--task", "a={a: strnig}"], "the task a: "),
        (["--task", "a=[string]", "--task", "a=[string]"], "two tasks are named a"),
    ],
)
def test_bad_arguments_stop_it_before_the_model_is_sought(arguments, words):
    assert words in refusal(ferrule("serve", "-m", "missing.gguf", *arguments))


def test_a_port_in_use_is_not_shared(server, model_file):
    result = ferrule("serve", "-m", model_file, "--port", str(server.port))
    assert result.returncode == 1
    assert "Address already in use" in result.stderr


def test_no_prompt_reaches_the_log_or_the_metrics(server):
    server.call(CHAT, HELLO | {"messages": said("xyzzy"), "model": "xyzzy"})
    server.call(CHAT, HELLO | {"xyzzy": 1})
    server.call("/xyzzy")
    with server.send("/metrics") as connection:
        metrics = connection.getresponse().read().decode()
    assert "xyzzy" not in metrics + server.log.read_text()
    families = {family.name: family for family in text_string_to_metric_families(metrics)}
    assert {"route": CHAT, "status": "400"} in [
        sample.labels for sample in families["ferrule_requests"].samples
    ]
    assert families["ferrule_time_to_first_token_seconds"].type == "histogram"
