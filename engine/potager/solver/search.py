"""Ruin and recreate: clear part of the plan, fill it again greedily, and keep what is better."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from potager.geometry.discs import Floats, Ints

from .problem import Problem

_NOISE = 4096
_FIRST_PLANS = 6
_TOLERANCE = 0.012  # of a plain plan's score, for a worse plan at the start of the search
_SWAY = 0.8
_FORCED = 0.12  # the share of rounds that start from a random candidate
_LEAST_PRICE = 0.3
_NEVER = -1e18


class _Effect(NamedTuple):
    """Of one chosen candidate on every candidate."""

    rules_out: NDArray[np.uint8]
    company: Ints


class _Search:
    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem, self.random = problem, Random(seed)
        self.chosen: dict[int, _Effect] = {}
        self.blocked = np.zeros(len(problem.value), dtype=np.uint8)
        self.value = problem.value.copy()  # in the company of those chosen
        self.paid = np.ascontiguousarray((problem.wins * problem.prizes).T)
        rates = np.sort(problem.value / np.maximum(problem.size, 1))
        self.price = max(round(float(rates[len(rates) // 2]), 3), _LEAST_PRICE)
        length = _NOISE + len(problem.together) + len(problem.overlap)
        self.noise = np.frombuffer(self.random.randbytes(length), dtype=np.uint8) / 256 - 0.5

    def adopt(self, plan: Sequence[int]) -> None:
        problem = self.problem
        for candidate in [c for c in self.chosen if c not in plan]:
            effect = self.chosen.pop(candidate)
            self.blocked -= effect.rules_out
            self.value -= effect.company
        for candidate in plan:
            if candidate not in self.chosen:
                ruled_out = problem.conflicts(candidate, problem.option, problem.block)
                effect = _Effect(ruled_out.view(np.uint8), problem.company_of(candidate))
                self.chosen[candidate] = effect
                self.blocked += effect.rules_out
                self.value += effect.company

    def _jitter(self, count: int) -> Floats:
        start = self.random.randrange(_NOISE)
        return np.asarray(self.noise[start : start + count])

    def ruin(self, here: int, *, forced: bool) -> list[int]:
        """What stands on a candidate's ground, at its time or all year, and a few more."""
        problem, random, chosen = self.problem, self.random, list(self.chosen)
        picked = np.array(chosen, dtype=np.intp)
        on_ground = problem.overlap[problem.block[here]][problem.block[picked]]
        if random.random() < 0.5:
            on_ground = on_ground & problem.together[problem.option[here]][problem.option[picked]]
        if forced:
            on_ground = on_ground | problem.exclusive[problem.option[here]][problem.option[picked]]
        removed = picked[on_ground].tolist()
        extra = random.randrange(3) if removed else 2
        return list(dict.fromkeys(removed + random.sample(chosen, min(extra, len(chosen)))))

    def refill(self, removed: list[int], noise: float, price: float, first: int = -1) -> list[int]:
        """Greedily, charging `price` times the usual rate for the ground and time used.

        The candidate `first` goes before the rest, if it is free and adds something.
        """
        problem = self.problem
        plan = [candidate for candidate in self.chosen if candidate not in removed]
        kept = problem.option[np.array(plan, dtype=np.intp)]
        left = problem.most - np.bincount(problem.crop[kept], minlength=len(problem.most))
        blocked = self.blocked.copy()
        for candidate in removed:
            blocked -= self.chosen[candidate].rules_out
        free = (blocked == 0).nonzero()[0]
        free = free[(left > 0).take(problem.crop).take(problem.option.take(free))]
        value = self.value.take(free)
        for candidate in removed:
            value -= self.chosen[candidate].company.take(free)
        options, blocks = problem.option.take(free), problem.block.take(free)
        sway = self._jitter(len(problem.together)).take(options)
        sway += self._jitter(len(problem.overlap)).take(blocks)
        charge = problem.size.take(free) * (self.price * (noise * sway - price))
        charge[free == first] = -_NEVER
        unpaid = ~problem.wins[kept].any(axis=0)
        prizes = self.paid[unpaid].sum(axis=0)
        while len(free):
            gain = value + prizes.take(options)
            best = int(np.where(gain > 0, gain + charge, _NEVER).argmax())
            if gain[best] <= 0:
                break
            plan.append(int(free[best]))
            option = options[best]
            prizes = prizes - self.paid[unpaid & problem.wins[option]].sum(axis=0)
            unpaid &= ~problem.wins[option]
            out = problem.conflicts(plan[-1], options, blocks) | (gain <= 0)
            left[problem.crop[option]] -= 1
            if not left[problem.crop[option]]:
                out |= problem.crop.take(options) == problem.crop[option]
            on = (~out).nonzero()[0]
            free, options, blocks = free.take(on), options.take(on), blocks.take(on)
            value, charge = value.take(on), charge.take(on)
        return plan


def greedy(problem: Problem) -> list[int]:
    """Take the candidate that adds most, until none adds anything."""
    return _Search(problem, 0).refill([], 0, 0) if len(problem.value) else []


def search(problem: Problem, rounds: int, seed: int = 0) -> list[int]:
    """The best plan found in this many rounds. The same arguments give the same plan."""
    if not len(problem.value):
        return []
    state = _Search(problem, seed)
    firsts = [state.refill([], 0.1, 1.5 * n / _FIRST_PLANS) for n in range(_FIRST_PLANS)]
    best = max(firsts, key=problem.score)
    best_score = score = problem.score(best)
    state.adopt(best)
    scale, random = _TOLERANCE * float(problem.size[best].sum()) * state.price, state.random
    for done in range(rounds if best else 0):
        here = random.randrange(len(problem.value))
        first = here if random.random() < _FORCED else -1
        plan = state.refill(
            state.ruin(here, forced=first == here),
            _SWAY * random.random(),
            1.2 * random.random(),
            first,
        )
        if state.chosen.keys() == set(plan):
            continue
        trial = problem.score(plan)
        if trial >= score - scale * (1 - done / rounds) * random.random():
            state.adopt(plan)
            score = trial
            if score > best_score:
                best, best_score = plan, score
    return sorted(best)
