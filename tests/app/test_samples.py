from datetime import date

import pytest

from potager.planning import report
from potager_app.samples import GALLERY, sample_steps

TODAY = date(2027, 2, 1)


@pytest.mark.parametrize("name", [None, *GALLERY])
def test_a_sample_meets_its_wishes_and_has_no_error(name):
    steps = sample_steps(name, TODAY)
    with pytest.raises(StopIteration) as finished:
        while True:
            next(steps)
    garden = finished.value.value
    assert {want.name for want in garden.wishes.want} <= {p.plant for p in garden.plantings}
    assert [share for share in report(garden, TODAY).summary.wishes if not share.met] == []
    assert {planting.planter for planting in garden.plantings} == {p.id for p in garden.planters}
    assert [n.text for n in report(garden, TODAY).notices if n.level == "error"] == []
