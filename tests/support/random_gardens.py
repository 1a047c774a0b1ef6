"""Seeded requests over climates, planters, wishes and start dates."""

from datetime import date, timedelta
from random import Random

ZIPS = (
    *("02139", "04401", "10001", "19103", "27601", "30303", "32801", "33130", "37203", "43215"),
    *("53703", "55105", "58501", "59715", "63101", "70112", "73102", "77002", "78701", "80202"),
    *("84101", "85004", "87501", "90012", "94102", "95814", "96813", "97205", "98101", "99501"),
)
OTHER_PLACES = (
    {"zone": "4a"},
    {"zone": "9b"},
    {"last_frost": "10-05", "first_frost": "05-01", "latitude": -37},
    {"zip": "81435"},
    {"zip": "00901"},
)
CROPS = (
    *("tomatoes", "peppers", "lettuce", "carrots", "kale", "bush beans", "zucchini", "garlic"),
    *("radishes", "basil", "potatoes", "onions", "spinach", "beets", "salads", "strawberries"),
)
AWKWARD = (
    *("mint", "corn", "pumpkins", "pole beans", "cucumbers", "asparagus", "blueberries", "okra"),
    *("cherry tomatoes", "marigolds", "tulips", "roots", "herbs", "peas", "lemon", "sunflowers"),
)
STAPLES = (
    *("tomatoes", "peppers", "lettuce", "cucumbers", "zucchini", "carrots", "cherry tomatoes"),
    *("bush beans", "pole beans", "snap peas", "kale", "basil", "radishes", "spinach", "beets"),
    *("onions", "garlic", "potatoes", "broccoli", "chard", "eggplant", "winter squash", "parsley"),
)
OTHER_GROUND = (
    {"size": "20x30 ft", "kind": "ground"},
    {"size": "4x4 ft", "count": 3, "pattern": "square foot"},
    {"size": "1.2x2.4 m", "count": 2, "trellis": "back"},
)
POTS = {"preset": "large pot", "count": 3}
GOALS = (
    *(["food"], ["food"], ["food"], ["food", "herbs"], ["food", "pollinators"]),
    *(["herbs"], ["pollinators", "beauty"], ["food", "herbs", "beauty"]),
)
BEDS_FT = ((8, 4), (4, 4), (6, 3), (10, 4), (12, 4), (8, 3), (6, 4), (16, 4), (10, 10), (8, 2))
PRESETS = ("window box", "trough", "pot", "large pot", "5 gal bucket", "grow bag", "half barrel")


def _start(random):
    return date(2027, 1, 1) + timedelta(random.randrange(365))


def _wishes(random, crops):
    return {
        "goals": random.choice(GOALS),
        "optimize": random.choice(("balance", "yield", "diversity", "looks")),
        "want": random.sample(crops, random.randrange(5)),
        "people": random.choice((1, 2, 2, 4, 6)),
    }


def real_garden(seed):
    """A request such as gardeners make, with a fair list, and the day that it is made.

    Most are for one to four beds of 4 by 8 ft, and are made in winter or spring.
    """
    random = Random(f"real {seed}")
    beds = [{"size": "4x8 ft", "count": (1, 2, 2, 3, 4)[seed % 5]}]
    planters = random.choice((*[beds] * 7, *([planter] for planter in OTHER_GROUND), [*beds, POTS]))
    today = date(2027, 1, 1) + timedelta(random.randrange(365 if random.random() < 0.35 else 100))
    request = {
        "zip": ZIPS[seed * 7 % len(ZIPS)],
        "planter": planters,
        "people": random.choice((1, 2, 2, 2, 3, 4, 5)),
        "want": [*random.sample(STAPLES[:6], 3), *random.sample(STAPLES[6:], random.randint(2, 6))],
        "goals": random.choice(GOALS[:5]),
        "seedlings": random.choice(("raise", "buy")),
        "work_days": random.choice(([], [], ["saturday", "sunday"])),
    }
    return request, today


def sunny_bed(seed):
    """A request for one sunny bed of up to 100 square feet, and the day that it is made."""
    random = Random(f"bed {seed}")
    length, width = BEDS_FT[seed % len(BEDS_FT)]
    bed = {"length": f"{length} ft", "width": f"{width} ft", "sun": "full"}
    bed |= random.choice(({}, {}, {}, {"trellis": "back"}, {"cage": width <= 4}))
    request = {"zip": ZIPS[seed * 7 % len(ZIPS)], "planter": [bed], **_wishes(random, CROPS)}
    return request, _start(random)


def _planter(random, today):
    shape = random.random()
    if shape < 0.3:
        planter = {"preset": random.choice(PRESETS), "count": random.randint(1, 3)}
    elif shape < 0.42:
        planter = {"diameter": f"{random.randint(8, 90)} in", "kind": "raised bed"}
    else:
        length, width = random.randint(10, 150), random.randint(8, 80)
        kind = random.choice(("raised bed", "raised bed", "ground", "container"))
        planter = {"length": f"{length} in", "width": f"{width} in", "kind": kind}
        side = random.choice(("back", "front", "left", "right"))
        planter |= random.choice(({}, {}, {}, {"pattern": "rows"}, {"pattern": "square foot"}))
        planter |= random.choice(({}, {}, {"trellis": side}, {"wall": side}, {"cage": True}))
        if random.random() < 0.25:
            since = today - timedelta(random.randrange(5, 60))
            crop = random.choice(("tomato", "lettuce", "chives", "potato", "bush bean"))
            planter["growing"] = [{"plant": crop, "count": 2, "since": since}]
        if random.random() < 0.3:
            planter["history"] = {"2026": random.sample(CROPS[:8], 2)}
    planter["faces"] = random.choice(("south", "south", "north", "east", "southwest"))
    return planter | {"sun": random.choice((8, 8, 8, 6, 5, 3, 2))}


def any_garden(seed):
    """A request for a few planters of any kind anywhere, and the day that it is made."""
    random = Random(f"garden {seed}")
    today = _start(random)
    request = _wishes(random, CROPS + AWKWARD)
    request |= (
        random.choice(OTHER_PLACES) if random.random() < 0.2 else {"zip": random.choice(ZIPS)}
    )
    request["planter"] = [_planter(random, today) for _ in range(random.randint(1, 3))]
    request["want"] = [
        {"name": name, "count": random.choice((1, 3, 8, 40))} if random.random() < 0.25 else name
        for name in request["want"]
    ]
    request["avoid"] = random.sample(("eggplant", "cabbage", "cilantro", "zinnia", "chard"), 2)
    request |= {"succession": random.random() < 0.85, "seedlings": random.choice(("raise", "buy"))}
    request |= {"effort": random.choice(("simple", "regular", "intensive"))}
    request |= random.choice(({}, {}, {"only_wishes": True}, {"work_days": "saturday"}))
    if random.random() < 0.15:
        away = today + timedelta(random.randrange(20, 250))
        request["no_harvest"] = [{"start": away, "end": away + timedelta(70)}]
    return request | {"children": random.random() < 0.2}, today
