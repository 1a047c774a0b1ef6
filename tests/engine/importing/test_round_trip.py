"""A CSV exported and imported unchanged gives the same records, none doubled."""

import csv
import io
import unicodedata
from datetime import date
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from potager.files import log_csv
from potager.garden import Entry, Event
from support.gardens import empty_beds
from support.logs import TODAY, facts, imported, preview

AWKWARD = ["=SUM(A1)", "+1", "-", "@x", "'=1", "'quoted'", "NA", 'a "b", c;d', "two\r\nlines", "🍅"]
TEXT = st.sampled_from(AWKWARD) | st.text(max_size=12).map(
    lambda text: unicodedata.normalize("NFC", text).strip()
)
ENTRIES = st.builds(
    Entry,
    date=st.dates(date(1990, 1, 1), TODAY),
    rough=st.booleans(),
    unit=st.sampled_from(["", "bunch", "leaf", "wheelbarrows"]),
    event=st.sampled_from([event for event in get_args(Event) if event != "note"]),
    plant=st.sampled_from(["tomato", "cherry-tomato", "pepper", "=SUM(A1)", "Yuzu", "Total"]),
    variety=TEXT | st.just("Jalapeño"),
    planter=st.sampled_from([None, "bed-a", "bed-b"]),
    quantity=st.none() | st.sampled_from([0.0, 3.0, 1.125, 1200.0]),
    weight_g=st.none() | st.sampled_from([0.0, 1.234, 453.592, 680.388555, 1250.0]),
    germination=st.none() | st.sampled_from([0.0, 0.5, 1.0, 33.333333, 100.0]),
    rating=st.none() | st.integers(1, 5),
    notes=TEXT,
    tone=st.sampled_from([None, "negative"]),
).map(lambda entry: replace(entry, unit=entry.unit * (entry.quantity is not None)))


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(ENTRIES, min_size=1, max_size=6))
def test_the_same_records_come_back(entries):
    log = tuple(sorted(entries, key=lambda entry: entry.date))
    garden = replace(empty_beds(), log=log)
    assert facts(imported(log_csv(garden)).log) == log
    again = preview(log_csv(garden), garden)
    assert (again.proposal.garden, again.known, again.set_aside) == (garden, len(log), ())


def test_a_word_that_the_gardener_chose_to_keep_is_not_mended():
    garden = replace(empty_beds(), log=(Entry(date=TODAY, event="harvest", plant="rudabaga"),))
    assert imported(log_csv(garden), garden) == garden


def test_no_cell_is_a_formula():
    beds = empty_beds()
    planters = (replace(beds.planters[0], name="=SUM(A1)"),)
    entry = Entry(date=TODAY, event="note", plant="@a", variety="+b", planter="bed-a", notes="-c")
    garden = replace(beds, planters=planters, log=(entry,))
    headings, row = csv.reader(io.StringIO(log_csv(garden).decode()))
    assert ",".join(headings) == (
        "date,plant,variety,event,planter,quantity,weight,germination,rating,notes"
    )
    assert row == ["2027-07-15", "'@a", "'+b", "note", "'=SUM(A1)", "", "", "", "", "'-c"]
    assert imported(log_csv(garden)).planters[-1].name == "=SUM(A1)"
