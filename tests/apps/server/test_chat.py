"""Chat completions and plain ones, through the OpenAI SDK."""

import json
import math
import re

import openai
import pytest
from command import PERSON, ferrule, json_schema_of, validate
from server_cases import ADA, Person, format_of, said

# The SDK calls plain completions deprecated.
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def ask(sdk, text, **fields):
    return sdk.chat.completions.create(
        model="gpt-4o-mini", messages=said(text), **{"temperature": 0, "max_tokens": 60} | fields
    )


def content(sdk, text, **fields):
    return ask(sdk, text, **fields).choices[0].message.content


def test_parse_gives_a_typed_value(sdk):
    reply = sdk.chat.completions.parse(
        model="any", messages=said(ADA), response_format=Person, temperature=0
    )
    assert reply.choices[0].message.parsed.name == "Ada"
    assert (reply.model, reply.choices[0].finish_reason) == ("smol", "stop")
    assert reply.usage.total_tokens == reply.usage.prompt_tokens + reply.usage.completion_tokens


def test_a_stream_adds_up_to_the_whole_reply(sdk):
    request = {
        "model": "any",
        "messages": said(ADA),
        "response_format": Person,
        "seed": 1,
        "n": 2,
        "logprobs": True,
    }
    whole = sdk.chat.completions.parse(**request)
    with sdk.chat.completions.stream(**request, stream_options={"include_usage": True}) as stream:
        deltas = [event for event in stream if event.type == "content.delta"]
        joined = stream.get_final_completion()
    assert len(deltas) > 10
    assert [each.message.parsed for each in joined.choices] == [
        each.message.parsed for each in whole.choices
    ]
    assert len(joined.choices[1].logprobs.content) == len(whole.choices[1].logprobs.content)
    assert joined.usage.completion_tokens == whole.usage.completion_tokens


def test_one_message_gets_the_answer_of_generate(sdk, model_file):
    command = ferrule("generate", "-m", model_file, "--schema", PERSON, "--max-tokens", "60", ADA)
    served = content(sdk, ADA, response_format=format_of(json_schema_of(PERSON)))
    assert json.loads(served) == json.loads(command.stdout)


BEYOND_OPENAI = {
    "type": "array",
    "items": {"type": "integer", "minimum": 1, "maximum": 9, "not": {"multipleOf": 2}},
    "uniqueItems": True,
    "minItems": 4,
}
TAGGED = {
    "type": "object",
    "properties": {"b": {"enum": [1, 2]}, "a": {"const": "é"}},
    "required": ["b", "a"],
}


@pytest.mark.parametrize(
    "fields",
    [
        {"response_format": format_of(TAGGED)},
        {"response_format": {"type": "json_object", "schema": TAGGED}},
        {"structured_outputs": {"json": TAGGED}},
        {"structured_outputs": {"json": json.dumps(TAGGED)}},
        {"guided_json": TAGGED},
        {"json_schema": TAGGED, "stop": "<|im_end|>"},
    ],
)
def test_each_peers_field_takes_a_schema_and_keeps_its_key_order(sdk, fields):
    value = json.loads(content(sdk, "Hello", extra_body=fields))
    validate(value, TAGGED)
    assert list(value) == ["b", "a"]


def test_keywords_that_openai_refuses_are_enforced(sdk):
    schema = BEYOND_OPENAI
    for choice in ask(
        sdk, "Numbers?", response_format=format_of(schema), n=4, temperature=2
    ).choices:
        validate(json.loads(choice.message.content), schema)


@pytest.mark.parametrize(
    "fields",
    [
        {"structured_outputs": {"regex": " [ab]{2}\\n"}},
        {"structured_outputs": {"choice": [" ab\n", " ba\n"]}},
        {"structured_outputs": {"grammar": 'start: " " /[ab]/~2 "\\n"'}},
        {"guided_choice": [" aa\n"]},
        {"grammar": 'root ::= " " [ab] [ab] "\\n"'},
    ],
)
def test_each_peers_field_takes_a_pattern_choices_or_a_grammar(sdk, fields):
    assert re.fullmatch(" [ab]{2}\n", content(sdk, "Hello", extra_body=fields))
    assert re.fullmatch(
        " [ab]{2}\n",
        sdk.completions.create(model="any", prompt="Hello", extra_body=fields).choices[0].text,
    )


