"""A program written against a release keeps working. The lists beside this are never edited."""

from pathlib import Path

import pytest

from support.surface import surface


@pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("*.txt")), ids=lambda p: p.stem
)
def test_every_released_name_is_still_there(release):
    assert sorted(set(release.read_text("utf-8").splitlines()) - surface()) == []
