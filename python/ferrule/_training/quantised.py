"""Multiplies by the frozen base in Q8_0, with the kernel that will run the adapter.

Those products are most of a step. The kernel works on 16-bit numbers, of which a CPU multiplies
twice as many at once as of floats, and the adapter learns beside the weights that it will meet.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any

import torch

from ferrule._native import Q8Matrix


def takes(rows: int, columns: int) -> bool:
    """The gradient needs the transpose too."""
    return Q8Matrix.takes(rows, columns) and Q8Matrix.takes(columns, rows)


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(torch.get_num_threads())


class Matrix:
    def __init__(self, weights: torch.Tensor) -> None:
        self._rows = len(weights)
        self._kernel = Q8Matrix(weights.detach().float().contiguous().numpy())

    def __call__(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs = inputs.new_empty(*inputs.shape[:-1], self._rows)
        threads = torch.get_num_threads()
        arrays = inputs.detach().contiguous().numpy(), outputs.numpy()
        others = [
            _pool().submit(self._kernel.multiply, *arrays, thread, threads)
            for thread in range(1, threads)
        ]
        self._kernel.multiply(*arrays, 0, threads)
        for other in others:
            other.result()
        return outputs


class _Product(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, inputs: torch.Tensor, weights: Matrix, transposed: Matrix) -> Any:
        context.transposed = transposed
        return weights(inputs)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> Any:
        return context.transposed(gradient), None, None


def _forward(layer: Any, weights: Matrix, transposed: Matrix, inputs: torch.Tensor) -> Any:
    # What is scored or compared with llama.cpp has the model's own weights.
    if not layer.training:
        return torch.nn.functional.linear(inputs, layer.weight, layer.bias)
    outputs = _Product.apply(inputs, weights, transposed)
    return outputs if layer.bias is None else outputs + layer.bias


def quantise_frozen_layers(model: Any) -> None:
    for layer in model.modules():
        is_frozen = type(layer) is torch.nn.Linear and not layer.weight.requires_grad
        if is_frozen and takes(*layer.weight.shape):
            layer.forward = partial(_forward, layer, Matrix(layer.weight), Matrix(layer.weight.T))