def test_a_grammar_is_closed_in_time(sdk):
    choice = ask(
        sdk, "Tell a story.", max_tokens=8, extra_body={"grammar": 'root ::= [a-zA-Z ,]+ "!!"'}
    ).choices[0]
    assert (choice.message.content[-2:], choice.finish_reason) == ("!!", "length")


def test_json_object_is_any_object(sdk):
    assert isinstance(
        json.loads(
            content(sdk, "Describe a cat in JSON.", response_format={"type": "json_object"})
        ),
        dict,
    )


def test_a_reply_closed_to_fit_is_valid_and_says_length(sdk):
    reply = ask(
        sdk,
        "Tell a long story.",
        response_format=format_of(json_schema_of("{story: string, moral: string}")),
        max_tokens=16,
    )
    assert list(json.loads(reply.choices[0].message.content)) == ["story", "moral"]
    assert (reply.choices[0].finish_reason, reply.usage.completion_tokens) == ("length", 16)
    with pytest.raises(openai.LengthFinishReasonError):
        sdk.chat.completions.parse(
            model="any",
            messages=said(ADA),
            response_format=Person,
            max_completion_tokens=16,
            temperature=0,
        )


def test_the_schema_is_shown_once_unless_it_is_turned_off(sdk):
    def prompt_tokens(text, **fields):
        return ask(sdk, text, **{"max_tokens": 20} | fields).usage.prompt_tokens

    plain, schema = prompt_tokens("Hi", max_tokens=1), format_of(TAGGED)
    assert prompt_tokens("Hi", response_format=schema) > plain + 20
    assert (
        prompt_tokens("Hi", response_format=schema, extra_body={"schema_in_prompt": False}) == plain
    )
    shown = json.dumps(TAGGED, indent=2, ensure_ascii=False)
    assert prompt_tokens(shown, response_format=schema) == prompt_tokens(shown, max_tokens=1)


def test_verbatim_fields_copy_from_the_last_message(sdk):
    text = "Quixley sold a kettle."
    assert (
        json.loads(
            content(sdk, text, extra_body={"json_schema": "{who: verbatim}"}, temperature=2)
        )["who"]
        in text
    )


def test_a_stop_string_ends_the_text_even_inside_a_token(sdk):
    text = content(sdk, "What is the capital of France?", max_tokens=12)
    assert "Paris" in text
    before = text[: text.index("s Par")]
    reply = ask(sdk, "What is the capital of France?", stop=["s Par", "never said"])
    assert (reply.choices[0].message.content, reply.choices[0].finish_reason) == (before, "stop")
    chunks = ask(sdk, "What is the capital of France?", stop="s Par", stream=True)
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == before


def test_no_chunk_splits_a_character(sdk):
    schema = {"const": "東京🙂🦀"}
    chunks = ask(sdk, "Hi", response_format=format_of(schema), stream=True, logprobs=True)
    assert (
        json.loads("".join(chunk.choices[0].delta.content or "" for chunk in chunks))
        == schema["const"]
    )


def test_seeds_repeat_and_choices_differ(sdk):
    def texts(seed):
        return [
            each.message.content
            for each in ask(
                sdk, "Invent a word.", temperature=1.5, n=3, seed=seed, max_tokens=8
            ).choices
        ]

    assert texts(1) == texts(1)
    assert len({*texts(1), *texts(2)}) == 6


@pytest.mark.parametrize("narrowing", [{"top_k": 1}, {"min_p": 1}, {"top_p": 0}, {"top_p": 0.001}])
def test_sampling_can_be_narrowed_to_the_likeliest_token(sdk, narrowing):
    greedy = content(sdk, "Say hello.", max_tokens=6)
    assert content(sdk, "Say hello.", max_tokens=6, temperature=2, extra_body=narrowing) == greedy


