"""What ``progress=True`` shows."""

import sys
import time
from collections.abc import Callable


def line(noun: str) -> Callable[[int, int], None]:
    """A callback that keeps one line up to date on sys.stderr, which a notebook shows too."""
    start = time.monotonic()

    def show(done: int, total: int) -> None:
        text = f"\r{done:,}/{total:,} {noun} in {time.monotonic() - start:.1f} s"
        print(text, end="\n" if done == total else "", file=sys.stderr, flush=True)

    return show
