"""The training loop. Each process takes a share of each batch, and their gradients are summed."""

import json
import math
import os
import pickle
import random
import sys
import time
from collections.abc import Sequence
from typing import Any

import torch
from accelerate import Accelerator
from accelerate.utils import broadcast_object_list
from peft import get_peft_model_state_dict, set_peft_model_state_dict
from tqdm import tqdm

from ferrule._child import RefusalError
from ferrule._training import deployment, precision
from ferrule._training.job import Example, Job
from ferrule._training.learner import Learner

_WARM_UP_SHARE = 0.05
_MAX_GRADIENT_NORM = 1.0
_EVALUATIONS = 4


def _in_pairs(examples: list[Example]) -> list[Example]:
    """Moves each up to the last unpaired one of its schema, whose prompt it then shares."""
    pairs: list[list[Example]] = []
    unpaired: dict[int, list[Example]] = {}
    for example in examples:
        if pair := unpaired.pop(example.schema, None):
            pair.append(example)
        else:
            pairs.append(unpaired.setdefault(example.schema, [example]))
    return [example for pair in pairs for example in pair]


def batches_of(job: Job) -> list[list[Example]]:
    order, size = random.Random(job.settings.seed), job.settings.batch_size
    batches = []
    for _ in range(job.settings.epochs):
        examples = _in_pairs(order.sample(job.train, len(job.train)))
        batches += [examples[start : start + size] for start in range(0, len(examples), size)]
    return batches


def token_counts(example: Example) -> list[int]:
    return [example.is_value.count(False), example.is_value.count(True)]


def mean_losses(examples: Sequence[Example], sums: torch.Tensor) -> dict[str, float]:
    """For each token: in all, and by role."""
    structure, value = sums.sum(0).tolist()
    structure_tokens, value_tokens = map(sum, zip(*map(token_counts, examples), strict=True))
    return {
        "loss": (structure + value) / (structure_tokens + value_tokens),
        "structure_loss": structure / structure_tokens,
        "value_loss": value / max(value_tokens, 1),
    }


