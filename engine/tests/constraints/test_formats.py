import pytest
from vocabularies import byte_level, single_bytes

import ferrule
from bench.validation import parse, validator_for
from bench.walker import Walker

FORMATS = """date date-time duration email hostname idn-email idn-hostname ipv4 ipv6 iri
iri-reference json-pointer regex relative-json-pointer time uri uri-reference uri-template uuid"""


@pytest.mark.parametrize("vocabulary", [single_bytes, byte_level])
def test_an_independent_validator_accepts_walks_in_every_format(vocabulary):
    walker = Walker(vocabulary(), seed=7)
    faults = []
    for name in FORMATS.split():
        schema = {"type": "string", "format": name}
        constraint = ferrule.Constraint.json_schema(schema, vocabulary())
        validator = validator_for(schema)
        texts = [
            walker.freely(constraint, 90) for _ in range(300 if vocabulary is single_bytes else 10)
        ]
        faults += [(name, text) for text in texts if not validator.is_valid(parse(text))][:3]
    assert not faults
