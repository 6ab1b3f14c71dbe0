import json
import random
import subprocess
import sys

import numpy as np
import pytest

import ferrule
from ferrule._serving.constraints import ConstraintCache, compile_constraint
from ferrule._serving.request_matcher import RequestMatcher

STOP, OTHER_STOP = 256, 287
VOCAB = ferrule.Vocabulary([bytes([byte]) for byte in range(256)] + [b""] * 32, stop_ids=[STOP])
STRINGS = {"type": "array", "items": {"type": "string"}, "minItems": 2}


def start(schema=STRINGS, **options):
    return RequestMatcher(compile_constraint("json", json.dumps(schema), VOCAB), VOCAB, **options)


def allowed(answer):
    row = np.zeros(VOCAB.mask_words, dtype=np.int32)
    answer.fill_mask(row)
    return set(np.flatnonzero(np.unpackbits(row.view(np.uint8), bitorder="little")).tolist())


@pytest.mark.parametrize("stop_ids", [[STOP], [OTHER_STOP], [STOP, OTHER_STOP], [ord("x")]])
@pytest.mark.parametrize("seed", range(5))
def test_a_walk_ends_on_the_requests_stop_ids_within_its_limit(stop_ids, seed):
    rng, answer, tokens = random.Random(seed), start(stop_ids=stop_ids, max_tokens=20), []
    while not answer.is_stopped:
        mask = allowed(answer)
        assert mask == {token for token in range(-1, 300) if answer.count_allowed([token])}
        tokens.append(rng.choice(sorted(mask)))
        assert answer.accept(tokens[-1:])
    assert [token in stop_ids for token in tokens] == [False] * (len(tokens) - 1) + [True]
    assert len(tokens) <= 20
    assert len(json.loads(bytes(tokens[:-1]))) >= 2


def test_a_stop_id_that_is_the_only_way_on_stays_allowed():
    answer = start({"const": "x"}, stop_ids=[ord("x")])
    assert answer.accept(b'"')
    assert allowed(answer) == {ord("x")}
    assert answer.accept(b"x")


def test_stop_ids_outside_the_vocabulary_are_ignored():
    answer = start({"const": 1}, stop_ids=[-1, 10**9, OTHER_STOP])
    assert answer.accept([ord("1"), OTHER_STOP])


def test_tokens_are_taken_together_or_not_at_all():
    answer = start()
    before = allowed(answer)
    assert not answer.accept(b'["a"]')
    assert allowed(answer) == before


def test_testing_drafts_changes_nothing_and_ends_at_a_stop_token():
    answer = start()
    assert answer.count_allowed(b'["a"]') == 4
    assert answer.count_allowed([*b'["",""]', STOP, STOP]) == 8
    assert answer.accept(b"[")


def test_rollback_crosses_a_requests_stop_token():
    answer = start(stop_ids=[OTHER_STOP])
    answer.accept(b'["",""')
    before = allowed(answer)
    assert answer.accept([ord("]"), OTHER_STOP, ord("x")])
    answer.rollback(2)
    assert allowed(answer) == before
    answer.restart()
    assert answer.accept(b"[")


def test_a_fork_goes_its_own_way():
    answer = start()
    assert answer.fork().accept(b"[")
    assert answer.accept(b"[")


def test_the_limit_needs_room_for_the_text_but_not_for_the_stop_token():
    assert start(max_tokens=7).accept(b'["",""]')
    with pytest.raises(ferrule.BudgetError):
        start(max_tokens=6)


def test_the_answer_gets_what_reasoning_left_even_after_a_rollback():
    answer = start(max_tokens=20)
    answer.start_after(12)
    assert answer.accept(b'["')
    answer.start_after(14)
    assert allowed(answer) == {ord('"')}
    answer.rollback(2)
    answer.start_after(11)
    assert answer.count_allowed(b'["ab') == 3


@pytest.mark.parametrize("spent", [15, 20, 25])
def test_reasoning_that_leaves_too_little_lifts_the_limit(spent):
    answer = start(max_tokens=20)
    answer.start_after(spent)
    assert answer.accept(b'["a long string')


@pytest.mark.parametrize(
    ("kind", "text"),
    [("regex", "a|b"), ("choice", '["a", "b"]'), ("grammar", 'root ::= "a" | "b"')],
)
def test_each_kind_of_request_compiles(kind, text):
    assert allowed(RequestMatcher(compile_constraint(kind, text, VOCAB), VOCAB)) == set(b"ab")


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("json", "{"),
        ("json", "false"),
        ("json", '"\ud800"'),
        ("json", '{"type": "string", "x-verbatim": true}'),
        ("regex", "("),
        ("regex", "\ud800"),
        ("choice", "[]"),
        ("choice", "[1]"),
        ("choice", r'["\ud800"]'),
        ("grammar", "root ::= missing"),
    ],
)
def test_a_clients_mistake_is_a_value_error(kind, text):
    with pytest.raises(ValueError):  # noqa: PT011
        compile_constraint(kind, text, VOCAB)


def test_the_cache_drops_the_least_recently_used():
    cache = ConstraintCache(VOCAB, max_bytes=2 * ConstraintCache.ENTRY_BYTES + 100)
    one, two = (cache.get("json", f'{{"const": {n}}}') for n in (1, 2))
    assert cache.get("json", '{"const": 1}') is one
    cache.get("json", '{"const": 3}')
    assert cache.get("json", '{"const": 1}') is one
    assert cache.get("json", '{"const": 2}') is not two


def test_the_plug_ins_do_nothing_until_asked(monkeypatch):
    monkeypatch.delenv("FERRULE_VLLM", raising=False)
    code = """import sys, ferrule.sglang, ferrule.vllm
ferrule.vllm.register()
assert not {"sglang", "torch", "vllm"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)
