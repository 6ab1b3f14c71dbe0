import json
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import pytest
import torch
import transformers
from pretrained import GPT2, SMOL, model_of, tokenizer_of, untrained
from pydantic import BaseModel, Field

import ferrule
from ferrule.transformers import LogitsProcessor, vocabulary_of

PROMPTS = ['{"colour": "red", "note": "a", "colour": 7} and {"colour": "', "A lamp:"]
BUDGET = 16
MODES = {
    "greedy": {},
    "sampling": {"do_sample": True, "num_return_sequences": 3},
    "beams": {"num_beams": 4, "num_return_sequences": 2},
    "sampled beams": {"num_beams": 3, "do_sample": True},
    "prompt lookup": {"prompt_lookup_num_tokens": 5},
    "sampled prompt lookup": {"prompt_lookup_num_tokens": 5, "do_sample": True},
}


class Lamp(BaseModel):
    colour: Literal["red", "blue"]
    note: str = Field(min_length=1)


def generate(model, name, processor, prompts, **options):
    """The new tokens of each output."""
    tokenizer = tokenizer_of(name)
    inputs = tokenizer(prompts, return_tensors="pt", padding=True)
    options = {"max_new_tokens": BUDGET, "pad_token_id": tokenizer.pad_token_id} | options
    output = model.generate(**inputs, logits_processor=[processor], **options)
    return output[:, inputs.input_ids.shape[1] :].tolist()


def assert_lamps(outputs, name=GPT2):
    for output in outputs:
        assert output[-1] == tokenizer_of(name).eos_token_id
        Lamp.model_validate_json(tokenizer_of(name).decode(output, skip_special_tokens=True))


@pytest.fixture(scope="module")
def model():
    return untrained()


@pytest.fixture(scope="module")
def processor(model):
    """All the tests share it, as a program would."""
    return LogitsProcessor(Lamp, tokenizer_of(GPT2), model, max_new_tokens=BUDGET)


@pytest.mark.parametrize("mode", MODES)
def test_every_way_of_decoding_finishes_a_valid_value(model, processor, mode):
    prompts = PROMPTS[:1] if "lookup" in mode else PROMPTS
    assert_lamps(generate(model, GPT2, processor, prompts, **MODES[mode]))


@pytest.mark.parametrize("name", [SMOL, GPT2])
def test_real_models_answer_in_a_padded_batch_and_with_drafts(name):
    model = model_of(name)
    processor = LogitsProcessor(Lamp, tokenizer_of(name), model, max_new_tokens=BUDGET)
    assert_lamps(generate(model, name, processor, ["A red lamp:", "Blue:"], do_sample=True), name)
    assert_lamps(generate(model, name, processor, PROMPTS[:1], prompt_lookup_num_tokens=5), name)


def test_drafts_and_batches_change_no_greedy_answer(model, processor):
    (alone,) = generate(model, GPT2, processor, PROMPTS[:1])
    assert generate(model, GPT2, processor, PROMPTS)[0][: len(alone)] == alone
    for drafts in ({"assistant_model": untrained(1)}, {"assistant_model": untrained(0)}):
        assert generate(model, GPT2, processor, PROMPTS[:1], **drafts) == [alone]
        assert_lamps(generate(model, GPT2, processor, PROMPTS[:1], do_sample=True, **drafts))
    assert generate(model, GPT2, processor, PROMPTS[:1], prompt_lookup_num_tokens=5) == [alone]


@pytest.mark.parametrize("kept", [0, 1, 5, -1, None])
def test_a_prompt_may_extend_the_last_output(model, processor, kept):
    settings = transformers.GenerationConfig(max_new_tokens=BUDGET, pad_token_id=50256)

    def answer(prompt):
        ids = torch.tensor([prompt])
        output = model.generate(
            ids, settings, [processor], attention_mask=torch.ones_like(ids), eos_token_id=50256
        )
        return output[0, len(prompt) :].tolist()

    first = answer([32, 33])
    assert_lamps([first, answer([32, 33, *first[:kept]])])


