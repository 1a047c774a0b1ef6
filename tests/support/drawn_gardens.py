"""Gardens laid out position by position, so that tests of drawings do not rest on the solver."""

from datetime import date

from msgspec.structs import replace

from potager.catalog import load_catalog
from potager.climate import find_climate
from potager.garden import Garden, Location, Planter, Planting
from potager.geometry import Box

TODAY = date(2027, 1, 15)
HOSTILE = ("<img src=x onerror=alert(1)>", "=SUM(A1)", "Käthe’s bed", 'a"&\x00\x1b[2J\r\n\u202eb')


def bed(planter_id="bed", length=96, width=48, **settings):
    fields = {"name": planter_id.capitalize(), "kind": "raised bed", **settings}
    return Planter(id=planter_id, length_in=length, width_in=width, **fields)


def pot(planter_id="pot", diameter=14, **settings):
    return bed(planter_id, diameter, diameter, kind="container", shape="round", **settings)


def block(name, corner, columns, rows, months, spacing=None, planter="bed", **more):
    """`months` of 2027 (13 is the next January): in the ground, first harvest, cleared."""
    plant = load_catalog().resolve(name)
    spacing = spacing or plant.spacing_in
    start, harvest, end = (date(2027 + (m - 1) // 12, (m - 1) % 12 + 1, 10) for m in months)
    fields = {"method": plant.methods[0], "harvest_end": end, "cleared": end, **more}
    return Planting(
        id=f"{plant.id}-{planter}-{corner[0]}-{corner[1]}-{months[0]}",
        plant=plant.id,
        planter=planter,
        spacing_in=spacing,
        positions=tuple(
            (corner[0] + (column + 0.5) * spacing, corner[1] + (row + 0.5) * spacing)
            for row in range(rows)
            for column in range(columns)
        ),
        in_ground=start,
        harvest_start=harvest,
        **fields,
    )


def in_rows(name, corner, plants, rows, months, planter="bed", **more):
    """At the catalog's row spacing, with the first row half of that from the corner."""
    first = block(name, corner, plants, 1, months, planter=planter, **more)
    apart = load_catalog().resolve(name).row_spacing_in
    ys = [corner[1] + (row + 0.5) * apart for row in range(rows)]
    positions = tuple((x, y) for y in ys for x, _ in first.positions)
    return replace(first, positions=positions, row_spacing_in=apart)


def sown(name, box, months, planter="bed", **more):
    """Sown by area over a box: left, back, right, front."""
    planting = block(name, box[:2], 1, 1, months, planter=planter, **more)
    return replace(planting, positions=(), outline=Box(*box).corners())


def garden_of(planters, plantings=(), **more):
    location = Location(zip="19103")
    return Garden(
        location=location,
        climate=find_climate(location),
        planned_from=TODAY,
        planters=tuple(planters),
        plantings=tuple(plantings),
        **more,
    )


def year_in_bed(planter="bed"):
    """Spring greens, summer fruit, then fall crops and garlic."""
    rows = [
        ("pea", (0, 0), 24, 1, (3, 4, 5), 4),
        ("lettuce", (0, 8), 5, 2, (3, 4, 5), 10),
        ("spinach", (54, 8), 7, 3, (3, 4, 5), 6),
        ("radish", (0, 36), 14, 3, (3, 4, 5), 3),
        ("tomato", (0, 0), 3, 1, (5, 7, 10), 24),
        ("eggplant", (75, 2), 1, 1, (5, 7, 10), 20),
        ("pepper", (0, 28), 2, 1, (5, 7, 10), 18),
        ("basil", (38, 25), 2, 2, (5, 6, 10), 11),
        ("marigold", (61, 26), 1, 2, (5, 6, 10), 10),
        ("carrot", (74, 26), 7, 7, (5, 7, 9), 3),
        ("kale", (0, 0), 3, 1, (10, 11, 13), 18),
        ("chard", (0, 22), 4, 2, (10, 11, 13), 12),
        ("garlic", (58, 2), 6, 7, (10, 18, 19), 6),
    ]
    indoors = {"tomato": {"start_indoors": date(2027, 3, 25)}}
    return [block(*row, planter=planter, **indoors.get(row[0], {})) for row in rows]


def kitchen_bed(**more):
    return garden_of([bed(trellis="back")], year_in_bed(), **more)


def mixed_garden(**more):
    planters = [
        bed(cage=True),
        bed("plot", 120, 84, kind="ground"),
        bed("frame", 48, 36, protection="cold frame", wall="left"),
        pot(),
        bed("box", 30, 8, kind="container", depth_in=8),
    ]
    plantings = [
        *year_in_bed(),
        block("sweet corn", (0, 0), 4, 3, (5, 8, 10), 12, "plot"),
        block("sunflower", (52, 0), 3, 2, (5, 7, 10), 18, "plot"),
        block("zucchini", (0, 48), 2, 1, (5, 7, 10), 36, "plot"),
        block("onion", (78, 52), 8, 6, (4, 7, 9), 5, "plot"),
        block("cabbage", (0, 0), 2, 2, (4, 7, 9), 18, "frame"),
        block("mint", (0, 0), 1, 1, (5, 6, 10), 14, "pot", cleared=None),
        block("pansy", (1, 0.5), 4, 1, (4, 5, 9), 7, "box"),
    ]
    return garden_of(planters, plantings, **more)


def row_garden(**more):
    """40 by 25 ft with a cross path, every kind of support but wires, and a cover crop."""
    plantings = [
        in_rows("sweet corn", (0, 0), 18, 3, (5, 8, 9)),
        in_rows("pole bean", (252, 0), 36, 1, (5, 7, 9)),
        in_rows("tomato", (252, 40), 8, 2, (5, 7, 10), start_indoors=date(2027, 3, 25)),
        in_rows("pea", (0, 100), 70, 1, (3, 5, 6)),
        in_rows("potato", (0, 140), 18, 2, (4, 7, 9)),
        in_rows("carrot", (252, 150), 70, 2, (4, 6, 8), notes="Try the purple ones"),
        in_rows("sunflower", (252, 200), 4, 1, (7, 9, 10)),
        sown("buckwheat", (0, 0, 480, 300), (6, 8, 9)),
    ]
    return garden_of([bed(length=480, width=300, kind="ground", pattern="rows")], plantings, **more)


def square_foot_bed(**more):
    plantings = [
        block("tomato", (0, 0), 2, 1, (5, 7, 10), 12),
        block("lettuce", (0, 24), 6, 2, (4, 6, 8), 6),
        block("radish", (36, 36), 4, 4, (4, 6, 8), 3),
    ]
    return garden_of([bed(length=48, pattern="square foot")], plantings, **more)


def hostile_garden():
    planters = [bed(f"bed{n}", 48, 24, name=name) for n, name in enumerate(HOSTILE)]
    plantings = [
        block("tomato", (0, 0), 2, 1, (5, 7, 10), 24, f"bed{n}", variety=name, notes=name)
        for n, name in enumerate(HOSTILE)
    ]
    return garden_of(planters, plantings, name=" ".join(HOSTILE))


def crowded_garden(**more):
    """Sixty single plants side by side, far too close for their names."""
    names = ("radish", "carrot", "onion", "beet", "garlic", "spinach")
    plantings = [
        block(names[n % 6], (n % 10 * 3, n // 10 * 3), 1, 1, (4, 6, 8), 3) for n in range(60)
    ]
    return garden_of([bed(length=240, width=48)], plantings, **more)


def large_plot(**more):
    """40 by 30 ft, with a block in each bed of each quarter."""
    names = ("tomato", "kale", "zucchini", "pepper")
    plantings = [
        block(names[(x + y) % 4], (x * 240 + 6, y * 63), 8, 2, (5, 7, 10), 24)
        for x in range(2)
        for y in range(6)
    ]
    return garden_of([bed(length=480, width=360, kind="ground")], plantings, **more)
