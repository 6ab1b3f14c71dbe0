import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from ferrule._training import packing
from ferrule._training.job import Example

SIZES = {"vocab_size": 400, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2}
SIZES |= {"num_attention_heads": 4, "num_key_value_heads": 2, "initializer_range": 0.3}

EXAMPLES = [
    Example([1, 2, 3, 4], [5, 6, 7], [], 0, 0),
    Example([1, 2, 9], [4, 5], [], 0, 0),
    Example([1, 2, 3, 4], [5, 8, 8, 8], [], 0, 0),
    Example([7], [1], [], 0, 0),
]


def random_model(kind, **options):
    torch.manual_seed(0)
    return AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **SIZES, **options)).eval()


def logits_and_gradient(model, logits_of):
    logits = logits_of(model, EXAMPLES)
    weights = model.get_input_embeddings().weight
    return logits, torch.autograd.grad(logits.square().mean(), weights)[0]


@pytest.mark.parametrize("kind", ["llama", "mistral", "qwen3"])
def test_packing_changes_neither_logits_nor_gradients(kind):
    model = random_model(kind)
    expected = logits_and_gradient(model, packing.separate_logits)
    assert packing.try_packing(model, longest=8)
    actual = logits_and_gradient(model, packing.packed_logits)
    torch.testing.assert_close(actual, expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(
    ("kind", "options"),
    [("mistral", {"sliding_window": 4}), ("lfm2", {"layer_types": ["conv", "full_attention"]})],
)
def test_a_model_whose_tokens_meet_in_other_ways_is_left_as_it_was(kind, options):
    model = random_model(kind, **options)
    expected = packing.separate_logits(model, EXAMPLES)
    assert not packing.try_packing(model, longest=8)
    torch.testing.assert_close(packing.separate_logits(model, EXAMPLES), expected)


def multimodal_gemma(window):
    vision = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1}
    vision |= {"num_attention_heads": 1, "image_size": 16, "patch_size": 8}
    text = SIZES | {"head_dim": 8, "sliding_window": window}
    config = AutoConfig.for_model(
        "gemma3", text_config=text, vision_config=vision, mm_tokens_per_image=4
    )
    return AutoModelForCausalLM.from_config(config).eval()


def chunked_llama(window):
    options = {"head_dim": 8, "intermediate_size_mlp": 32, "num_local_experts": 2}
    return random_model("llama4_text", attention_chunk_size=window, **options)


@pytest.mark.parametrize("make", [multimodal_gemma, chunked_llama])
def test_a_record_longer_than_a_window_keeps_the_models_own_attention(make):
    model, examples = make(window=16), [Example(list(range(1, 30)), [5, 6, 7], [], 0, 0)]
    expected = packing.separate_logits(model, examples)
    is_packed = packing.try_packing(model, longest=31)
    logits_of = packing.packed_logits if is_packed else packing.separate_logits
    torch.testing.assert_close(logits_of(model, examples), expected)
