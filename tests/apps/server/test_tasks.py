"""Typed endpoints, adapters and reasoning models."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from command import ferrule, validate
from jsonschema import ValidationError
from openai import OpenAI
from server_cases import ADA, LISTING, Person, Weather, said, tool
from test_model_files import write_adapter

from bench.ferrule_server import CHAT, serve

KETTLE = "Quixley sells a copper kettle for 12 dollars."


def test_a_task_gives_the_row_that_extract_gives(server, model_file):
    expected = json.loads(
        ferrule("extract", "-m", model_file, "--schema", LISTING, "-", stdin=KETTLE).stdout
    )
    status, row = server.call("/tasks/listing", {"text": KETTLE, "id": "a"})
    assert (status, row["id"], row["status"], row["data"]) == (
        200,
        "a",
        expected["status"],
        expected["data"],
    )
    assert row["fields"]["/price"]["span"] == expected["fields"]["/price"]["span"]
    plain = server.call(
        "/tasks/listing", b"\xef\xbb\xbf" + KETTLE.encode(), {"Content-Type": "text/plain"}
    )[1]
    assert (plain["data"], plain["fields"]["/price"]["span"]) == (
        row["data"],
        row["fields"]["/price"]["span"],
    )


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"text": " "},
        {"text": "a", "id": []},
        {"text": "a", "txet": None},
        {"text": "word " * 8190},
    ],
)
def test_a_bad_document_is_a_400(server, body):
    assert server.call("/tasks/listing", body)[0] == 400


def test_the_description_holds_a_tasks_schema_in_the_current_draft(server):
    document = server.call("/openapi.json")[1]
    schema = {"$ref": "#/components/schemas/tree.Data", "components": document["components"]}
    validate({"size": 1, "pair": [True], "child": {"size": 9, "pair": []}}, schema)
    for wrong in (
        {"size": 0, "pair": []},
        {"size": 1, "pair": [True, True]},
        {"size": 1, "pair": [], "child": {}},
    ):
        with pytest.raises(ValidationError):
            validate(wrong, schema)


def test_schemathesis_finds_no_fault(keyed_server, tmp_path):
    options = [
        "--checks",
        "all",
        "--max-examples",
        "10",
        "--seed",
        "1",
        "--workers",
        "4",
        "--request-timeout",
        "120",
    ]
    key = ["--header", f"Authorization: Bearer {keyed_server.key}"]
    command = ["schemathesis", "run", keyed_server.url + "/openapi.json", *options, *key]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tested: 4" in result.stdout


def test_each_adapter_answers_under_its_own_name_while_the_others_run(model_file, tmp_path):
    adapters = [
        "--adapter",
        write_adapter(tmp_path / "idle.gguf", scale=0),
        "--adapter",
        f"wild={write_adapter(tmp_path / 'a.gguf', scale=1)}",
    ]
    with serve(
        model_file, "--name", "base", *adapters, "--task", "wild={item: string}", "--max-tokens", 12
    ) as server:

        def answer(model):
            body = {"model": model, "messages": said("Name a colour."), "temperature": 0}
            return server.call(CHAT, body)[1]["choices"][0]["message"]["content"]

        assert [model["id"] for model in server.call("/v1/models")[1]["data"]] == [
            "base",
            "idle",
            "wild",
        ]
        with ThreadPoolExecutor(6) as pool:
            base, idle, wild, *again = pool.map(answer, ["base", "idle", "wild"] * 2)
        assert base == idle != wild
        assert again == [base, idle, wild]
        assert server.call(CHAT, {"model": "wlid", "messages": said("Hi")})[0] == 404
        assert server.call(CHAT, {"messages": said("Hi")})[0] == 400
        assert "POST /tasks/wild runs on wild" in server.log.read_text()


@pytest.fixture(scope="module")
def thinker(model_file, tmp_path_factory):
    """The same weights, under a real template that opens a reasoning section."""
    source = Path(os.environ["FERRULE_LLAMA_SOURCE"])
    file = tmp_path_factory.mktemp("thinker") / "thinker.gguf"
    template = (source / "models/templates/Qwen3.5-4B.jinja").read_text()
    script = source / "gguf-py/gguf/scripts/gguf_new_metadata.py"
    subprocess.run(
        [sys.executable, script, model_file, file, "--chat-template", template],
        check=True,
        capture_output=True,
    )
    with serve(file, "--temperature", 0) as server:
        yield OpenAI(
            base_url=server.url + "/v1", api_key="unused", _strict_response_validation=True
        )


def test_thinking_stays_out_of_content(thinker):
    reply = thinker.chat.completions.parse(
        model="any", messages=said(ADA), response_format=Person, reasoning_effort="minimal"
    )
    message = reply.choices[0].message
    assert isinstance(message.parsed, Person)
    assert message.reasoning_content
    assert "think>" not in message.reasoning_content + message.content
    assert (
        0
        < reply.usage.completion_tokens_details.reasoning_tokens
        < min(135, reply.usage.completion_tokens)
    )


def test_thinking_leaves_room_for_a_call(thinker):
    tools = [tool("weather", Weather.model_json_schema())]
    chunks = thinker.chat.completions.create(
        model="any",
        messages=said("Tell a long story."),
        tools=tools,
        tool_choice="required",
        max_tokens=50,
        stream=True,
    )
    deltas = [chunk.choices[0].delta for chunk in chunks]
    assert not any(delta.content for delta in deltas)
    Weather.model_validate_json(
        "".join(call.function.arguments for delta in deltas for call in delta.tool_calls or [])
    )


def test_thinking_is_an_item_of_a_response_and_can_be_turned_off(thinker):
    with thinker.responses.stream(
        model="any", input=ADA, text_format=Person, reasoning={"effort": "minimal"}
    ) as stream:
        thought, _ = stream.get_final_response().output
    assert thought.content[0].text
    response = thinker.responses.create(
        model="any",
        input=[*said(ADA), thought, *said("Hi")],
        reasoning={"effort": "none"},
        max_output_tokens=4,
    )
    assert [item.type for item in response.output] == ["message"]
