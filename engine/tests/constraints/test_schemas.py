"""What the random schemas do not reach: spelling, dialects, references and refusals."""

import json

import pytest
from vocabularies import is_accepted, single_bytes

import ferrule

DRAFT4 = {"$schema": "http://json-schema.org/draft-04/schema#"}
DRAFT7 = {"$schema": "http://json-schema.org/draft-07/schema#"}
ORDERED = {"properties": {"z": {}, "a": {}}}
TREE = {
    "$id": "urn:tree",
    "$dynamicAnchor": "node",
    "properties": {"child": {"$dynamicRef": "#node"}},
}


@pytest.mark.parametrize(
    ("schema", "good", "bad"),
    [
        (ORDERED, '{"z":1,"a":2,"other":3}', '{"a":2,"z":1}'),
        (ORDERED, '{"x":1,"y":2}', '{"x":1,"\\u0078":2}'),
        ({"enum": ["a\n"]}, '"a\\n"', '"\\u0061\\n"'),
        ({"not": {"const": "a"}}, '"\\u0062"', '"\\u0061"'),
        ({"maxLength": 1}, '"\\ud83d\\ude00"', '"\\ud83d"'),
        ({"type": "integer"}, "1.0", "1.5"),
        ({**DRAFT4, "type": "integer"}, "1", "1.0"),
        ({**DRAFT4, "maximum": 3, "exclusiveMaximum": True}, "2.9", "3"),
        ({"maximum": 100}, "1e2", "5000e-2"),
        ({"type": "number"}, "1e308", "2e308"),
        ({"type": "number"}, "9" * 40, "9" * 41),
        ({"multipleOf": 0.01}, "19.99", "19.999"),
        ({"maximum": 9007199254740992}, "9007199254740992", "9007199254740993"),
        ({"uniqueItems": True}, '[{"a":1,"b":2},{"a":2,"b":1}]', '[{"a":1,"b":2},{"b":2,"a":1.0}]'),
        ({"pattern": "^\\p{Lu}\\w*\\b.$"}, '"Éa!"', '"Éab"'),
        ({"pattern": "^(?=.*\\d)(?!.*--).+$", "maxLength": 3}, '"a-1"', '"--1"'),
        ({"pattern": "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$"}, '"-.5"', '"-."'),
        ({"pattern": "^a$"}, '"a"', '"a\\n"'),
        ({"format": "date", "pattern": "29$"}, '"2024-02-29"', '"2023-02-29"'),
        ({"format": "time"}, '"23:59:60Z"', '"22:59:60Z"'),
        ({"format": "idn-hostname"}, '"münchen.de"', '"-ü.de"'),
        ({"format": "regex"}, '"[-c-f|2-9]{10,20}"', '"[f-c]"'),
        ({"oneOf": [{"const": "a"}, {"const": 1}, {"const": 1.0}, {"const": "1"}]}, '"1"', "1"),
        ({"format": "regex"}, '"^(?!a)[0-9]+$"', '"(a"'),
        ({"$ref": "#/$defs/a", "minimum": 5, "$defs": {"a": {"maximum": 6}}}, "5", "4"),
        (
            {
                **DRAFT7,
                "$ref": "#/definitions/a",
                "minimum": 5,
                "definitions": {"a": {"maximum": 6}},
            },
            "4",
            "7",
        ),
        ({"$ref": "#x", "$defs": {"a": {"$anchor": "x", "type": "null"}}}, "null", "1"),
        (
            {
                "$id": "urn:named",
                "$dynamicAnchor": "node",
                "$ref": "urn:tree",
                "required": ["name"],
                "$defs": {"tree": TREE},
            },
            '{"child":{"name":1},"name":1}',
            '{"child":{},"name":1}',
        ),
    ],
)
def test_a_schema_tells_two_texts_apart(schema, good, bad):
    assert is_accepted(schema, good)
    assert not is_accepted(schema, bad)


def test_a_schema_may_be_json_text():
    assert is_accepted('{"const": 0.1000000000000000000001}', "0.1000000000000000000001")


def test_any_key_order_is_an_option():
    assert is_accepted(ORDERED, '{"other":3,"a":2,"z":1}', key_order="any")


def test_the_declared_style_invents_no_keys_unless_asked():
    assert not is_accepted(ORDERED, '{"other":3}', style="declared")
    assert is_accepted({**ORDERED, "additionalProperties": True}, '{"other":3}', style="declared")


