"""What SGLang's server does only on a GPU or across machines."""

import pytest
import torch
from sglang.srt.constrained.reasoner_grammar_backend import ReasonerGrammarObject
from sglang.srt.sampling.grammar_mask import build_grammar_mask, traverse_tree
from transformers import AutoTokenizer

from ferrule._serving.sglang import FerruleBackend


@pytest.fixture(scope="module")
def tokenizer(smollm):
    return AutoTokenizer.from_pretrained(smollm)


@pytest.fixture(scope="module")
def backend(tokenizer):
    return FerruleBackend(tokenizer, len(tokenizer), {tokenizer.eos_token_id})


def mask_of(grammar, tokenizer):
    return build_grammar_mask([grammar], vocab_size=len(tokenizer), device="cpu").vocab_mask[0]


@pytest.mark.parametrize("reasons", [False, True])
def test_a_tree_of_drafts_gets_each_nodes_mask_and_changes_nothing(backend, tokenizer, reasons):
    def start():
        grammar = backend.dispatch_json('{"type": "array", "items": {"type": "integer"}}')
        if reasons:
            grammar = ReasonerGrammarObject(grammar, think_end_ids=tokenizer.encode("["))
            grammar.maybe_init_reasoning(True)
        return grammar

    opening, one, closing, word = tokenizer.convert_tokens_to_ids(["[", "1", "]", "x"])
    drafts = [0, opening, word, opening, one, closing, tokenizer.eos_token_id]
    first_child = [1, 2, -1, -1, 5, 6, -1]
    next_sibling = [-1, -1, 3, 4, -1, -1, -1]
    paths = {0: [], 1: [1], 3: [1, 3]} if reasons else {0: [], 1: [1], 4: [1, 4], 5: [1, 4, 5]}
    grammar = start()
    masks = grammar.allocate_vocab_mask(len(tokenizer), len(drafts), "cpu")
    traverse_tree(*map(torch.tensor, (first_child, next_sibling, drafts)), grammar, masks)
    for node, path in paths.items():
        expected = start()
        for step in path:
            expected.accept_token(drafts[step])
        assert masks[node].equal(mask_of(expected, tokenizer))
    assert mask_of(grammar, tokenizer).equal(masks[0])


def test_a_batch_can_mix_back_ends_and_free_requests(backend, tokenizer):
    tag = '{"type": "structural_tag", "format": {"type": "const_string", "value": "x"}}'
    grammars = [backend.dispatch_json('{"const": 1}'), None, backend.dispatch_structural_tag(tag)]
    for batch in (grammars, grammars[::-1]):
        masks = build_grammar_mask(batch, vocab_size=len(tokenizer), device="cpu").vocab_mask
        assert (masks[1] == -1).all()
        for row in (0, 2):
            assert masks[row].equal(mask_of(batch[row], tokenizer))


def test_a_forbidden_token_raises_what_the_scheduler_catches(backend, tokenizer):
    grammar = backend.dispatch_json("$$ANY$$")
    with pytest.raises(ValueError, match="does not allow"):
        grammar.accept_token(tokenizer.eos_token_id)
    assert grammar.current_token is None
