import copy
import pickle
from array import array
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from realistic_schemas import PERSON, REALISTIC
from vocabularies import SINGLE_BYTES, STOP, allowed, awkward, single_bytes

import ferrule
from bench import llama3
from bench.walker import Walker


def after(schema, text, vocabulary=None, **options):
    matcher = ferrule.Constraint.json_schema(schema, vocabulary or single_bytes()).matcher(
        **options
    )
    assert all(map(matcher.accept, text))
    return matcher


def test_a_refused_token_changes_nothing():
    matcher = after(PERSON, b'{"age":1')
    before = allowed(matcher, single_bytes())
    for token in [ord("x"), STOP, -1, 257, 2**40]:
        assert not matcher.accept(token)
    assert allowed(matcher, single_bytes()) == before


def test_stop_tokens_come_only_after_the_value_and_nothing_else_does():
    vocabulary = ferrule.Vocabulary([*SINGLE_BYTES, b"end", b"</s>"], stop_ids=[256, 257])
    matcher = after({"type": "string"}, b'"a', vocabulary)
    assert not {256, 257} & allowed(matcher, vocabulary)
    assert matcher.accept(ord('"'))
    assert allowed(matcher, vocabulary) == {256, 257}
    assert matcher.accept(257)
    assert matcher.is_stopped
    assert allowed(matcher, vocabulary) == {256, 257}


def test_an_empty_token_and_the_surplus_width_are_never_allowed():
    vocabulary = ferrule.Vocabulary([b"", b'"', b"a", b""], stop_ids=[3], size=100)
    assert allowed(after({"type": "string"}, [1], vocabulary), vocabulary) == {1, 2}


def test_part_of_a_character_is_allowed_only_if_it_can_be_completed():
    matcher = after({"type": "string", "pattern": "^[😀-😃]$"}, b'"')
    assert allowed(matcher, single_bytes()) == {0xF0, ord("\\")}
    assert all(map(matcher.accept, b"\xf0\x9f\x98"))
    assert allowed(matcher, single_bytes()) == set(range(0x80, 0x84))


def test_white_space_is_capped_across_tokens():
    matcher = after({"type": "array"}, b"[" + b" \n" * 32)
    assert not matcher.accept(ord(" "))
    assert matcher.accept(ord("]"))


@pytest.mark.parametrize("budget", [None, 90])
def test_rollback_restores_every_mask_also_across_a_stop(budget):
    walker = Walker(awkward(), seed=4)
    for schema in REALISTIC.values():
        matcher = ferrule.Constraint.json_schema(schema, awkward()).matcher(budget)
        masks = []
        while len(masks) < 100 and not matcher.is_stopped:
            masks.append(allowed(matcher, awkward()))
            walker.extend(matcher, 1)
        for mask in reversed(masks):
            matcher.rollback(1)
            assert allowed(matcher, awkward()) == mask
        with pytest.raises(ValueError, match="only 0 were accepted"):
            matcher.rollback(1)


@pytest.mark.parametrize("fork", [ferrule.Matcher.fork, copy.copy, copy.deepcopy])
def test_a_fork_goes_its_own_way_and_outlives_its_origin(fork):
    matcher = after({"type": "array", "uniqueItems": True}, b"[true,")
    other = fork(matcher)
    assert all(map(matcher.accept, b"null,"))
    assert not matcher.accept(ord("n"))
    del matcher
    assert all(map(other.accept, b"null]"))
    other.rollback(10)
    assert other.accept(ord("t"))


def test_forced_bytes_stop_where_a_token_could_span_their_end():
    matcher = after(PERSON, llama3.encode('{"age": 30, "')[:-1], llama3.vocabulary())
    assert matcher.forced_bytes() == b"emotion"
    assert after(PERSON, b'{"age":30,"e').forced_bytes() == b'motion"'
    assert after(PERSON, b'{"age":').forced_bytes() == b""


def test_the_pointer_follows_the_value():
    assert after(True, b'{"a/b":[0,{"c":"x').pointer == "/a~1b/1/c"


