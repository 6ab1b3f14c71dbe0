"""A model with a LoRA adapter, and its loss on the answers of examples."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from peft.tuners import lora
from transformers import AutoConfig, AutoModelForCausalLM

from ferrule._child import RefusalError
from ferrule._training import packing, quantised
from ferrule._training.job import Example, Job
from ferrule._training.masks import Masks
from ferrule._training.precision import DTYPES

# The most tokens in a pass, unless one example has more. It bounds memory.
_PASS_TOKENS = 1536
# Past this length, activations are computed again and not kept.
_RECOMPUTE_FROM = 2048


def _lean_forward(layer: Any, inputs: torch.Tensor) -> torch.Tensor:
    """A LoRA layer's own result, without its two further passes over the output."""
    if layer.disable_adapters:
        return layer.base_layer(inputs)
    rows = inputs.flatten(0, -2)
    low = layer.lora_A["default"](rows) * layer.scaling["default"]
    output = layer.base_layer(rows)
    output.addmm_(low.to(output.dtype), layer.lora_B["default"].weight.T.to(output.dtype))
    return output.unflatten(0, inputs.shape[:-1])


@contextmanager
def _loading(job: Job) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        reason = str(error).partition("\n")[0]
        raise RefusalError(f"transformers cannot load {job.name}: {reason}") from error


def _with_lora(base: Any, job: Job) -> Any:
    rank = job.settings.rank
    config = LoraConfig(
        task_type="CAUSAL_LM", r=rank, lora_alpha=2 * rank, target_modules="all-linear"
    )
    model = get_peft_model(base, config)
    config.base_model_name_or_path = job.name
    return model


def save_untrained(job: Job, folder: Path) -> None:
    """An adapter of zeros, with the layers of a `Learner`'s. The base's weights are not loaded."""
    with _loading(job), torch.device("meta"):
        config = AutoConfig.from_pretrained(job.safetensors, trust_remote_code=False)
        base = AutoModelForCausalLM.from_config(config, trust_remote_code=False)
    model = _with_lora(base, job)
    trainable = {name: each for name, each in model.named_parameters() if each.requires_grad}
    zeros = {name: torch.zeros(each.shape) for name, each in trainable.items()}
    model.save_pretrained(folder, state_dict=zeros, save_embedding_layers=False)


class Learner:
    def __init__(self, job: Job, device: torch.device, precision: str) -> None:
        dtype = DTYPES[precision]
        with _loading(job):
            base = AutoModelForCausalLM.from_pretrained(
                job.safetensors, dtype=dtype, use_safetensors=True, trust_remote_code=False
            )
        base.to(device)
        longest = max(len(example.inputs) for example in job.train + job.dev)
        is_packed = packing.try_packing(base, longest)
        self._logits = packing.packed_logits if is_packed else packing.separate_logits
        if longest > _RECOMPUTE_FROM:
            base.gradient_checkpointing_enable({"use_reentrant": False})

        torch.manual_seed(job.settings.seed)
        self.model = _with_lora(base, job)
        for layer in self.model.modules():
            if type(layer) is lora.Linear and type(layer.base_layer) is torch.nn.Linear:
                layer.forward = partial(_lean_forward, layer)
        if precision == "q8":
            quantised.quantise_frozen_layers(self.model)
        self.parameters = [each for each in self.model.parameters() if each.requires_grad]
        self._masks = Masks(job) if job.settings.target == "constraint_aware" else None
        self._device, self._dtype = device, dtype
        self._null_tokens, self._null_margin = job.null_tokens, job.settings.null_margin

    def losses(self, examples: Sequence[Example]) -> Iterator[torch.Tensor]:
        """Pass by pass, a row for each example: its summed loss on structure and on values."""
        group: list[Example] = []
        for example in examples:
            if group and sum(len(each.inputs) for each in [*group, example]) > _PASS_TOKENS:
                yield self._pass(group)
                group = []
            group.append(example)
        if group:
            yield self._pass(group)

    def last_logits(self, tokens: list[int], count: int) -> torch.Tensor:
        """After each of the last `count` tokens."""
        start = len(tokens) - count + 1
        self.model.eval()
        with torch.no_grad():
            return self._forward([Example(tokens[:start], [*tokens[start:], 0], [], 0, 0)])

    def _forward(self, examples: Sequence[Example]) -> torch.Tensor:
        with torch.autocast(self._device.type, self._dtype, enabled=self._dtype != torch.float32):
            return self._logits(self.model, examples).float()

    def _pass(self, examples: Sequence[Example]) -> torch.Tensor:
        device, logits = self._device, self._forward(examples)
        if self.model.training and self._null_margin:
            # From few records, a model learns that a field is usually there, and then invents it.
            # Null is handicapped here, so it comes out that much likelier afterwards.
            handicap = logits.new_zeros(logits.shape[1])
            handicap[self._null_tokens] = self._null_margin
            logits = logits - handicap
        if self._masks:
            allowed = torch.from_numpy(self._masks.allowed(examples, logits.shape[1]))
            logits = torch.where(allowed.to(device), logits, -torch.inf)
        answers = torch.tensor([token for each in examples for token in each.answer], device=device)
        losses = torch.nn.functional.cross_entropy(logits, answers, reduction="none")
        cells = [2 * i + flag for i, each in enumerate(examples) for flag in each.is_value]
        sums = losses.new_zeros(2 * len(examples))
        return sums.index_add(0, torch.tensor(cells, device=device), losses).view(-1, 2)
