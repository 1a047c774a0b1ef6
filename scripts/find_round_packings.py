"""Search for tight packings of equal discs in a circle, and keep any that beat the table.

Run as `python scripts/find_round_packings.py [SEED] [TRIES]`. Each line of the table is one count:
the circle's diameter, then x and y of each disc, all in thousandths of a disc's diameter.
"""

import sys
from math import ceil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

TABLE = Path(__file__).parents[1] / "engine/potager/geometry/round_packings.txt"
MOST_DISCS = 120

Floats = NDArray[np.float64]


def strain(state: Floats, squeeze: float) -> tuple[float, Floats]:
    """The energy of soft discs in a ring that presses inward, and its gradient."""
    points, reach = state[:-1].view(np.complex128), state[-1]
    apart = points[:, None] - points
    distance = np.abs(apart) + np.eye(len(points))
    overlap = np.maximum(1 - distance, 0)
    radius = np.abs(points) + 1e-12
    outside = np.maximum(radius - reach, 0)
    force = 2 * outside * points / radius - 2 * (overlap / distance * apart).sum(axis=1)
    energy = (overlap**2).sum() / 2 + (outside**2).sum() + squeeze * reach
    return energy, np.append(force.view(np.float64), squeeze - 2 * outside.sum())


def relax(state: Floats, squeeze: float) -> tuple[float, Floats]:
    options = {"ftol": 1e-7 * min(squeeze, 1), "gtol": 1e-9, "maxiter": 600}
    found = minimize(strain, state, args=(squeeze,), jac=True, method="L-BFGS-B", options=options)
    return found.fun, found.x


def ring_about_lattice(count: int, rng: np.random.Generator) -> Floats:
    """A start like most good packings: some full rings, with a triangular lattice inside."""
    reach = outer = max((count / 0.8) ** 0.5 / 2 - 0.5, 0.5)
    points: list[complex] = []
    for _ in range(rng.integers(0, 4)):
        if reach > 0.8:
            around = min(int(np.pi / np.arcsin(0.5 / reach) + rng.random()), count - len(points))
            points += list(reach * np.exp(2j * np.pi * (np.arange(around) / around + rng.random())))
            reach -= 0.92
    i, j = np.mgrid[-8:9, -8:9]
    lattice = (i + j * np.exp(1j * np.pi / 3)).ravel() + complex(*rng.random(2))
    points += list(lattice[np.argsort(np.abs(lattice))][: count - len(points)])
    return np.append(np.array(points).view(np.float64) + rng.normal(0, 0.03, 2 * count), outer)


def search(count: int, tries: int, rng: np.random.Generator) -> list[int]:
    squeeze = 0.003 * count
    starts = (ring_about_lattice(count, rng) for _ in range(tries))
    _, state = min((relax(start, squeeze) for start in starts), key=lambda found: found[0])
    for gentler in (10, 100, 3000):
        _, state = relax(state, squeeze / gentler)
    points = state[:-1].view(np.complex128)
    points = points / np.abs(points[:, None] - points)[np.triu_indices(count, 1)].min()
    points = points * np.exp(-1j * np.angle(points[np.abs(points).argmax()]))
    diameter = ceil((2 * np.abs(points).max() + 1) * 1000 - 0.5)
    return [diameter, *np.rint(points.view(np.float64) * 1000).astype(int).tolist()]


def main(seed: int = 0, tries: int = 12) -> None:
    rng = np.random.default_rng(seed)
    lines = TABLE.read_text().splitlines() if TABLE.exists() else ["1000 0 0"]
    table = {count: [int(n) for n in line.split()] for count, line in enumerate(lines, 1)}
    for count in range(2, MOST_DISCS + 1):
        found = search(count, tries, rng)
        if count not in table or found[0] < table[count][0]:
            table[count] = found
            TABLE.write_text("".join(" ".join(map(str, row)) + "\n" for row in table.values()))
        print(count, table[count][0] / 1000)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
