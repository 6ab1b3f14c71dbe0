"""Verbatim fields hold just the spans of the document that fit, and keep the five promises."""

import json
import random
import re

import pytest
from random_schemas import VALUES, Generator, spelled
from seeds import FIRST_SEED, SCALE, describe
from test_oracle import check_walk
from vocabularies import REAL, STOP, allowed, awkward, single_bytes

import ferrule
from bench import llama3
from bench.timing import resident_bytes
from bench.tokenizers import longest_tokens
from bench.validation import parse, validator_for
from bench.walker import Walker

VERBATIM = {"type": "string", "x-verbatim": True}
WORD = {**VERBATIM, "minLength": 1}
DIGITS = {**VERBATIM, "pattern": r"^\d+$"}
INVOICE = (
    'Invoice 1,204 of 2024-03-05: "Kettle, 1.7 l" \\ 2 pcs.\r\n\tShip to 東京都港区 😀\x00\x1f\x7f'
    '/é.\nPaid 2024-02-30? Ask billing@example.com, quoting "aab","a"].'
)
FIELDS = [
    VERBATIM,
    {**VERBATIM, "minLength": 4, "maxLength": 9},
    {**VERBATIM, "format": "date"},
    {**VERBATIM, "pattern": r"^\d+(,\d{3})*$"},
    {**VERBATIM, "pattern": "^[A-Z][^.]*[.?]$", "minLength": 12},
    {**VERBATIM, "pattern": "[東😀]", "maxLength": 5},
    {**VERBATIM, "pattern": "^(..)+$", "minLength": 3, "maxLength": 7, "not": {"const": "Invo"}},
    {**VERBATIM, "enum": ["Kettle", "Toaster", "港区", '"aab"']},
]
RECORD = {
    "type": "object",
    "properties": {
        **{f"f{i}": field for i, field in enumerate(FIELDS)},
        "tags": {"type": "array", "items": WORD, "uniqueItems": True, "minItems": 2, "maxItems": 4},
    },
    "required": ["f1", "f3", "f4", "tags"],
    "additionalProperties": False,
}
SMALL_DOCUMENTS = ["", "a", "aab", "ba/a1", 'abé"1', "aaaaaa", '2020-02-29 "b', 'a\\n\n😀","a"']


def spans_of(document):
    ends = range(len(document) + 1)
    return {document[start:end] for start in ends for end in ends}


def with_spans_listed(schema, document):
    """The same schema in standard keywords."""
    if isinstance(schema, list):
        return [with_spans_listed(part, document) for part in schema]
    if not isinstance(schema, dict):
        return schema
    plain = {key: with_spans_listed(part, document) for key, part in schema.items()}
    if plain.pop("x-verbatim", False):
        is_span = {"if": {"type": "string"}, "then": {"enum": sorted(spans_of(document))}}
        plain["allOf"] = [*plain.get("allOf", []), is_span]
    return plain


class VerbatimGenerator(Generator):
    def keywords(self, depth):
        if self.random.random() < (0.1 if depth > 0 else 0.5):
            rule = self.random.choice(self.string(0) + self.general(0)[3:])()
            return {**self.random.choice([VERBATIM, WORD, {"x-verbatim": True}]), **rule}
        return super().keywords(depth)


def seeded_cases(count, vocabulary):
    """Random schemas with the keyword, each with a document. The constraint is None if the two
    leave no value."""
    for seed in range(FIRST_SEED, FIRST_SEED + int(count * SCALE)):
        chance = random.Random(seed)
        schema, document = VerbatimGenerator(chance).document(), chance.choice(SMALL_DOCUMENTS)
        if "x-verbatim" not in json.dumps(schema):
            continue
        try:
            constraint = ferrule.Constraint.json_schema(schema, vocabulary, "any")
            constraint = constraint.for_document(document)
        except ferrule.UnsatisfiableError:
            constraint = None
        except ferrule.SchemaError as error:
            assert error.keyword, describe(seed, schema)  # noqa: PT017
            continue
        validator = validator_for(with_spans_listed(schema, document))
        yield seed, f"{describe(seed, schema)} on {document!r}", constraint, validator


def compiled(schema):
    return ferrule.Constraint.json_schema(schema, single_bytes())


def takes(matcher, text):
    return all(map(matcher.fork().accept, [*text.encode(), STOP]))


def next_bytes(schema, document, text):
    matcher = compiled(schema).matcher(document=document)
    assert all(map(matcher.accept, text.encode()))
    return bytes(sorted(allowed(matcher, single_bytes()))).decode().strip()


