"""Which random schemas a test takes. FERRULE_TEST_SCALE=100 runs a hundred times as many."""

import json
import os
import random

from random_schemas import random_schema

import ferrule

SCALE = float(os.environ.get("FERRULE_TEST_SCALE", "1"))
FIRST_SEED = int(os.environ.get("FERRULE_TEST_SEED", "0"))


def describe(seed, schema):
    return f"seed {seed}: {json.dumps(schema)}"


def seeded_schemas(count):
    for seed in range(FIRST_SEED, FIRST_SEED + int(count * SCALE)):
        yield seed, random_schema(random.Random(seed))


def seeded_constraints(count, vocabulary):
    """Those of the schemas that compile, in either key order."""
    for seed, schema in seeded_schemas(count):
        try:
            key_order = "any" if seed % 2 else "schema"
            yield seed, schema, ferrule.Constraint.json_schema(schema, vocabulary, key_order)
        except ferrule.SchemaError:
            continue