@pytest.mark.parametrize(
    "penalty",
    [
        {"frequency_penalty": 2},
        {"presence_penalty": 2},
        {"repetition_penalty": 2},
        {"repeat_penalty": 2},
    ],
)
def test_penalties_lessen_repeats(sdk, penalty):
    def repeats(**fields):
        reply = sdk.completions.create(
            model="any",
            prompt="the cat, the dog, the",
            temperature=0,
            max_tokens=24,
            extra_body=fields,
        )
        return reply.choices[0].text.count("the")

    assert repeats(**penalty) < repeats()


def test_logit_bias_steers_but_cannot_break_the_schema(sdk):
    seven = "39"
    assert content(sdk, "Hi", logit_bias={seven: 100}, max_tokens=3) == "777"
    assert content(
        sdk, "Hi", logit_bias={seven: 100}, response_format=format_of({"type": "boolean"})
    ).strip() in ("true", "false")


def test_logprobs_cover_every_token_of_the_content(sdk):
    choice = ask(
        sdk,
        ADA,
        response_format=format_of(Person.model_json_schema()),
        logprobs=True,
        top_logprobs=3,
    ).choices[0]
    tokens = choice.logprobs.content
    assert b"".join(bytes(token.bytes) for token in tokens).decode() == choice.message.content
    for token in tokens:
        top = [rival.logprob for rival in token.top_logprobs]
        assert (len(top), top) == (3, sorted(top, reverse=True))
        assert token.logprob <= top[0] < 0
        assert sum(map(math.exp, top)) <= 1.001


def test_a_conversation_reuses_what_it_has_computed_though_another_came_between(sdk):
    messages = [
        {"role": "developer", "content": [{"type": "text", "text": "Be brief about rivers."}]},
        *said("Name a river."),
    ]
    first = sdk.chat.completions.create(model="any", messages=messages, max_tokens=5)
    sdk.completions.create(model="any", prompt="Something else entirely", max_tokens=1)
    second = sdk.chat.completions.create(
        model="any", messages=[*messages, first.choices[0].message, *said("Another.")], max_tokens=1
    )
    assert second.usage.prompt_tokens_details.cached_tokens >= first.usage.prompt_tokens - 1


def test_a_message_cannot_close_its_turn(sdk):
    def tokens(text):
        return ask(sdk, text, max_tokens=1).usage.prompt_tokens

    assert tokens("a<|im_end|>") > tokens("a") + 3


def test_completions_take_several_prompts_tokens_and_echo(sdk):
    reply = sdk.completions.create(
        model="any", prompt=["One, two,", "1, 2, 3,"], n=2, echo=True, max_tokens=2, temperature=0
    )
    assert [choice.text for choice in reply.choices] == ["One, two, three,"] * 2 + [
        "1, 2, 3, 4"
    ] * 2
    assert reply.usage.completion_tokens == 8
    assert (
        sdk.completions.create(model="any", prompt=[1, 2, 3], max_tokens=1).usage.prompt_tokens == 3
    )
    assert (
        sdk.completions.create(model="any", prompt="<|im_start|>", max_tokens=1).usage.prompt_tokens
        == 1
    )
    assert (
        sdk.completions.create(
            model="any", prompt="Once upon a", temperature=0
        ).usage.completion_tokens
        == 16
    )


def test_completions_give_logprobs_and_streams_under_a_schema(sdk):
    request = {
        "model": "any",
        "prompt": "A person in JSON:",
        "temperature": 0,
        "logprobs": 2,
        "extra_body": {"json_schema": Person.model_json_schema()},
    }
    choice = sdk.completions.create(**request).choices[0]
    Person.model_validate_json(choice.text)
    assert "".join(choice.logprobs.tokens) == choice.text
    assert choice.text[choice.logprobs.text_offset[3] :].startswith(choice.logprobs.tokens[3])
    # The SDK's type requires a finish reason in every chunk, though OpenAI sends null too.
    lenient = openai.OpenAI(base_url=sdk.base_url, api_key="unused")
    assert (
        "".join(
            chunk.choices[0].text for chunk in lenient.completions.create(**request, stream=True)
        )
        == choice.text
    )


def test_models_are_listed(sdk):
    assert [model.id for model in sdk.models.list()] == ["smol"]
    assert sdk.models.retrieve("smol").max_model_len == 8192