def test_random_schemas_take_just_the_valid_values():
    texts = [spelled(value).decode() for value in VALUES]
    tried = 0
    for _, context, constraint, validator in seeded_cases(2500, single_bytes()):
        matcher = constraint and constraint.matcher()
        for value, text in zip(VALUES, texts, strict=True):
            assert bool(matcher and takes(matcher, text)) == validator.is_valid(value), context
        tried += 1
    assert tried > 800 * SCALE


def test_random_schemas_have_exact_masks_and_valid_outputs():
    walker = Walker(awkward(), seed=0)
    for seed, context, constraint, validator in seeded_cases(900, awkward()):
        if not constraint:
            continue
        walker.random.seed(seed)
        budget = constraint.min_tokens() + seed % 23
        check_walk(walker, constraint.matcher(), 15, context)
        check_walk(walker, constraint.matcher(budget), budget, context)
        for text in [walker.freely(constraint, 25), walker.within(constraint, budget)]:
            assert validator.is_valid(parse(text)), f"{context} gave {text}"


@pytest.mark.parametrize(
    ("vocabulary", "walks", "share"), [(awkward, 20, 1), *[(real, 3, 0.04) for real in REAL]]
)
def test_a_record_has_exact_masks_and_holds_only_spans(vocabulary, walks, share):
    walker = Walker(vocabulary(), seed=1)
    constraint = ferrule.Constraint.json_schema(RECORD, vocabulary()).for_document(INVOICE)
    validator = validator_for(RECORD)
    for walk in range(walks):
        budget = constraint.min_tokens() + 7 * walk
        check_walk(walker, constraint.matcher(), 50, walk, share)
        check_walk(walker, constraint.matcher(budget), budget, walk, share)
        for text in [walker.freely(constraint, 90), walker.within(constraint, budget)]:
            record = parse(text)
            assert validator.is_valid(record), text
            assert all(value in INVOICE for value in [*record.pop("tags"), *record.values()]), text


@pytest.mark.parametrize("schema", FIELDS)
def test_every_fitting_span_can_be_written_and_nothing_else(schema):
    matcher = compiled(schema).matcher(None, INVOICE)
    validator = validator_for(schema)
    spans = spans_of(INVOICE)
    for value in spans | {span[1:] + span[:1] for span in spans if len(span) < 12} | {"Toaster"}:
        is_valid = value in INVOICE and validator.is_valid(value)
        assert takes(matcher, spelled(value).decode()) == is_valid, value


@pytest.mark.parametrize("vocabulary", [awkward, *REAL])
@pytest.mark.parametrize("ensure_ascii", [False, True])
def test_any_character_can_be_copied_in_either_spelling(vocabulary, ensure_ascii):
    vocabulary = vocabulary()
    ids = {vocabulary[token]: token for token in range(len(vocabulary))}
    matcher = ferrule.Constraint.json_schema(VERBATIM, vocabulary).matcher(document=INVOICE)
    for token in longest_tokens(ids, json.dumps(INVOICE, ensure_ascii=ensure_ascii)):
        assert matcher.accept(token)
    assert allowed(matcher, vocabulary) == set(vocabulary.stop_ids)


def test_a_beginning_that_cannot_end_in_the_document_is_masked():
    assert next_bytes({**DIGITS, "minLength": 3}, "12 345 67", '"') == "3\\"
    assert next_bytes({**VERBATIM, "pattern": "z$", "maxLength": 3}, "abcz", '"') == "\\bcz"


def test_a_field_with_no_fitting_span_is_null_or_left_out():
    assert next_bytes({**DIGITS, "type": ["string", "null"]}, "none", "") == "n"
    assert next_bytes({"oneOf": [DIGITS, {"type": "null"}]}, "none", "") == "n"
    assert next_bytes({"type": "array", "items": DIGITS}, "none", "[") == "]"
    optional = {"properties": {"a": DIGITS, "b": WORD}, "additionalProperties": False}
    assert next_bytes(optional, "none", '{"') == "b"
    assert next_bytes(optional, "n0ne", '{"') == "ab"


def test_a_required_field_with_no_fitting_span_is_named():
    line = {"type": "object", "properties": {"a": DIGITS, "n": DIGITS}, "required": ["n"]}
    properties = {"name": WORD, "code": DIGITS, "lines": {"$ref": "#/$defs/lines"}}
    lines = {"type": "array", "items": line, "minItems": 1}
    schema = {"type": "object", "properties": properties, "required": ["name", "lines"]}
    with pytest.raises(ferrule.UnsatisfiableError, match=r"no span .* at /lines/0/n$") as caught:
        compiled({**schema, "$defs": {"lines": lines}}).matcher(document="none")
    assert caught.value.keyword == "x-verbatim"
    assert caught.value.pointer == "#/$defs/lines/items/properties/n/x-verbatim"


