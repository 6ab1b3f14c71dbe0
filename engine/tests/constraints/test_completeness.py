"""Random schemas take just those small values that an independent validator takes."""

from functools import cache

import pytest
from random_schemas import VALUES, spelled
from seeds import describe, seeded_schemas
from vocabularies import REAL, SINGLE_BYTES

import ferrule
from bench.tokenizers import longest_tokens
from bench.validation import validator_for

TEXTS = [spelled(value) for value in VALUES]


@cache
def whole_values():
    """Each small value is one token, which makes this the quickest to run in bulk."""
    tokens = [*SINGLE_BYTES, *TEXTS, b""]
    return ferrule.Vocabulary(tokens, stop_ids=[len(tokens) - 1])


@pytest.mark.parametrize(
    ("vocabulary", "count"), [(whole_values, 10_000), *[(real, 1000) for real in REAL]]
)
def test_random_schemas(vocabulary, count):
    vocabulary = vocabulary()
    ids = {vocabulary[token]: token for token in range(len(vocabulary))}
    outputs = [[*longest_tokens(ids, text.decode()), vocabulary.stop_ids[0]] for text in TEXTS]
    tried = refused = 0
    for seed, schema in seeded_schemas(count):
        tried += 1
        try:
            start = ferrule.Constraint.json_schema(schema, vocabulary, "any").matcher()
            taken = [all(map(start.fork().accept, tokens)) for tokens in outputs]
        except ferrule.UnsatisfiableError:
            taken = [False] * len(VALUES)
        except ferrule.SchemaError as error:
            assert error.keyword, describe(seed, schema)  # noqa: PT017
            refused += 1
            continue
        valid = list(map(validator_for(schema).is_valid, VALUES))
        wrong = taken != valid and [
            (v, t) for v, t, ok in zip(VALUES, taken, valid, strict=True) if t != ok
        ]
        assert not wrong, describe(seed, schema)
    print(f"{tried} schemas, of which {refused} were refused")
    assert refused < 0.05 * tried
