import json

import pytest
from realistic_schemas import PERSON
from vocabularies import REAL, STOP, allowed, single_bytes

import ferrule
from bench import llama3
from bench.walker import Walker


@pytest.mark.parametrize("vocabulary", REAL)
def test_the_person_fits_thirty_tokens(vocabulary):
    constraint = ferrule.Constraint.json_schema(PERSON, vocabulary())
    walker = Walker(vocabulary(), seed=6)
    for _ in range(10):
        assert list(json.loads(walker.within(constraint, 30))) == ["age", "emotion", "bio"]


def test_the_least_budget_counts_tokens_and_not_bytes():
    constraint = ferrule.Constraint.json_schema(PERSON, llama3.vocabulary())
    assert constraint.min_tokens() <= len(llama3.encode('{"age":1,"emotion":"busy","bio":""}'))
    long_text = ferrule.Constraint.json_schema(
        {"type": "string", "minLength": 400}, llama3.vocabulary()
    )
    assert long_text.min_tokens() < 60


def test_a_budget_below_the_least_is_refused_at_the_start():
    constraint = ferrule.Constraint.json_schema({"const": [1, 2]}, single_bytes())
    with pytest.raises(ferrule.BudgetError, match="5 tokens is too small") as caught:
        constraint.matcher(5)
    assert caught.value.needed == constraint.min_tokens() == 6
    assert all(map(constraint.matcher(6).accept, [*b"[1,2]", STOP]))


def test_a_text_that_just_fits_is_allowed():
    tokens = llama3.encode('{"age": 41, "emotion": "busy", "bio": "Keeps bees."}')
    matcher = ferrule.Constraint.json_schema(PERSON, llama3.vocabulary()).matcher(len(tokens))
    assert all(map(matcher.accept, tokens))


def test_the_caller_is_told_if_the_budget_closed_the_output():
    constraint = ferrule.Constraint.json_schema({"type": "string"}, single_bytes())
    roomy, tight = constraint.matcher(100), constraint.matcher(23)
    for matcher in (roomy, tight):
        assert all(map(matcher.accept, b'"' + b"a" * 20))
    assert allowed(tight, single_bytes()) == {ord('"')}
    for matcher in (roomy, tight):
        assert all(map(matcher.accept, [ord('"'), STOP]))
    assert (roomy.was_cut_short, tight.was_cut_short) == (False, True)
    tight.rollback(22)
    assert not tight.was_cut_short


def test_an_option_that_cannot_be_finished_in_time_is_masked():
    schema = {"anyOf": [{"type": "array", "minItems": 1_000_000}, {"type": "null"}]}
    matcher = ferrule.Constraint.json_schema(schema, single_bytes()).matcher(50)
    assert allowed(matcher, single_bytes()) == set(b"n \n\t\r")


def test_reasoning_is_closed_in_time():
    constraint = ferrule.Constraint.json_schema({"const": 7}, single_bytes())
    matcher = constraint.matcher(20, reasoning_end="</t>")
    assert all(map(matcher.accept, b"x" * 14))
    for token in [*b"</t>7", STOP]:
        assert allowed(matcher, single_bytes()) == {token}
        assert matcher.accept(token)


@pytest.mark.parametrize(
    ("schema", "short_value"),
    [
        (
            {"uniqueItems": True, "minItems": 20, "items": {"type": "object"}},
            [{"": i} for i in range(20)],
        ),
        (
            {"uniqueItems": True, "minItems": 20, "items": {"type": "array"}},
            [[i] for i in range(20)],
        ),
        ({"minItems": 1, "items": {"type": "number", "minimum": 1e300}}, [1e300]),
    ],
)
def test_the_least_budget_is_that_of_a_short_value(schema, short_value):
    constraint = ferrule.Constraint.json_schema({"type": "array", **schema}, single_bytes())
    assert constraint.min_tokens() <= len(json.dumps(short_value, separators=(",", ":"))) + 1
