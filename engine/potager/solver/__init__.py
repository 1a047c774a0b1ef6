"""The solver: candidates (crop, dates, block of ground), and a search among them."""

from .crops import Menu
from .filling import Filled, Filler, Progress
from .placing import Placement, dated, place
from .sowings import Year

__all__ = ["Filled", "Filler", "Menu", "Placement", "Progress", "Year", "dated", "place"]
