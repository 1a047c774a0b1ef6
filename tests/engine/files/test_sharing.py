import base64
import zlib
from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import potager
from potager.files import (
    export_bytes,
    garden_from_fragment,
    garden_to_json,
    open_any,
    share_fragment,
)
from potager.files.sharing import MAX_SHARED_BYTES
from potager.garden import Change, Decision, Disruption, Entry, PotagerError, TaskMark
from support.drawn_gardens import TODAY, hostile_garden, kitchen_bed


def with_records(garden):
    change = Change(on=TODAY, summary="Private", patches=())
    return replace(
        garden,
        log=(Entry(id="e1", date=TODAY, event="note", plant="tomato", notes="Private"),),
        task_marks=(TaskMark(task="t", status="done", due=TODAY, on=TODAY),),
        disruptions=(Disruption(kind="away", start=TODAY, end=TODAY),),
        changes=(change,),
        undone=(change,),
    )


def link_to(data):
    return "plan=" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_link_holds_the_plan_and_none_of_the_records():
    garden = kitchen_bed()
    fragment = share_fragment(with_records(garden))
    assert fragment == share_fragment(garden) == quote(fragment, safe="=")
    assert garden_from_fragment(fragment) == garden
    assert len(fragment) < len(garden_to_json(garden)) / 2


@pytest.mark.parametrize("pattern", ["blocks", "rows", "square foot"])
def test_a_link_to_four_beds_fits_a_chat_message(pattern):
    garden = potager.plan(
        zip="27601",
        planters=[{"name": "Bed", "size": "4x8 ft", "count": 4, "pattern": pattern}],
        want=["tomatoes", "lettuce", "carrots", "beans", "basil", "zucchini", "peppers", "lemon"],
        goals=["food", "herbs", "pollinators"],
        today=TODAY,
    )
    link = f"https://a-gardeners-name.github.io/potager/#{share_fragment(garden)}"
    assert len(link) < 2000
    assert garden_from_fragment(link) == replace(garden, decisions=())


_INCHES = st.integers(0, 9600).map(lambda hundredths: hundredths / 100)
_GRIDS = st.builds(
    lambda x, y, dx, dy, columns, count: [
        (round(x + n % columns * dx, 2), round(y + n // columns * dy, 2)) for n in range(count)
    ],
    *(_INCHES, _INCHES),
    *[st.sampled_from([0, 4, -4, 2.67, 12])] * 2,
    *(st.integers(1, 5), st.integers(1, 12)),
)
_STRAYS = st.lists(st.tuples(_INCHES, _INCHES | st.floats(0, 96)), min_size=1, max_size=3)
_DAYS = st.none() | st.dates(date(2020, 1, 1), date(2030, 1, 1))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(_GRIDS | _STRAYS, min_size=1, max_size=3),
    st.sampled_from(["lettuce-7", "lettuce-07", "lettuce-", "7", "kale-9"]),
    st.fixed_dictionaries(
        dict.fromkeys(("start_indoors", "harvest_start", "harvest_end", "cleared"), _DAYS)
    ),
)
def test_a_link_gives_back_any_planting_exactly(runs, planting_id, dates):
    garden = kitchen_bed()
    positions = tuple(point for run in runs for point in run)
    odd = replace(garden.plantings[0], id=planting_id, plant="lettuce", spacing_in=4, **dates)
    garden = garden.with_planting(replace(odd, positions=positions))
    assert garden_from_fragment(share_fragment(garden)) == garden


def test_a_link_needs_no_plantings_and_leaves_out_the_decisions():
    bare = replace(kitchen_bed(), plantings=())
    decided = replace(bare, decisions=(Decision("layout", "Plant nothing."),))
    assert garden_from_fragment(share_fragment(decided)) == bare


@pytest.mark.parametrize(
    "columns",
    ["3", '{"id": [1]}', '{"id": [1, 2], "plant": []}', '{"blocks": [[[0, 0, 999999999999]]]}'],
)
def test_a_link_with_a_senseless_short_form_is_damaged(columns):
    with pytest.raises(PotagerError, match="cut off or damaged"):
        garden_from_fragment(link_to(f'[{{"planned_from": "2027-01-15"}}, {columns}]'.encode()))


@pytest.mark.parametrize("suffix", [".svg", ".pdf"])
def test_an_export_reopens_without_the_records(suffix):
    garden = hostile_garden()
    assert open_any(export_bytes(with_records(garden), suffix, today=TODAY)) == garden


def test_a_garden_file_opens_with_its_records():
    garden = with_records(replace(kitchen_bed(), name="<svg onload=x>"))
    assert open_any(garden_to_json(garden)) == garden


@pytest.mark.parametrize(
    "mangle",
    [
        lambda f: f"https://example.org/garden/#{f}",
        lambda f: f" #{f[:70]}\r\n{f[70:]}\n",
        lambda f: f.replace("=", "%3D"),
        lambda f: f + ").",
    ],
)
def test_a_link_survives_the_mail(mangle):
    assert garden_from_fragment(mangle(share_fragment(kitchen_bed()))) == kitchen_bed()


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.floats(0, 0.99), st.sampled_from(["cut", "A", "é", "\ud800"]))
def test_a_damaged_link_never_opens_as_another_garden(where, damage):
    garden = kitchen_bed()
    fragment = share_fragment(garden)
    at = int(where * len(fragment))
    damaged = fragment[:at] + ("" if damage == "cut" else damage + fragment[at + 1 :])
    try:
        assert garden_from_fragment(damaged) == garden
    except PotagerError as error:
        assert "Ask for the whole link" in str(error)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a garden file"),
        (b"\x89PNG\r\n\x1a\n", "not a garden file"),
        (b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', "picture holds no"),
        (b"%PDF-1.7\n%%EOF", "PDF holds no garden plan"),
    ],
)
def test_a_foreign_file_is_named_as_one(data, message):
    with pytest.raises(PotagerError, match=message):
        open_any(data)


def test_a_cut_off_picture_says_so():
    svg = export_bytes(kitchen_bed(), ".svg", today=TODAY)
    with pytest.raises(PotagerError, match="cut off or damaged"):
        open_any(svg[: svg.index(b"</potager-plan>") - 50])


def test_unpacking_stops_at_the_limit():
    with pytest.raises(PotagerError, match="too large"):
        garden_from_fragment(link_to(b" " * (MAX_SHARED_BYTES + 1)))


def test_a_link_from_a_newer_potager_says_so():
    newer = garden_to_json(kitchen_bed()).replace(b'"version":2', b'"version":99')
    with pytest.raises(PotagerError, match="newer Potager"):
        garden_from_fragment(link_to(newer))
