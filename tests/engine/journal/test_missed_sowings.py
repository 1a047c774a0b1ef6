from datetime import date

import pytest

from potager.journal import due_tasks
from support.seasons import planned, yard


@pytest.mark.parametrize(
    ("today", "missed"), [(date(2027, 7, 18), False), (date(2027, 9, 10), True)]
)
def test_an_overdue_sowing_says_when_its_season_has_gone(today, missed):
    garden = planned(yard(), "bush bean", date(2027, 7, 15), count=8)
    beans = next(t for t in due_tasks(garden, today) if t.id == "bush-bean-1.direct_sow")
    assert beans.due < today
    assert beans.how.startswith("It is out of season now." if missed else "Sow")
