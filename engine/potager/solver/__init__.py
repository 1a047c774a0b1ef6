"""The solver: crops, work days, spots, and a search for the plan that `Objective` scores best."""

from .menu import Menu, menu_for
from .placing import Placement, dated, place
from .progress import Progress, finished
from .solution import Solution, solve

__all__ = [
    "Menu",
    "Placement",
    "Progress",
    "Solution",
    "dated",
    "finished",
    "menu_for",
    "place",
    "solve",
]
