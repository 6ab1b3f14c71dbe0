"""The Responses API, through the OpenAI SDK."""

import json

import openai
import pytest
from server_cases import ADA, Person, Weather

WEATHER = {
    "type": "function",
    "name": "weather",
    "parameters": Weather.model_json_schema(),
    "strict": True,
}


def test_parse_gives_a_typed_value(sdk):
    response = sdk.responses.parse(
        model="any", instructions="Be exact.", input=ADA, text_format=Person, temperature=0
    )
    assert (response.status, response.output_parsed.name) == ("completed", "Ada")
    assert response.usage.output_tokens > 10


def test_a_stream_has_every_event_in_order(sdk):
    with sdk.responses.stream(
        model="any",
        input=ADA,
        text_format=Person,
        temperature=0,
        include=["message.output_text.logprobs"],
    ) as stream:
        events = list(stream)
        response = stream.get_final_response()
    assert [event.sequence_number for event in events] == list(range(len(events)))
    assert [
        name.removeprefix("response.") for name in dict.fromkeys(event.type for event in events)
    ] == [
        "created",
        "in_progress",
        "output_item.added",
        "content_part.added",
        "output_text.delta",
        "output_text.done",
        "content_part.done",
        "output_item.done",
        "completed",
    ]
    assert (
        "".join(event.delta for event in events if event.type.endswith(".delta"))
        == response.output_text
    )
    assert (
        "".join(token.token for token in response.output[0].content[0].logprobs)
        == response.output_text
    )
    assert isinstance(response.output_parsed, Person)


def test_a_reply_closed_to_fit_is_valid_and_incomplete(sdk):
    text = {"format": {"type": "json_schema", "name": "it", "schema": Person.model_json_schema()}}
    response = sdk.responses.create(
        model="any", input=ADA, text=text, max_output_tokens=16, temperature=0
    )
    assert (response.status, response.incomplete_details.reason) == (
        "incomplete",
        "max_output_tokens",
    )
    Person.model_validate_json(response.output_text)


def test_a_streamed_call_and_its_output_go_back_as_input(sdk):
    items = [
        {
            "role": "user",
            "content": [{"type": "input_text", "text": "What is the weather in Rome?"}],
        }
    ]
    with sdk.responses.stream(
        model="any",
        input=items,
        tools=[WEATHER],
        tool_choice={"type": "function", "name": "weather"},
        temperature=0,
    ) as stream:
        deltas = [
            event.delta
            for event in stream
            if event.type == "response.function_call_arguments.delta"
        ]
        (call,) = stream.get_final_response().output
    assert Weather.model_validate_json("".join(deltas)).model_dump() == json.loads(call.arguments)
    items += [call, {"type": "function_call_output", "call_id": call.call_id, "output": "Snow."}]
    answer = sdk.responses.parse(model="any", input=items, text_format=Person, temperature=0)
    again = sdk.responses.create(
        model="any",
        input=[*items, *answer.output, {"role": "user", "content": "Thanks."}],
        max_output_tokens=1,
    )
    assert again.output[0].type == "message"


@pytest.mark.parametrize(
    ("fields", "param"),
    [
        ({"previous_response_id": "resp_1"}, "previous_response_id"),
        ({"background": True}, "background"),
        ({"tools": [{"type": "web_search"}]}, "tools[0].type"),
        ({"input": [{"type": "item_reference", "id": "msg_1"}]}, "input[0].type"),
    ],
)
def test_what_needs_state_or_the_network_is_refused(sdk, fields, param):
    with pytest.raises(openai.BadRequestError) as refusal:
        sdk.responses.create(**{"model": "any", "input": "Hi"} | fields)
    assert refusal.value.param == param
