"""transformers models and tokenizers, each loaded once."""

from functools import cache

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, GPT2Config, GPT2LMHeadModel

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
GPT2 = "openai-community/gpt2"


@cache
def tokenizer_of(name):
    tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return tokenizer


@cache
def model_of(name):
    return AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)


def untrained(seed=0, width=50304):
    """For GPT-2's tokenizer, with surplus logits. It is quick, and only the mask guides it."""
    torch.manual_seed(seed)
    config = GPT2Config(vocab_size=width, n_embd=8, n_layer=1, n_head=1, initializer_range=0.5)
    return GPT2LMHeadModel(config).eval()
