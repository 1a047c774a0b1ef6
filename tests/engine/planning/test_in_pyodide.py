"""The browser makes the very plans that CPython makes."""

import msgspec
import pytest

from support.gardens import example, example_path

PLAN = """
    import tomllib, msgspec
    from datetime import date
    from potager.planning import garden_from_request, replan
    day = date.fromisoformat(today)
    garden = replan(garden_from_request(tomllib.loads(request), day), today=day, how="fresh")
    msgspec.json.encode((garden.plantings, garden.left_out)).decode()
"""


@pytest.mark.browser
def test_the_examples_get_the_same_plans_in_pyodide(visit):
    for number in (1, 2, 3, 4, 6, 7, 8, 9, 11):
        garden = example(number)
        request, today = example_path(number).read_text(), str(garden.planned_from)
        theirs = msgspec.json.decode(visit.run_python(PLAN, request=request, today=today))
        ours = msgspec.json.decode(msgspec.json.encode((garden.plantings, garden.left_out)))
        assert theirs == ours
