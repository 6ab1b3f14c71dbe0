"""Random walks never meet an empty mask, and an independent validator accepts their outputs."""

import json

import pytest
from realistic_schemas import REALISTIC
from seeds import seeded_constraints
from vocabularies import REAL, awkward

import ferrule
from bench.validation import parse, validator_for
from bench.walker import Walker


def check_walks(walker, schema, constraint, steps):
    validator = validator_for(schema)
    budget = constraint.min_tokens() + walker.random.randrange(steps)
    for text in [walker.freely(constraint, steps), walker.within(constraint, budget)]:
        assert validator.is_valid(parse(text)), f"{json.dumps(schema)} gave {text}"


@pytest.mark.parametrize(
    ("vocabulary", "count"), [(awkward, 3000), *[(real, 200) for real in REAL]]
)
def test_random_schemas(vocabulary, count):
    walker = Walker(vocabulary(), seed=0)
    for seed, schema, constraint in seeded_constraints(count, vocabulary()):
        walker.random.seed(seed)
        check_walks(walker, schema, constraint, 25)


@pytest.mark.parametrize("vocabulary", [awkward, *REAL])
@pytest.mark.parametrize("key_order", ["schema", "any"])
def test_realistic_schemas(vocabulary, key_order):
    walker = Walker(vocabulary(), seed=1)
    for schema in REALISTIC.values():
        constraint = ferrule.Constraint.json_schema(schema, vocabulary(), key_order)
        for _ in range(4):
            check_walks(walker, schema, constraint, 80)
