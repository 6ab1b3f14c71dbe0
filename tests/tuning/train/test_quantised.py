import pytest
import torch

from ferrule._training import quantised

pytestmark = pytest.mark.skipif(not quantised.takes(64, 64), reason="this CPU has no AVX2")


def outputs_and_gradient(model, inputs):
    outputs = model(inputs)
    return outputs, torch.autograd.grad(outputs.square().sum(), inputs)[0]


@pytest.mark.parametrize("tokens", [1, 3, 37, 300])
def test_training_is_within_rounding_of_the_weights_and_scoring_is_exact(tokens):
    torch.manual_seed(tokens)
    # The last layer's shape is one that the kernel does not take.
    layers = [torch.nn.Linear(64, 96), torch.nn.Linear(96, 32, bias=False), torch.nn.Linear(32, 5)]
    model = torch.nn.Sequential(*layers).requires_grad_(False)
    inputs = torch.randn(1, tokens, 64, requires_grad=True)
    expected = outputs_and_gradient(model, inputs)

    quantised.quantise_frozen_layers(model)
    for actual, exact in zip(outputs_and_gradient(model, inputs), expected, strict=True):
        assert 0 < (actual - exact).norm() < 0.02 * exact.norm()
    assert torch.equal(model.eval()(inputs), expected[0])


def test_inputs_of_another_width_are_refused():
    with pytest.raises(ValueError, match="do not agree"):
        quantised.Matrix(torch.ones(8, 64))(torch.ones(2, 32))