def test_the_declared_style_lets_in_no_key_of_an_arm_that_a_tag_has_ruled_out():
    arms = [
        {"properties": {key: {"type": "integer"}, "type": {"const": tag}}, "required": [key]}
        for key, tag in [("lives", "cat"), ("tricks", "dog")]
    ]
    assert is_accepted({"oneOf": arms}, '{"lives":1,"type":"cat"}', style="declared")
    for tricks in ("1", "[]"):
        text = '{"lives":1,"type":"cat","tricks":' + tricks + "}"
        assert not is_accepted({"oneOf": arms}, text, style="declared")
        assert is_accepted({"oneOf": arms}, text)


def test_nullable_counts_only_in_openapi():
    schema = {"type": "string", "nullable": True}
    assert is_accepted(schema, "null", dialect="openapi-3.0")
    assert not is_accepted(schema, "null")


def test_references_reach_the_documents_that_the_caller_supplies():
    documents = {
        "parts/age.json": {"$ref": "../base.json#/$defs/small"},
        "./base.json#": '{"$defs": {"small": {"maximum": 9}}}',
    }
    assert is_accepted({"$ref": "parts/age.json"}, "9", documents=documents)
    assert not is_accepted({"$ref": "parts/age.json"}, "10", documents=documents)


@pytest.mark.parametrize(
    ("schema", "keyword", "pointer"),
    [
        ({"items": {"$ref": "https://example.com/a.json"}}, "$ref", "#/items/$ref"),
        ({"$ref": "#/$defs/missing"}, "$ref", "#/$ref"),
        ({"allOf": [{"$ref": "#"}]}, "$ref", "#/allOf/0/$ref"),
        ({"properties": {"a/b": {"pattern": "(a)\\1"}}}, "pattern", "#/properties/a~1b/pattern"),
        ({"pattern": "(a"}, "pattern", "#/pattern"),
        ({"not": {"uniqueItems": True}}, "uniqueItems", "#/not/uniqueItems"),
        ({"not": {"format": "regex"}}, "format", "#/not/format"),
        ({"format": "hostname", "const": "xn--bcher-kva.example"}, "format", "#/format"),
        (
            {"uniqueItems": True, "items": {"items": {"const": 0}, "minItems": 4100}},
            "uniqueItems",
            "#/uniqueItems",
        ),
        (
            {
                "patternProperties": {c: {"minimum": ord(c)} for c in "abcdefghij"},
                "required": ["z"],
            },
            "patternProperties",
            "#/patternProperties",
        ),
        ({"type": "text"}, "type", "#/type"),
        ({"minLength": -1}, "minLength", "#/minLength"),
        ({"$schema": "http://json-schema.org/draft-03/schema#"}, "$schema", "#/$schema"),
    ],
)
def test_a_refusal_names_the_keyword_and_its_pointer(schema, keyword, pointer):
    with pytest.raises(ferrule.SchemaError) as caught:
        ferrule.Constraint.json_schema(schema, single_bytes())
    assert (caught.value.keyword, caught.value.pointer) == (keyword, pointer)
    assert f'"{keyword}" at {pointer}' in str(caught.value)


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ('{"type":\n }', "line 2, column 2"),
        ('{"type": "null", "type": "string"}', "type"),
        ({"const": float("nan")}, "not JSON"),
        ({"enum": {1, 2}}, "not JSON"),
        ([], "must be an object"),
        (None, "must be an object"),
    ],
)
def test_a_malformed_schema_is_refused(schema, message):
    with pytest.raises(ferrule.SchemaError, match=message):
        ferrule.Constraint.json_schema(schema, single_bytes())


@pytest.mark.parametrize(
    "schema",
    [
        False,
        {"type": "integer", "exclusiveMinimum": 1, "exclusiveMaximum": 2},
        {"type": "string", "pattern": "^(abc)+$", "minLength": 4, "maxLength": 5},
        {"type": "array", "items": {"enum": [1, 1.0, 2]}, "uniqueItems": True, "minItems": 3},
        {"type": "object", "properties": {"next": {"$ref": "#"}}, "required": ["next"]},
        {"type": "object", "propertyNames": {"pattern": "^[ab]$"}, "minProperties": 3},
    ],
    ids=json.dumps,
)
def test_an_unsatisfiable_schema_says_so(schema):
    with pytest.raises(ferrule.UnsatisfiableError):
        ferrule.Constraint.json_schema(schema, single_bytes())


def test_an_unsatisfiable_schema_names_the_part_at_fault():
    age = {"type": "integer", "minimum": 5, "maximum": 4}
    person = {"type": "object", "properties": {"name": {}, "age": age}, "required": ["name", "age"]}
    with pytest.raises(ferrule.UnsatisfiableError, match=r"at #/items/properties/age$"):
        ferrule.Constraint.json_schema(
            {"type": "array", "items": person, "minItems": 1}, single_bytes()
        )
