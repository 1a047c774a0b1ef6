"""Words that tell apart the plantings of one plant in one planter."""

from collections.abc import Sequence

from potager.garden import Planting
from potager.garden.days import day_text
from potager.garden.units import length_text

from .ledger import Ledger
from .steps import Step, sown_on


def which_patch(ledger: Ledger, planting: Planting) -> str:
    """As “12 ft from the back”, where another goes in on the same day; otherwise empty."""
    twins = [other for other in ledger.namesakes(planting) if other.in_ground == planting.in_ground]
    if not twins:
        return ""
    middle = planting.middle
    along, across = (
        min(abs(twin.middle[axis] - middle[axis]) for twin in twins) for axis in (0, 1)
    )
    inches, side = (middle[0], "left") if along >= across else (middle[1], "back")
    return f"{length_text(round(inches))} from the {side}"


def which_sowing(ledger: Ledger, planting: Planting, steps: Sequence[Step]) -> str:
    """As “sown Apr 10”, with its patch if need be; empty where there is only one."""
    words = [which_patch(ledger, planting)]
    if any(other.in_ground != planting.in_ground for other in ledger.namesakes(planting)):
        sown = planting.method == "direct_sow" and ledger.plant(planting).planted_as == "seed"
        day = day_text(sown_on(steps), today=ledger.today)
        words.insert(0, f"{'sown' if sown else 'planted'} {day}")
    return ", ".join(filter(None, words))
