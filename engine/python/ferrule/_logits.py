"""Applies masks to NumPy and torch logits, where they are."""

import sys
from typing import Any

from ferrule._native import apply_mask as _mask_row

_MINUS_INFINITY = float("-inf")


def apply_mask(logits: Any, mask: Any) -> None:
    """Sets to minus infinity each logit that the mask forbids or does not reach.

    `logits` is one row or a batch, of any float type and on any device. `mask` is int32: a row for
    each row of logits, or one for them all.
    """
    try:
        return _mask_row(logits, mask)
    except TypeError:
        # Neither library need be imported: whoever has an array has done that.
        torch, numpy = sys.modules.get("torch"), sys.modules.get("numpy")
        is_tensor = torch is not None and isinstance(logits, torch.Tensor)
        if not is_tensor and not (numpy is not None and isinstance(logits, numpy.ndarray)):
            raise
    return _mask_tensor(torch, logits, mask) if is_tensor else _mask_array(numpy, logits, mask)


def _check(logits: Any, masks: Any, *, is_float: bool) -> None:
    if not is_float:
        raise TypeError(f"logits must be floats, not {logits.dtype}")
    if str(masks.dtype).removeprefix("torch.") not in ("int32", "uint32"):
        raise TypeError(f"a mask must be int32, not {masks.dtype}")
    rows = tuple(masks.shape[:-1])
    if not logits.ndim or not masks.ndim or rows not in ((), (1,), tuple(logits.shape[:-1])):
        raise ValueError(
            f"masks of shape {tuple(masks.shape)} do not fit logits of shape {tuple(logits.shape)}"
        )


def _mask_array(numpy: Any, logits: Any, mask: Any) -> None:
    masks = numpy.asarray(mask)
    _check(logits, masks, is_float=logits.dtype.kind == "f")
    masks = numpy.ascontiguousarray(masks[0] if masks.shape[:-1] == (1,) else masks)
    has_dense_rows = logits.strides[-1] == 4 and logits.flags.aligned and logits.flags.writeable
    if logits.dtype == numpy.float32 and has_dense_rows:
        for row in numpy.ndindex(logits.shape[:-1]):
            _mask_row(logits[row], masks[row] if masks.ndim > 1 else masks)
        return
    # Bits past the mask's end unpack as zeros.
    allowed = numpy.unpackbits(masks.view("u1"), -1, count=logits.shape[-1], bitorder="little")
    numpy.copyto(logits, _MINUS_INFINITY, where=allowed == 0)


def _mask_tensor(torch: Any, logits: Any, mask: Any) -> None:
    import numpy

    masks = mask if isinstance(mask, torch.Tensor) else torch.from_numpy(numpy.array(mask))
    _check(logits, masks, is_float=logits.is_floating_point())
    if logits.is_cpu and logits.dtype == torch.float32 and not logits.requires_grad:
        _mask_array(numpy, logits.numpy(), masks.cpu().numpy())
        return
    # The masks cross to the device while they are still packed, at one bit a token.
    masks = masks[0] if masks.shape[:-1] == (1,) else masks
    packed = masks.contiguous().view(torch.uint8).to(logits.device)
    bits = 1 << torch.arange(8, dtype=torch.uint8, device=logits.device)
    forbidden = (packed.unsqueeze(-1) & bits == 0).flatten(-2)
    reach = min(forbidden.shape[-1], logits.shape[-1])
    logits[..., :reach].masked_fill_(forbidden[..., :reach], _MINUS_INFINITY)
    logits[..., reach:] = _MINUS_INFINITY
