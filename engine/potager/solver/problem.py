"""One patch as pure choice: take candidates that do not conflict, for the highest score.

A candidate is an option (a crop with its dates) on a block of ground. Every figure is a whole
number, so that each platform makes the same choices.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from potager.geometry.discs import Bools, Ints

Indexes = NDArray[np.intp]  # the platform's own, which it need not convert for each look-up


class Company(NamedTuple):
    """What two chosen candidates add to the score, as option tables times block tables."""

    anywhere: Ints  # options by options
    friendship: Ints  # options by options, paid where their blocks are `near`
    near: Ints
    shade: Ints  # of the first option by the second, paid for each step of `shadow`
    shadow: Ints

    def beside(self, option: int, block: int, options: Indexes, blocks: Indexes) -> Ints:
        """What each of many would gain or lose by being chosen with one."""
        total = self.anywhere[option].take(options)
        for by_option, by_block in (
            (self.friendship[option], self.near[block]),
            (self.shade[option], self.shadow[block]),
            (self.shade[:, option], self.shadow[:, block]),
        ):
            if by_option.any() and by_block.any():
                total += by_option.take(options) * by_block.take(blocks)
        return np.asarray(total)


class Problem(NamedTuple):
    option: Indexes  # for each candidate
    block: Indexes
    value: Ints
    size: Ints  # the ground and time that it uses up
    crop: Indexes  # for each option
    most: Ints  # for each crop, how many of its candidates may be chosen
    together: Bools  # options by options: they cannot share ground
    exclusive: Bools  # options by options: they cannot both be chosen; true on the diagonal
    overlap: Bools  # blocks by blocks
    wins: Bools  # options by prizes
    prizes: Ints
    company: Company | None

    def conflicts(self, candidate: int, options: Indexes, blocks: Indexes) -> Bools:
        """Which of the candidates with these options and blocks it rules out."""
        option = self.option[candidate]
        clash = self.together[option].take(options)
        clash &= self.overlap[self.block[candidate]].take(blocks)
        return np.asarray(clash | self.exclusive[option].take(options))

    def company_of(self, candidate: int) -> Ints:
        """What each candidate would gain or lose by being chosen with this one."""
        if self.company is None:
            return np.zeros(len(self.value), dtype=np.int64)
        option, block = int(self.option[candidate]), int(self.block[candidate])
        return self.company.beside(option, block, self.option, self.block)

    def score(self, chosen: Sequence[int]) -> int:
        picked = np.array(chosen, dtype=np.intp)
        options, blocks = self.option[picked], self.block[picked]
        score = int(self.value[picked].sum() + self.prizes[self.wins[options].any(axis=0)].sum())
        if (c := self.company) is not None:
            pairs, spots = (options[:, None], options), (blocks[:, None], blocks)
            score += int((c.anywhere[pairs] + c.friendship[pairs] * c.near[spots]).sum()) // 2
            score += int((c.shade[pairs] * c.shadow[spots]).sum())
        return score

    def feasible(self, chosen: Sequence[int]) -> bool:
        options, blocks = self.option[list(chosen)], self.block[list(chosen)]
        sowings = np.bincount(self.crop[options], minlength=len(self.most))
        apart = all(self.conflicts(candidate, options, blocks).sum() == 1 for candidate in chosen)
        return apart and bool((sowings <= self.most).all())