class Trainer:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._accelerator = Accelerator(cpu=not torch.cuda.is_available())
        device = self._accelerator.device
        chosen = job.settings.precision
        if chosen == "auto":
            (chosen,) = broadcast_object_list([precision.fastest(device)])
        precision.require(chosen, device)
        self._learner = Learner(job, device, chosen)
        self._optimizer = torch.optim.AdamW(self._learner.parameters, weight_decay=0.0, fused=True)
        self._batches = batches_of(job)
        self._checkpoint = job.work / "checkpoint.pt"
        self._log: dict[str, Any] = {"seconds": 0.0, "tokens": 0, "steps": [], "evaluations": []}
        if self._checkpoint.exists():
            self._resume()
        self._log["hardware"] = {
            "device": device.type,
            "precision": chosen,
            "processes": self._accelerator.num_processes,
        }

    def run(self) -> None:
        total, done = len(self._batches), len(self._log["steps"])
        evaluations = {math.ceil(total * (i + 1) / _EVALUATIONS) for i in range(_EVALUATIONS)}
        with self._progress(done, total) as progress:
            for step in range(done + 1, total + 1):
                losses = self._step(step)
                progress.set_postfix_str(
                    "loss {structure_loss:.3f} on structure, {value_loss:.3f} on values".format(
                        **losses
                    ),
                    refresh=False,
                )
                if self._job.dev and step in evaluations:
                    self._evaluate(step)
                if step % self._job.checkpoint_every == 0 or step == total:
                    self._save_checkpoint()
                progress.update()
        if self._accelerator.is_main_process:
            self._learner.model.save_pretrained(self._job.work, save_embedding_layers=False)
            deployment.save_reference(self._job, self._learner)
            self._job.log_file.write_text(json.dumps(self._log))

    def _progress(self, done: int, total: int) -> Any:
        is_main = self._accelerator.is_main_process
        if is_main:
            opening = f"Resuming at step {done}" if done else "Training"
            where = "{precision} on the {device}".format(**self._log["hardware"])
            print(f"{opening}: {total} steps in {where}", file=sys.stderr)
        interval, line_end = (0.2, "") if sys.stderr.isatty() else (10, "\n")
        return tqdm(
            initial=done,
            total=total,
            disable=not is_main,
            mininterval=interval,
            miniters=1,
            smoothing=0,
            bar_format="{n} of {total} steps{postfix}, about {remaining} left" + line_end,
        )

    def _losses(self, examples: Sequence[Example], *, learn: bool) -> torch.Tensor:
        """Each example's loss by role, from whichever process took it."""
        accelerator = self._accelerator
        share = slice(accelerator.process_index, None, accelerator.num_processes)
        tokens = sum(len(example.answer) for example in examples)
        rows = []
        self._learner.model.train(learn)
        with torch.set_grad_enabled(learn):
            for losses in self._learner.losses(examples[share]):
                if learn:
                    accelerator.backward(losses.sum() / tokens)
                rows.append(losses.detach())
        sums = torch.zeros(len(examples), 2, device=accelerator.device)
        if rows:
            sums[share] = torch.cat(rows)
        return accelerator.reduce(sums, "sum")

    def _sum_gradients(self) -> None:
        parameters = self._learner.parameters
        own = [torch.zeros_like(each) if each.grad is None else each.grad for each in parameters]
        summed = self._accelerator.reduce(torch.cat([each.flatten() for each in own]), "sum")
        parts = summed.split([each.numel() for each in parameters])
        for parameter, part in zip(parameters, parts, strict=True):
            parameter.grad = part.view_as(parameter)

    def _step(self, step: int) -> dict[str, float]:
        start, batch, total = time.perf_counter(), self._batches[step - 1], len(self._batches)
        losses = mean_losses(batch, self._losses(batch, learn=True))
        if not math.isfinite(losses["loss"]):
            raise RefusalError(f"the loss is not a number at step {step}; lower --learning-rate")
        if self._accelerator.num_processes > 1:
            self._sum_gradients()
        torch.nn.utils.clip_grad_norm_(self._learner.parameters, _MAX_GRADIENT_NORM, foreach=True)
        warm_up = math.ceil(total * _WARM_UP_SHARE)
        pace = min(step / warm_up, (total + 1 - step) / (total + 1 - warm_up))
        self._optimizer.param_groups[0]["lr"] = self._job.settings.learning_rate * pace
        self._optimizer.step()
        self._optimizer.zero_grad()
        self._log["steps"].append({"step": step, **losses})
        self._log["tokens"] += sum(len(each.prompt) + len(each.answer) for each in batch)
        self._log["seconds"] += time.perf_counter() - start
        return losses

    def _evaluate(self, step: int) -> None:
        dev = self._job.dev
        sums = self._losses(dev, learn=False)
        records = [
            {"losses": losses, "tokens": token_counts(example)}
            for example, losses in zip(dev, sums.tolist(), strict=True)
        ]
        self._log["evaluations"].append(
            {"step": step, **mean_losses(dev, sums), "records": records}
        )

    def _save_checkpoint(self) -> None:
        if not self._accelerator.is_main_process:
            return
        adapter = get_peft_model_state_dict(self._learner.model, save_embedding_layers=False)
        state = {"adapter": adapter, "optimizer": self._optimizer.state_dict(), "log": self._log}
        partial = self._checkpoint.with_suffix(".partial")
        with partial.open("wb") as file:
            torch.save(state, file)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(self._checkpoint)

    def _resume(self) -> None:
        try:
            state = torch.load(self._checkpoint, "cpu", weights_only=True)
        except (EOFError, RuntimeError, pickle.UnpicklingError) as error:
            raise RefusalError(
                f"{self._checkpoint} is damaged; delete it to start again"
            ) from error
        set_peft_model_state_dict(self._learner.model, state["adapter"])
        self._optimizer.load_state_dict(state["optimizer"])
        self._log = state["log"]
