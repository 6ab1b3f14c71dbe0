"""Tool calls, through the OpenAI SDK and the libraries that build on it."""

import json

import instructor
import openai
import pytest
from command import validate
from langchain_openai import ChatOpenAI
from server_cases import ADA, Person, Weather, format_of, said, tool

WEATHER = openai.pydantic_function_tool(Weather)
# Each has a definition of the same name, and neither may see the other's.
SCHEMAS = {
    name: {
        "type": "object",
        "properties": {"it": {"$ref": "#/$defs/it"}},
        "required": ["it"],
        "$defs": {"it": it},
    }
    for name, it in {
        "count": {"type": "integer", "minimum": 5, "maximum": 9},
        "spell": {"enum": ['}"{', "é\\"]},
    }.items()
}
TOOLS = [tool(name, schema) for name, schema in SCHEMAS.items()]
LESS_THAN = "44"


def ask(sdk, **fields):
    request = {
        "model": "any",
        "messages": said("What is the weather in Paris?"),
        "temperature": 0,
        "max_tokens": 100,
    }
    return sdk.chat.completions.create(**request | fields).choices


def named(name):
    return {"type": "function", "function": {"name": name}}


def test_required_calls_fit_their_own_tools(sdk):
    choices = ask(sdk, tools=TOOLS, tool_choice="required", n=8, temperature=2, seed=0)
    calls = [call for choice in choices for call in choice.message.tool_calls]
    assert {call.function.name for call in calls} == set(SCHEMAS)
    assert len({call.id for call in calls}) == len(calls)
    for call in calls:
        validate(json.loads(call.function.arguments), SCHEMAS[call.function.name])


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_named_or_allowed_tool_is_the_one_called(sdk, name):
    allowed = {
        "type": "allowed_tools",
        "allowed_tools": {"mode": "required", "tools": [named(name)]},
    }
    for choice in (named(name), allowed):
        (reply,) = ask(sdk, tools=TOOLS, tool_choice=choice, parallel_tool_calls=False)
        assert [call.function.name for call in reply.message.tool_calls] == [name]
        assert (reply.message.content, reply.finish_reason) == (None, "tool_calls")


@pytest.mark.parametrize("parameters", [None, {}, {"type": "object", "properties": {}}])
def test_a_tool_without_parameters_gets_no_arguments(sdk, parameters):
    (reply,) = ask(sdk, tools=[tool("now", parameters)], tool_choice=named("now"))
    assert json.loads(reply.message.tool_calls[0].function.arguments) == {}


def test_none_and_auto_may_answer_in_words(sdk):
    for choice in ("none", "auto"):
        (reply,) = ask(
            sdk, tools=TOOLS, tool_choice=choice, max_tokens=5, logit_bias={LESS_THAN: -100}
        )
        assert reply.message.content
        assert reply.message.tool_calls is None


def test_with_a_schema_too_the_model_either_calls_or_fits_it(sdk):
    request = {
        "tools": [WEATHER],
        "response_format": format_of(Person.model_json_schema()),
        "parallel_tool_calls": False,
    }
    (calling,) = ask(sdk, **request, logit_bias={LESS_THAN: 100})
    Weather.model_validate_json(calling.message.tool_calls[0].function.arguments)
    (answering,) = ask(sdk, **request, logit_bias={LESS_THAN: -100})
    Person.model_validate_json(answering.message.content)


def test_parallel_calls_stream_by_index_and_each_is_whole_when_the_budget_ends(sdk):
    # The bias makes the model open another call whenever it can.
    request = {
        "tools": [WEATHER],
        "tool_choice": "required",
        "logit_bias": {LESS_THAN: 100},
        "max_tokens": 120,
    }
    (whole,) = ask(sdk, **request)
    calls = [
        Weather.model_validate_json(call.function.arguments) for call in whole.message.tool_calls
    ]
    assert (len(calls) > 1, whole.finish_reason) == (True, "length")
    streamed = {}
    for chunk in sdk.chat.completions.create(
        model="any",
        messages=said("What is the weather in Paris?"),
        temperature=0,
        stream=True,
        **request,
    ):
        for delta in chunk.choices[0].delta.tool_calls or []:
            assert (delta.id is None) == (delta.index in streamed)
            streamed[delta.index] = streamed.get(delta.index, "") + delta.function.arguments
    assert [Weather.model_validate_json(streamed[index]) for index in range(len(streamed))] == calls


def test_a_parsed_call_and_its_result_go_back_to_the_model(sdk):
    messages = said("What is the weather in Paris?")
    with sdk.chat.completions.stream(
        model="any", messages=messages, tools=[WEATHER], tool_choice=named("Weather"), temperature=0
    ) as stream:
        message = stream.get_final_completion().choices[0].message
    (call,) = message.tool_calls
    assert call.function.parsed_arguments.city == "Paris"
    for weather in ("snow", "fog"):
        result = {
            "role": "tool",
            "tool_call_id": call.id,
            "content": f"The weather in Paris is {weather}.",
        }
        (reply,) = ask(
            sdk,
            messages=[*messages, message, result],
            response_format=format_of({"enum": ["fog", "snow"]}),
            extra_body={"schema_in_prompt": False},
        )
        assert json.loads(reply.message.content) == weather


@pytest.mark.parametrize("mode", ["TOOLS", "JSON_SCHEMA", "RESPONSES_TOOLS"])
def test_instructor(sdk, mode):
    client = instructor.from_openai(sdk, mode=instructor.Mode[mode])
    request = {"model": "any", "response_model": Person, "temperature": 0, "max_retries": 1}
    if mode == "RESPONSES_TOOLS":
        assert isinstance(client.responses.create(input=ADA, **request), Person)
    else:
        assert isinstance(client.chat.completions.create(messages=said(ADA), **request), Person)


@pytest.mark.parametrize("method", ["json_schema", "function_calling"])
@pytest.mark.parametrize("use_responses_api", [False, True])
def test_langchain(server, method, use_responses_api):
    model = ChatOpenAI(
        base_url=server.url + "/v1",
        api_key="unused",
        model="any",
        temperature=0,
        use_responses_api=use_responses_api,
    )
    structured = model.with_structured_output(Person, method=method)
    person = structured.invoke(ADA)
    assert isinstance(person, Person)
    assert list(structured.stream(ADA))[-1] == person
