import inspect
import json

import jsonschema
import pytest
import torch
from pretrained import GPT2, SMOL, model_of, tokenizer_of, untrained

import ferrule
from ferrule.jsonformer import Jsonformer, highlight_values

PERSON = {
    "type": "object",
    "properties": {
        "name": {"type": "string"},
        "age": {"type": "number"},
        "is_student": {"type": "boolean"},
        "courses": {"type": "array", "items": {"type": "string"}},
    },
}
pytestmark = pytest.mark.filterwarnings("ignore:.*cut short by max_")

SHORT = {"max_array_length": 2, "max_number_tokens": 1, "max_string_token_length": 3}


@pytest.fixture(scope="module")
def model():
    return untrained()


def fill(model, schema, **options):
    return Jsonformer(model, tokenizer_of(GPT2), schema, "A person.", **SHORT | options)()


def assert_person(person):
    assert list(person) == list(PERSON["properties"])
    assert list(map(type, person.values())) == [str, float, bool, list]
    assert 1 <= len(person["courses"]) <= 2


def test_it_has_the_constructor_of_jsonformer_0_12():
    assert ferrule.Jsonformer is Jsonformer
    parameters = inspect.signature(Jsonformer).parameters.values()
    assert [p.name for p in parameters][:4] == ["model", "tokenizer", "json_schema", "prompt"]
    assert {p.name: p.default for p in parameters if p.kind is p.KEYWORD_ONLY} == {
        "debug": False,
        "max_array_length": 10,
        "max_number_tokens": 6,
        "temperature": 1.0,
        "max_string_token_length": 10,
    }


@pytest.mark.parametrize("name", [SMOL, GPT2])
def test_a_real_model_writes_every_declared_property(name):
    prompt = "Ada is 36, and studies logic."
    assert_person(Jsonformer(model_of(name), tokenizer_of(name), PERSON, prompt, **SHORT)())


def test_values_keep_to_their_token_limits_and_to_plain_spacing(model, capsys, monkeypatch):
    outputs, generate = [], model.generate

    def record(**options):
        outputs.append(generate(**options))
        return outputs[-1]

    monkeypatch.setattr(model, "generate", record)
    fill(model, {"properties": {"a": {"type": "string"}}}, max_string_token_length=2)
    fill(model, {"properties": {"a": {"type": "string"}}}, max_string_token_length=7)
    assert outputs[1].shape[1] - outputs[0].shape[1] == 5
    person = fill(model, PERSON, debug=True)
    assert_person(person)
    assert len(str(int(abs(person["age"])))) <= 8
    prompt, text = capsys.readouterr().out.split("\nAnswer:")
    assert prompt.endswith(f"schema:\n{json.dumps(PERSON)}")
    assert "\n" not in text.strip()


def test_the_schema_outranks_the_limits(model):
    properties = {
        "a long key that takes many tokens": {"type": "string", "format": "date-time"},
        "sizes": {"type": "array", "items": {"type": "integer", "minimum": 10**9}, "minItems": 3},
        "none": {"type": "array", "items": {"type": "null"}, "maxItems": 0},
        "empty": {"type": "object", "properties": {}},
        "inner": {"type": "object", "properties": {"kind": {"enum": ["a very long name indeed"]}}},
    }
    value = fill(model, {"properties": properties})
    jsonschema.validate(value, {"properties": properties, "required": list(properties)})
    assert (len(value["sizes"]), value["empty"], list(value["inner"])) == (3, {}, ["kind"])


def test_a_schema_that_cannot_have_every_property_is_followed_as_it_stands(model):
    flag = {"type": "boolean"}
    schema = {"properties": {"a": flag, "b": flag}, "oneOf": [{"required": [k]} for k in "ab"]}
    assert list(fill(model, schema)) in (["a"], ["b"])


def test_a_value_that_is_cut_short_is_valid_and_warned_of(model, monkeypatch):
    monkeypatch.setattr(ferrule.jsonformer, "_MOST_TOKENS", 8)
    with pytest.warns(UserWarning, match="cut short"):
        value = fill(model, {"properties": {"a": {"type": "string"}}}, max_string_token_length=50)
    assert list(value) == ["a"]


def test_a_limit_that_ends_a_value_is_warned_of(recwarn):
    def count(**options):
        schema = {"properties": {"population": {"type": "integer"}}}
        prompt = "The population is 1234567."
        return Jsonformer(model_of(SMOL), tokenizer_of(SMOL), schema, prompt, **options)()

    assert count(max_number_tokens=7) == {"population": 1234567}
    assert not [each for each in recwarn if "cut short" in str(each.message)]
    with pytest.warns(UserWarning, match="cut short by max_number_tokens"):
        assert count() == {"population": 123456}


def test_a_full_array_and_a_long_string_are_warned_of(model):
    with pytest.warns(UserWarning, match="cut short") as caught:
        fill(model, PERSON, max_array_length=1)
    options = {str(each.message).split()[-1] for each in caught}
    assert options >= {"max_array_length", "max_string_token_length"}


def test_the_temperature_counts_only_if_the_model_is_set_to_sample():
    model, schema = untrained(), {"properties": {"a": {"type": "string"}}}
    greedy = fill(model, schema, temperature=5)
    model.generation_config.do_sample = True
    torch.manual_seed(0)
    assert fill(model, schema, temperature=5) != greedy
    assert fill(model, schema, temperature=1e-5) == fill(model, schema, temperature=0) == greedy


def test_highlight_values_prints_a_result(capsys):
    highlight_values({"a": ["b", 1.0]})
    assert capsys.readouterr().out == '{\n  a: [\n    "b",\n    1.0\n  ]\n}\n'
