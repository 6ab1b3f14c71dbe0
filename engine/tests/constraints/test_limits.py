import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from vocabularies import STOP, allowed, single_bytes

import ferrule
from bench.extremes import GROWING, PAST_A_LIMIT


@pytest.fixture
def on_a_small_stack():
    """Runs a function in a thread with a megabyte of stack."""

    def run(function):
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(function).result()

    usual = threading.stack_size(2**20)
    yield run
    threading.stack_size(usual)


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_schema_past_a_limit_is_refused(name, on_a_small_stack):
    words, make = PAST_A_LIMIT[name]
    with pytest.raises(ferrule.SchemaError, match=words):
        on_a_small_stack(lambda: ferrule.Constraint.json_schema(make(), single_bytes()))


@pytest.mark.parametrize("name", GROWING)
def test_ten_times_the_usual_size_works(name, on_a_small_stack):
    usual, make = GROWING[name]
    schema, value = make(10 * usual)
    constraint = on_a_small_stack(
        lambda: ferrule.Constraint.json_schema(schema, single_bytes(), "any")
    )
    assert all(map(constraint.matcher().accept, [*json.dumps(value).encode(), STOP]))


@pytest.mark.parametrize("keyword", ["not", "items", "additionalProperties", "contains", "const"])
def test_nesting_just_under_the_limit_compiles(keyword, on_a_small_stack):
    depth = 498 if keyword == "not" else 998
    text = f'{{"{keyword}":' * depth + "{}" + "}" * depth
    assert (
        on_a_small_stack(lambda: ferrule.Constraint.json_schema(text, single_bytes()).min_tokens())
        > 0
    )


def test_an_output_may_nest_without_limit(on_a_small_stack):
    def write():
        matcher = ferrule.Constraint.json_schema(True, single_bytes()).matcher()
        assert all(map(matcher.accept, b"[" * 200_000))
        assert ord("]") in allowed(matcher, single_bytes())
        assert matcher.pointer == "/0" * 199_999
        return all(map(matcher.accept, [*b"]" * 200_000, STOP]))

    assert on_a_small_stack(write)
