"""Progress for a standard error that is a log, where a bar cannot be redrawn."""

import contextlib
import io
import sys
import time
from collections.abc import Iterator
from typing import Any

from huggingface_hub.utils.tqdm import tqdm

INTERVAL_SECONDS = 10


@contextlib.contextmanager
def logged_bars(name: str | None = None) -> Iterator[Any]:
    """A class to stand in for tqdm. Of its bars, which count bytes, those that have this name give
    a line now and then, and one when the block ends. The others give nothing."""
    logged: list[Any] = []
    last_shown = time.monotonic()

    def show() -> None:
        nonlocal last_shown
        last_shown = time.monotonic()
        for bar in logged:
            if bar.total and not bar.disable:
                size = bar.format_sizeof(bar.total, "B")
                print(f"{bar.n / bar.total:.0%} of {size}", file=sys.stderr)

    class Bar(tqdm):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            unseen = {"file": io.StringIO(), "disable": False}
            super().__init__(*arguments, **options | unseen)  # type: ignore[no-untyped-call]
            if options.get("name") == name:
                logged.append(self)

        def update(self, n: float | None = 1) -> None:
            super().update(n)
            if time.monotonic() - last_shown >= INTERVAL_SECONDS:
                show()

    yield Bar
    show()
