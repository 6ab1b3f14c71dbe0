from array import array

import numpy as np
import pytest
import torch

import ferrule

MASKS = np.random.default_rng(0).integers(-(2**31), 2**31, (3, 2), dtype=np.int32)
ARRAYS = [lambda shape, kind=kind: np.ones(shape, kind) for kind in ("f2", "f4", "f8")]
TENSORS = [
    lambda shape, kind=kind: torch.ones(shape, dtype=kind)
    for kind in (torch.float16, torch.bfloat16, torch.float32, torch.float64)
]


def expected(mask, width):
    is_allowed = (t < 32 * len(mask) and int(mask[t >> 5]) >> (t & 31) & 1 for t in range(width))
    return [1 if allowed else -np.inf for allowed in is_allowed]


@pytest.mark.parametrize("make", ARRAYS + TENSORS)
@pytest.mark.parametrize("as_mask", [np.asarray, torch.from_numpy])
def test_masks_rows_batches_and_views_of_any_float_type(make, as_mask):
    for width in (50, 64, 70):
        rows = [expected(mask, width) for mask in MASKS]
        for logits, masks, result in [
            (make((width,)), MASKS[0], rows[0]),
            (make((width,)), MASKS[:1], rows[0]),
            (make((3, width)), MASKS, rows),
            (make((3, width)), MASKS[1], [rows[1]] * 3),
            (make((3, 2, width))[:, -1], MASKS, rows),
            (make((width, 3)).T, np.asfortranarray(MASKS), rows),
        ]:
            ferrule.apply_mask(logits, as_mask(masks))
            assert logits.tolist() == result


def test_logits_stay_on_their_device():
    # Nothing can be read from this device, so a copy to the CPU would fail.
    logits = torch.ones((3, 70), device="meta")
    ferrule.apply_mask(logits, MASKS)
    ferrule.apply_mask(logits[0], array("i", [1, 2]))
    ferrule.apply_mask(logits, torch.from_numpy(MASKS).to("meta"))


def test_gradients_reach_only_the_allowed_logits():
    weights = torch.ones(4, requires_grad=True)
    logits = weights * 1
    ferrule.apply_mask(logits, array("i", [0b0101]))
    logits.logsumexp(0).backward()
    assert weights.grad.tolist() == [0.5, 0, 0.5, 0]


@pytest.mark.parametrize("library", [np, torch])
def test_what_does_not_fit_is_refused(library):
    with pytest.raises(ValueError, match=r"shape \(3, 2\) do not fit logits of shape \(2, 64\)"):
        ferrule.apply_mask(library.ones((2, 64)), MASKS)
    with pytest.raises(TypeError, match="int32"):
        ferrule.apply_mask(library.ones(64), MASKS[0].astype(np.int64))
    with pytest.raises(TypeError, match="floats"):
        ferrule.apply_mask(library.ones(64, dtype=library.int32), MASKS[0])
    with pytest.raises(TypeError):
        ferrule.apply_mask([1.0] * 64, MASKS[0])
