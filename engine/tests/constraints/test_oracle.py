"""The mask equals, bit for bit, the result of trying each token on a fork."""

import numpy as np
import pytest
from realistic_schemas import REALISTIC
from seeds import describe, seeded_constraints
from vocabularies import REAL, awkward

import ferrule
from bench.walker import Walker, packed


def check_walk(walker, matcher, steps, context, share=1.0):
    vocabulary = walker.vocabulary
    tokens = []
    while len(tokens) < steps and not matcher.is_stopped:
        walker.mask.fill(0xA5A5A5A5)
        matcher.fill_mask(walker.mask)
        if walker.random.random() < share:
            tried = [matcher.fork().accept(token) for token in range(len(vocabulary))]
            wrong = (walker.mask ^ packed(tried, vocabulary.mask_words)).view(np.uint8)
            ids = np.unpackbits(wrong, bitorder="little").nonzero()[0][:5].tolist()
            faults = [(vocabulary[token], tried[token]) for token in ids]
            assert not faults, f"{context} after {walker.text(tokens)}: {faults}"
        tokens.append(walker.pick())
        assert matcher.accept(tokens[-1])


def test_random_schemas():
    walker = Walker(awkward(), seed=0)
    for seed, schema, constraint in seeded_constraints(1500, awkward()):
        walker.random.seed(seed)
        check_walk(walker, constraint.matcher(), 25, describe(seed, schema))


def test_random_schemas_within_a_budget():
    walker = Walker(awkward(), seed=0)
    for seed, schema, constraint in seeded_constraints(700, awkward()):
        walker.random.seed(seed)
        budget = constraint.min_tokens() + seed % 41
        check_walk(walker, constraint.matcher(budget), budget, describe(seed, schema))


@pytest.mark.parametrize("name", REALISTIC)
def test_realistic_schemas(name):
    walker = Walker(awkward(), seed=1)
    constraint = ferrule.Constraint.json_schema(REALISTIC[name], awkward())
    for spare in range(0, 140, 7):
        check_walk(walker, constraint.matcher(), 60, name)
        check_walk(walker, constraint.matcher(constraint.min_tokens() + spare), 999, (name, spare))


@pytest.mark.parametrize("vocabulary", REAL)
def test_real_vocabularies(vocabulary):
    walker = Walker(vocabulary(), seed=2)
    for name, schema in REALISTIC.items():
        constraint = ferrule.Constraint.json_schema(schema, vocabulary())
        check_walk(walker, constraint.matcher(), 40, name, share=0.3)
        check_walk(walker, constraint.matcher(constraint.min_tokens() + 8), 99, name, share=0.1)


@pytest.mark.parametrize("end", ["ab", 'a"a', "aab", " ", 257])
def test_reasoning_sections(end):
    walker = Walker(awkward(), seed=3)
    constraint = ferrule.Constraint.json_schema({"type": ["string", "array"]}, awkward())
    for spare in range(20):
        check_walk(walker, constraint.matcher(reasoning_end=end), 30, end)
        budget = constraint.min_tokens(reasoning_end=end) + spare
        check_walk(walker, constraint.matcher(budget, reasoning_end=end), budget, (end, spare))
