"""Rows, squares and supports in each view, and drawings of large plots."""

import io
import re
import shutil
import subprocess
from datetime import date
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from potager.drawing import STYLES, plan_svg, plan_text, scene
from potager.drawing.ground import STRAW
from support.drawn_gardens import bed, garden_of, in_rows, kitchen_bed, row_garden, square_foot_bed
from support.svg_reading import SVG, lettering_faults, placed, texts_of

JUNE = date(2027, 6, 1)


def test_a_square_foot_bed_has_a_named_grid():
    garden = square_foot_bed()
    assert {"A", "D", "1", "4"} <= set(texts_of(plan_svg(garden, on=JUNE)))
    laths = 'd="M12 0L12 48M24 0L24 48M36 0L36 48M0 12L48 12M0 24L48 24M0 36L48 36"'
    assert laths in scene(garden)["planters"][0]["over"]
    assert all(laths in plan_svg(garden, on=JUNE, style=style) for style in STYLES)
    text = plan_text(garden)
    assert " A | T  | T  |    |    |" in text and " C | L4 | L4 | L4 |    |" in text


def test_rows_lie_on_ridges_either_side_of_a_cross_path():
    drawn = scene(row_garden())
    corn = next(p for p in drawn["plantings"] if p["plant"] == "sweet-corn")
    assert 'd="M6 15L210 15M6 45L210 45M6 75L210 75"' in corn["patch"]
    (path,) = re.findall(f'd="([^"]+)" fill="{STRAW}"', drawn["planters"][0]["under"])
    corners = np.array(re.findall(r"([\d.]+) ([\d.]+)", path), dtype=float)
    assert np.allclose([corners.min(0), corners.max(0)], [(228, 0), (252, 300)], atol=1)
    assert "~~~--T--T--T--T--T--T--T--T" in plan_text(row_garden())


def test_supports_are_drawn_and_named():
    garden = row_garden()
    propped = {p["plant"] for p in scene(garden)["plantings"] if p["props"]}
    assert propped == {"tomato", "pole-bean", "pea", "sunflower"}
    for style in ("top", "isometric"):
        svg = plan_svg(garden, on=JUNE, style=style)
        assert {"Cage", "Canes", "Netting"} <= set(texts_of(svg)) and lettering_faults(svg) == []
    assert "Netting: peas." in plan_text(garden)


def test_a_climber_on_the_trellis_has_no_support_of_its_own():
    assert [p["props"] for p in scene(kitchen_bed())["plantings"] if p["plant"] == "pea"] == [""]


def test_long_rows_have_every_plant_in_its_place_at_little_cost():
    def field(rows):
        lettuce = in_rows("lettuce", (0, 0), 29, rows, (4, 5, 7))
        return garden_of([bed(length=300, width=1200, kind="ground", pattern="rows")], [lettuce])

    svg = plan_svg(field(60), on=JUNE)
    to_inches = np.linalg.inv(next(m for r, m in placed(svg, "rect") if r.get("width") == "300"))
    spots = [(to_inches @ matrix)[:2, 2] for _, matrix in placed(svg, "use")[:-1]]
    assert np.allclose(spots, field(60).plantings[0].positions, atol=0.2)
    for style in ("top", "isometric"):
        few, many = (len(plan_svg(field(rows), on=JUNE, style=style)) for rows in (10, 60))
        assert (many - few) / (50 * 29) < 10  # bytes a plant


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs rsvg-convert (librsvg2-bin)")
@pytest.mark.parametrize("style", ["top", "isometric"])
def test_a_reader_that_knows_only_xlink_href_draws_the_plants(style):
    def pixels(*dropped):
        root = ElementTree.fromstring(plan_svg(row_garden(), on=JUNE, style=style))
        for use in root.iter(SVG + "use"):
            for name in dropped:
                del use.attrib[name]
        svg = ElementTree.tostring(root)
        made = subprocess.run(
            ["rsvg-convert", "-w", "400"], input=svg, capture_output=True, check=True
        )
        return np.asarray(Image.open(io.BytesIO(made.stdout)))

    whole = pixels()
    assert np.array_equal(pixels("href"), whole)
    assert (pixels("href", "{http://www.w3.org/1999/xlink}href") != whole).mean() > 0.005