def test_unique_items_run_out_with_the_spans():
    schema = {"type": "array", "items": DIGITS, "uniqueItems": True, "minItems": 3}
    assert next_bytes(schema, "12", '["1","12","') == "2\\"
    assert next_bytes(schema, "12", '["1","12","2"') == "]"
    with pytest.raises(ferrule.UnsatisfiableError, match="too few spans"):
        compiled(schema).matcher(document="1 2 1")


@pytest.mark.parametrize("later", [WORD, {"const": "a"}])
def test_a_free_string_in_a_unique_tuple_can_use_up_a_later_item(later):
    schema = {"prefixItems": [{"type": "string"}], "items": later, "uniqueItems": True}
    matcher = ferrule.Constraint.json_schema(schema, awkward()).matcher(document="a")
    assert all(map(matcher.accept, b'["'))
    tokens = {awkward()[token] for token in allowed(matcher, awkward())}
    assert {b'a",', b'b",'} & tokens == {b'b",'}


def test_the_empty_string_is_a_span_of_any_document():
    assert takes(compiled(VERBATIM).matcher(document=""), '""')
    with pytest.raises(ferrule.UnsatisfiableError):
        compiled(WORD).matcher(document="")


def test_the_least_budget_is_that_of_the_shortest_fitting_span():
    constraint = compiled({**VERBATIM, "pattern": "^<.*>$"})
    assert constraint.min_tokens("<abcdef> <\t\t> <abc>") == len('"<abc>"') + 1
    with pytest.raises(ferrule.BudgetError) as caught:
        constraint.matcher(8, "<abcdef>")
    assert caught.value.needed == len('"<abcdef>"') + 1


def test_a_span_that_cannot_be_finished_in_time_is_not_begun():
    matcher = compiled({**VERBATIM, "pattern": "^[A-Z].*;"}).matcher(8, "Long enough; Be;")
    assert matcher.accept(ord('"'))
    assert allowed(matcher, single_bytes()) == {ord("B")}


def test_a_listed_string_beside_a_span_in_one_of_must_be_absent():
    constraint = compiled({"oneOf": [WORD, {"const": "none"}]})
    assert takes(constraint.matcher(document="a cost"), '"none"')
    assert not takes(constraint.matcher(document="none at all"), '"none"')


@pytest.mark.parametrize(
    ("schema", "pointer"),
    [
        ({"not": VERBATIM}, "#/not"),
        ({"if": VERBATIM, "then": {"maxLength": 3}}, "#/if"),
        ({"oneOf": [VERBATIM, {"type": "string", "format": "date"}]}, "#/oneOf/0"),
        ({"propertyNames": VERBATIM}, "#/propertyNames"),
        ({"items": {"x-verbatim": "yes"}}, "#/items"),
    ],
)
def test_what_cannot_be_enforced_is_refused(schema, pointer):
    with pytest.raises(ferrule.SchemaError) as caught:
        compiled(schema)
    assert (caught.value.keyword, caught.value.pointer) == ("x-verbatim", f"{pointer}/x-verbatim")


def test_a_missing_or_bad_document_is_an_error():
    constraint = compiled({"items": VERBATIM})
    assert constraint.needs_document
    for call in [constraint.matcher, constraint.min_tokens]:
        with pytest.raises(ValueError, match=re.escape("#/items/x-verbatim needs a document")):
            call()
    with pytest.raises(ValueError, match="surrogates not allowed"):
        constraint.matcher(document="half \ud83d")
    with pytest.raises(TypeError):
        constraint.matcher(document=b"bytes")
    with pytest.raises(ValueError, match="at most 64 MiB"):
        constraint.matcher(document="a" * (2**26 + 1))


def test_a_document_is_ignored_without_verbatim_fields():
    constraint = compiled({"type": "string", "x-verbatim": False})
    assert not constraint.needs_document
    assert takes(constraint.matcher(document="other"), '"free"')


def test_a_later_document_replaces_an_earlier_one():
    first = compiled(WORD).for_document("first")
    assert takes(first.matcher(document="second"), '"sec"')
    assert not takes(first.matcher(), '"sec"')


def test_documents_leave_nothing_behind():
    constraint = ferrule.Constraint.json_schema(DIGITS, llama3.vocabulary())
    walker = Walker(llama3.vocabulary(), seed=0)

    def memory_after(numbers):
        for number in numbers:
            matcher = constraint.matcher(document=f"{INVOICE} {number}")
            assert matcher.accept(llama3.encode('"')[0])
            matcher.fill_mask(walker.mask)
        return resident_bytes("RssAnon")

    before = memory_after(range(500))
    assert memory_after(range(500, 5500)) - before < 2**20
