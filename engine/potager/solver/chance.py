"""The search's random choices."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Draws only on `Random.random`, which is the same in every Python."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """At most so many, in no order."""
        if len(items) > 4 * count or not count:
            return list(dict.fromkeys(self.pick(items) for _ in range(count)))
        return sorted(items, key=lambda _: self.random())[:count]

    def blurred(self, figure: float, by: float) -> float:
        return figure * (1 + by * (2 * self.random() - 1))