def test_only_stop_tokens_follow_one_that_generate_does_not_know(model, processor):
    assert_lamps(
        generate(model, GPT2, processor, PROMPTS[:1], max_new_tokens=40, eos_token_id=50303)
    )


def test_the_constraint_outranks_a_processor_that_leaves_no_token(model, processor):
    assert_lamps(generate(model, GPT2, processor, PROMPTS, min_new_tokens=25, max_new_tokens=25))


def test_the_constraint_wins_where_forbidden_logits_are_made_finite(model):
    answer = ferrule.Constraint.choice(["yes"], vocabulary_of(tokenizer_of(GPT2), model))
    options = {"remove_invalid_values": True, "do_sample": True, "temperature": 0.7}
    for output in generate(
        model, GPT2, LogitsProcessor(answer), PROMPTS, min_new_tokens=6, **options
    ):
        assert tokenizer_of(GPT2).decode(output, skip_special_tokens=True) == "yes"


def test_a_type_gets_no_other_keys_though_its_schema_would():
    tokenizer = tokenizer_of(GPT2)
    tokens = tokenizer.encode('{"colour":"red","note":"a","more":1}')
    assert not all(map(LogitsProcessor(Lamp, tokenizer).constraint.matcher().accept, tokens))
    open_lamp = LogitsProcessor(Lamp.model_json_schema(), tokenizer)
    assert all(map(open_lamp.constraint.matcher().accept, tokens))


def test_threads_share_a_processor(model, processor):
    with ThreadPoolExecutor(2) as pool:
        for outputs in pool.map(lambda text: generate(model, GPT2, processor, [text]), PROMPTS * 2):
            assert_lamps(outputs)


def test_it_tells_whether_the_budget_cut_an_output(model, processor):
    assert processor.was_cut_short(generate(model, GPT2, processor, PROMPTS)[0])
    roomy = LogitsProcessor(bool, tokenizer_of(GPT2), model, max_new_tokens=200)
    assert not roomy.was_cut_short(generate(model, GPT2, roomy, PROMPTS, max_new_tokens=200)[0])
    with pytest.raises(ferrule.BudgetError):
        LogitsProcessor(Lamp, tokenizer_of(GPT2), model, max_new_tokens=3)


def test_it_takes_any_constraint_even_with_fewer_outputs_than_beams(model):
    vocab = vocabulary_of(tokenizer_of(GPT2), model)
    for constraint in (
        ferrule.Constraint.choice(["a", "b"], vocab),
        ferrule.Constraint.regex("[ab]", vocab),
        ferrule.Constraint.grammar('root ::= "a" | "b"', vocab),
    ):
        (output,) = generate(model, GPT2, LogitsProcessor(constraint), ["Pick"], num_beams=5)
        assert tokenizer_of(GPT2).decode(output, skip_special_tokens=True) in ("a", "b")


@pytest.mark.parametrize("width", [50304, 50000])
def test_a_loop_of_ones_own_may_have_logits_of_another_width(width):
    tokenizer = tokenizer_of(GPT2)
    processor = LogitsProcessor({"const": 7}, tokenizer, max_new_tokens=2)
    assert isinstance(processor, transformers.LogitsProcessor)
    scores = torch.zeros((1, width), dtype=torch.bfloat16)

    def allowed(*ids):
        return processor(torch.tensor([ids]), scores)[0].isfinite().nonzero().flatten().tolist()

    seven = tokenizer.encode("7")[0]
    first = allowed(1, 2)
    assert {json.loads(tokenizer.decode(token)) for token in first} == {7}
    assert allowed(1, 2, seven) == ([50256] if width > 50256 else [])
    processor.reset()
    assert allowed(1, 2, seven) == allowed(9) == first
    assert not scores.any()


def test_a_model_alone_stands_for_its_tokenizer(model):
    assert vocabulary_of(model_of(SMOL)).stop_ids == [2]
    with pytest.raises(TypeError, match="needs a tokenizer"):
        LogitsProcessor(Lamp, model)
