"""What each aim pays for. One unit is a tenth of a square foot of a plain crop for a week."""

from msgspec import Struct
from msgspec.structs import replace

from potager.garden import Aim


class Tastes(Struct, frozen=True, kw_only=True):
    """The defaults are a balance of the three aims."""

    # For each square foot of a planting, in weeks of plain growth.
    week_in_ground: float = 1
    week_in_bloom: float = 0.1
    turnover: float = 3  # for any crop, so that ground is used twice
    pound: float = 2
    fullest_day: float = 18  # for standing on the day when the bed should be full
    # For a planting, or once for the garden, in a bed of 32 square feet.
    upkeep: float = 160  # the cost of one more planting to look after
    new_crop: float = 170
    new_family: float = 30
    new_colour: float = 0
    steady_harvest: float = 110  # for each ten days with something to pick
    bloom_month: float = 60
    # Amounts and order.
    amount: float = 1  # of a household's
    repeats: int = 3  # sowings of a quick crop in a year
    largest_share: float = 0.3  # of the garden, for one crop that was not asked for
    height_order: float = 3
    plain_looks: float = 1  # the merit of a plant with no colour to show
    helpers: int = 2  # companions and flowers that serve no stated goal
    crops: int = 20  # how many are considered for one patch


_BALANCE = Tastes()
TASTES: dict[Aim | None, Tastes] = {
    None: _BALANCE,
    "yield": replace(
        _BALANCE, week_in_ground=0.5, week_in_bloom=0, pound=6, new_crop=30, new_family=0,
        amount=1.25, largest_share=0.4, steady_harvest=220,
    ),
    "diversity": replace(
        _BALANCE, pound=0, upkeep=120, repeats=2, new_crop=380, new_family=150, amount=0.75,
        largest_share=0.2, crops=28,
    ),
    "looks": replace(
        _BALANCE, week_in_bloom=0.6, turnover=1, pound=0, new_colour=150, bloom_month=200,
        steady_harvest=40, height_order=5, plain_looks=0.7, helpers=3,
    ),
}  # fmt: skip
