"""How much work the plans of realistic gardens ask for, at each effort.

python benchmarks/layout_gardens.py [GARDENS]
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import potager
from support.plan_checker import faults, late_main_crops, unasked_crops, wishes_denied
from support.random_gardens import real_garden

BED_SQ_IN = 32 * 144


def figures(garden, today):
    crops = [planting for planting in garden.plantings if planting.positions]
    summary = potager.report(garden, today=today)["summary"]
    found = {
        "Planting days": len({planting.in_ground for planting in crops}),
        "Indoor sowing days": len({planting.start_indoors for planting in crops} - {None}),
        "Unasked crops": len(unasked_crops(garden)),
        "Wishes met in full, %": 100
        * sum(w["met"] for w in summary["wishes"])
        / len(summary["wishes"]),
    }
    if all(planter.area_sq_in == BED_SQ_IN for planter in garden.planters):
        found["Plantings to a 4 × 8 ft bed"] = len(crops) / len(garden.planters)
    if len(garden.planters) == 1 and garden.planters[0].area_sq_in == BED_SQ_IN:
        found["Ground use of a lone bed, %"] = summary["ground_use"]
    return found


def main(count=60):
    for effort in ("simple", "regular", "intensive"):
        measured, problems = defaultdict(list), defaultdict(list)
        for seed in range(count):
            request, today = real_garden(seed)
            garden = potager.plan(request, today=today, effort=effort)
            for name, figure in figures(garden, today).items():
                measured[name].append(figure)
            problems["Broken rules"] += [(seed, text) for text in faults(garden, today)]
            problems["Late main crops"] += [(seed, p) for p in late_main_crops(garden, today)]
            problems["Wishes denied for filler"] += [(seed, p) for p in wishes_denied(garden)]
        print(f"\n{effort}: least, median, most")
        for name, values in measured.items():
            print(f"  {name:30} {min(values):5.1f} {median(values):5.1f} {max(values):5.1f}")
        for name, found in problems.items():
            print(f"  {name:30} {len(found):5}", *found[:6])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
