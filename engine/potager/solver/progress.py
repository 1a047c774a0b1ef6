"""Long work is a generator of progress, so that a page can show it and stop it."""

from collections.abc import Generator
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Progress(Struct, frozen=True):
    fraction: float
    text: str


def finished(steps: Generator[Progress, None, T]) -> T:
    """What the steps return, with no pause for their progress."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result
