from datetime import date

import pytest

from potager.garden.days import day_text, span_text

TODAY = date(2027, 9, 1)


def test_a_date_outside_this_year_shows_its_year():
    assert day_text(date(2027, 12, 31), today=TODAY) == "Dec 31"
    assert day_text(date(2028, 1, 1), today=TODAY) == "Jan 1, 2028"
    assert day_text(date(2026, 9, 1), today=TODAY) == "Sep 1, 2026"
    assert day_text(130, today=TODAY) == "May 10"


@pytest.mark.parametrize(
    ("start", "end", "text"),
    [
        ("2027-05-03", "2027-05-09", "May 3 to May 9"),
        ("2028-05-03", "2028-05-09", "May 3 to May 9, 2028"),
        ("2027-12-20", "2028-01-04", "Dec 20 to Jan 4, 2028"),
        ("2026-12-20", "2027-01-04", "Dec 20, 2026 to Jan 4"),
        ("2028-05-03", "2028-05-03", "May 3, 2028"),
    ],
)
def test_a_span_shows_each_other_year_once(start, end, text):
    assert span_text(date.fromisoformat(start), date.fromisoformat(end), TODAY) == text