def test_reasoning_is_free_until_its_marker_even_in_mid_token():
    vocabulary = ferrule.Vocabulary([*SINGLE_BYTES, b"", b"k>[", b"k>x"], stop_ids=[STOP])
    matcher = after({"type": "array"}, b"} so </thin", vocabulary, reasoning_end="</think>")
    assert allowed(matcher, vocabulary) == {*range(256), 257}
    assert matcher.accept(257)
    assert not matcher.is_reasoning
    assert all(map(matcher.accept, [ord("]"), STOP]))


def test_a_marker_token_is_matched_by_id_and_not_by_its_spelling():
    vocabulary = ferrule.Vocabulary([*SINGLE_BYTES, b"", b""], stop_ids=[STOP])
    matcher = after({"const": 1}, b"</think>1", vocabulary, reasoning_end=257)
    assert not matcher.accept(STOP)
    assert all(map(matcher.accept, [257, ord("1"), STOP]))


def test_masks_go_into_any_row_of_int32():
    import torch

    matcher = after({"const": 1}, b"1")
    for mask in [np.full((3, 12), -1, np.int32)[1], array("I", [7] * 12), torch.ones(1, 12).int()]:
        matcher.fill_mask(mask)
        assert np.asarray(mask).ravel()[8:].tolist() == [1, 0, 0, 0]


@pytest.mark.parametrize(
    "mask",
    [
        np.zeros(9, np.float32),
        np.zeros(9, np.int64),
        np.zeros(18, np.int32)[::2],
        np.zeros((2, 9), np.int32),
        bytes(36),
        [0] * 9,
    ],
)
def test_other_buffers_are_refused(mask):
    with pytest.raises(TypeError, match="int32"):
        after(True, b"").fill_mask(mask)


def test_a_short_mask_is_refused():
    with pytest.raises(ValueError, match="has 8 words, and this vocabulary needs 9"):
        after(True, b"").fill_mask(np.zeros(8, np.int32))


def test_a_batch_fills_a_row_for_each_matcher():
    masks = np.full((3, 9), -1, np.int32)
    ferrule.fill_masks([after(True, b"null"), None, after(True, b"tru")], masks)
    assert [np.count_nonzero(row) for row in masks] == [1, 9, 1]
    assert (masks[0, 8], masks[2, 3]) == (1, 1 << (ord("e") - 96))
    with pytest.raises(ValueError, match="fewer rows"):
        ferrule.fill_masks([None] * 4, masks)


def test_apply_mask_forbids_clear_bits_and_the_surplus():
    logits = np.arange(70, dtype=np.float32)
    ferrule.apply_mask(logits, np.array([5, -(2**31)], np.int32))
    assert logits[np.isfinite(logits)].tolist() == [0, 2, 63]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (([b"a"], []), ValueError, "needs a stop id"),
        (([b"a"], [1]), ValueError, "stop id 1 is outside"),
        (([b"a", b""], [0], 1), ValueError, "size is 1, but there are 2"),
        (([b"", "a"], [0]), TypeError, "token 1 is not bytes"),
        (([b"", b"a" * 5000], [0]), ValueError, "token 1 is longer than 4096"),
    ],
)
def test_a_bad_vocabulary_is_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        ferrule.Vocabulary(*arguments)


def test_errors_survive_pickling():
    with pytest.raises(ferrule.SchemaError) as caught:
        ferrule.Constraint.json_schema({"minimum": "1"}, single_bytes())
    error = pickle.loads(pickle.dumps(caught.value))
    assert (str(error), error.keyword, error.pointer) == (str(caught.value), "minimum", "#/minimum")


def test_threads_that_share_a_tiny_cache_get_the_masks_of_one_thread():
    tokens = [awkward()[token] for token in range(len(awkward()))]
    vocabulary = ferrule.Vocabulary(tokens, [STOP], cache_bytes=2000)

    def walk(schema, vocabulary=vocabulary):
        return Walker(vocabulary, seed=5).freely(
            ferrule.Constraint.json_schema(schema, vocabulary), 60
        )

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(walk, REALISTIC.values()))
    assert together == [walk(schema, awkward()) for schema in REALISTIC.values()]
