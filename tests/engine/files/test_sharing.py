import base64
import zlib
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from potager.files import (
    export_bytes,
    garden_from_fragment,
    garden_to_json,
    open_any,
    share_fragment,
)
from potager.files.sharing import MAX_SHARED_BYTES
from potager.garden import Change, Disruption, Entry, PotagerError, TaskMark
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
