"""What beds for pollinators and for cutting rely on."""

import pytest

from potager.catalog import load_catalog

CATALOG = load_catalog()
NATIVES = [p for p in CATALOG.expand("natives") if p.popularity >= 3 and "pollinators" in p.goals]


@pytest.mark.parametrize("zone", [4, 6, 8])
@pytest.mark.parametrize("sun", ["full", "part"])
@pytest.mark.parametrize("season", ["spring", "summer", "fall"])
def test_three_harmless_natives_bloom_in_each_season(zone, sun, season):
    crops = {
        plant.crop
        for plant in NATIVES
        if plant.zones[0] <= zone <= plant.zones[1] and sun in plant.sun and not plant.toxicity
        if any(season in stage for stage in plant.bloom)
    }
    assert len(crops) >= 3


@pytest.mark.parametrize("sun", ["full", "part", "shade"])
def test_a_harmless_native_feeds_caterpillars_in_any_light(sun):
    assert any(plant.hosts and sun in plant.sun and not plant.toxicity for plant in NATIVES)


def test_every_milkweed_feeds_monarchs():
    milkweeds = [plant for plant in CATALOG.plants if plant.latin.startswith("Asclepias")]
    assert milkweeds
    assert all("monarch" in plant.hosts for plant in milkweeds)


def test_cut_flowers_are_grown_for_their_stems():
    cut = CATALOG.expand("cut flowers")
    assert {"zinnia", "cosmos", "dahlia", "snapdragon", "sunflower"} <= {p.id for p in cut}
    assert not {"dwarf-zinnia", "dusty-miller", "phacelia", "pentas"} & {p.id for p in cut}
    assert all(plant.height_in >= 14 for plant in cut)
