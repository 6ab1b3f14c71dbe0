"""Runs several examples as one sequence, with no padding and each shared prefix once.

The examples form a trie of tokens. Every layer but attention works on tokens one by one, so it
runs on the trie's nodes. Attention alone sees the examples, as rows gathered from those nodes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from transformers import AttentionInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward

from ferrule._training.job import Example

_ATTENTION = "ferrule_packed"


@dataclass(frozen=True)
class Rows:
    nodes: torch.Tensor
    """Each example's nodes, padded at the end, where a causal model does not look."""
    places: torch.Tensor
    """For each node, its first place in the flattened rows."""


def _attend(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    packed_rows: Rows,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    def in_rows(states: torch.Tensor) -> torch.Tensor:
        gathered = states.squeeze(0).transpose(0, 1).index_select(0, packed_rows.nodes.flatten())
        return gathered.unflatten(0, packed_rows.nodes.shape).transpose(1, 2)

    output, _ = sdpa_attention_forward(
        module, in_rows(query), in_rows(key), in_rows(value), None, **options
    )
    return output.flatten(0, 1).index_select(0, packed_rows.places).unsqueeze(0), None


AttentionInterface.register(_ATTENTION, _attend)


def packed_logits(model: Any, examples: Sequence[Example]) -> torch.Tensor:
    """The logits before each answer token, of one example after another."""
    width = max(len(example.inputs) for example in examples)
    children: dict[tuple[int, int], int] = {}
    tokens: list[int] = []
    positions, places, rows, predicting = [], [], [], []
    for number, example in enumerate(examples):
        row: list[int] = []
        for position, token in enumerate(example.inputs):
            node = children.setdefault((row[-1] if row else -1, token), len(children))
            if node == len(tokens):
                tokens.append(token)
                positions.append(position)
                places.append(number * width + position)
            row.append(node)
        predicting += row[-len(example.answer) :]
        rows.append(row + [0] * (width - len(row)))

    def tensor(values: list[Any]) -> torch.Tensor:
        return torch.tensor(values, device=model.device)

    return model(
        input_ids=tensor([tokens]),
        position_ids=tensor([positions]),
        logits_to_keep=tensor(predicting),
        packed_rows=Rows(tensor(rows), tensor(places)),
        use_cache=False,
    ).logits[0]


def separate_logits(model: Any, examples: Sequence[Example]) -> torch.Tensor:
    """The same as `packed_logits`, for any model."""
    parts = []
    for example in examples:
        inputs, count = torch.tensor([example.inputs], device=model.device), len(example.answer)
        parts.append(model(inputs, logits_to_keep=count, use_cache=False).logits[0, -count:])
    return torch.cat(parts)


def try_packing(model: Any, longest: int) -> bool:
    """Switches the model's attention, unless tokens also meet elsewhere, as in recurrent layers."""
    # Packed attention sees a whole record, and the trial is too short to meet a window's edge.
    config = model.config.get_text_config()
    windows = [getattr(config, name, None) for name in ("sliding_window", "attention_chunk_size")]
    if any(window and longest > window for window in windows):
        return False
    trial = [Example(list(range(10, 14)), list(range(n, n + 4)), [], 0, 0) for n in (100, 200, 300)]
    usual = model.config._attn_implementation
    with torch.no_grad():
        expected = separate_logits(model, trial).float()
        try:
            model.set_attn_implementation(_ATTENTION)
            error = (packed_logits(model, trial).float() - expected).norm() / expected.norm()
        except (TypeError, ValueError, RuntimeError):
            error = float("inf")
    if error < (1e-4 if model.dtype == torch.float32 else 0.05):
        return True
    model.set_attn_implementation(usual)
    return False
