"""Time the booklet and weigh the SVG of a large plot, beside an earlier version's.

    git worktree add ../potager-28305f1 28305f1
    python benchmarks/drawings.py ../potager-28305f1

Each figure comes from a new process, and each version plans the garden that it draws. The booklet
is also made from the earlier version's plan, which has more plantings. Exits with 1 if a goal is
missed.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path
from statistics import median
from typing import Any

TODAY = date(2027, 1, 15)
RUNS = 5
MOST_CPU_SHARE = 0.5
MOST_MB = {"top": 2, "isometric": 4}
CROPS = [
    *("sweet corn", "potatoes", "tomatoes", "winter squash", "bush beans", "onions", "cucumbers"),
    *("peppers", "carrots", "lettuce", "beets", "cabbage", "garlic", "peas"),
]
PLOT = [{"kind": "ground", "size": "100x100 ft"}]
REQUESTS: dict[str, dict[str, Any]] = {
    "5 beds": {"planter": [{"size": "4x8 ft", "count": 5}]},
    "100 × 100 ft for 4 people": {"planter": PLOT, "people": 4, "want": CROPS},
    "100 × 100 ft for 100 people": {"planter": PLOT, "people": 100, "want": CROPS},
}


def measure(job: str, path: str, detail: str) -> object:
    """One job, done by whichever version this process imports."""
    from pypdf import PdfReader

    import potager
    from potager.files import export_bytes

    if job == "plan":
        garden = potager.plan(zip="43215", today=TODAY, **REQUESTS[detail])
        potager.save(garden, path)
        return sum(len(planting.positions) for planting in garden.plantings)
    garden = potager.load(path)
    if job == "svg":
        style: Any = detail
        return len(export_bytes(garden, ".svg", today=TODAY, style=style)) / 1e6
    start = time.process_time()
    pdf = export_bytes(garden, ".pdf", today=TODAY)
    return time.process_time() - start, len(PdfReader(io.BytesIO(pdf)).pages)


def run(root: Path, job: str, path: Path, detail: str = "") -> Any:
    sources = os.pathsep.join(str(root / folder) for folder in ("engine", "data"))
    # Modules are compiled once, as in an installed copy, so that compiling is not what is timed.
    compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(path.parent / "compiled")}
    done = subprocess.run(
        [sys.executable, __file__, "--job", job, str(path), detail],
        env=os.environ | compiled | {"PYTHONPATH": sources},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout)


def booklets(roots: dict[str, Path], folder: Path) -> bool:
    for name, root in roots.items():
        run(root, "plan", folder / f"{name}.json", "5 beds")
        run(root, "pdf", folder / f"{name}.json")
    cases = [("earlier", "earlier"), ("now", "now"), ("now", "earlier")]
    # In turns, so that a busy spell weighs on each alike.
    rounds = [
        [run(roots[version], "pdf", folder / f"{plan}.json") for version, plan in cases]
        for _ in range(RUNS)
    ]
    seconds = [median(taken for taken, _ in runs) for runs in zip(*rounds, strict=True)]
    for (version, plan), taken, (_, pages) in zip(cases, seconds, rounds[0], strict=True):
        print(f"PDF of 5 beds, {version}, {plan} plan: {taken:.2f} s of CPU, {pages} pages")
    return bool(seconds[1] <= MOST_CPU_SHARE * seconds[0])


def plots(roots: dict[str, Path], folder: Path) -> bool:
    met = True
    for n, request in enumerate(list(REQUESTS)[1:]):
        for version, root in roots.items():
            path = folder / f"{version}-{n}.json"
            plants = run(root, "plan", path, request)
            sizes = {style: run(root, "svg", path, style) for style in MOST_MB}
            figures = ", ".join(f"{style} {size:.2f} MB" for style, size in sizes.items())
            print(f"SVG of {request}, {version}: {plants:,} plants, {figures}", flush=True)
            met &= version != "now" or all(sizes[style] <= MOST_MB[style] for style in sizes)
    return met


def main() -> int:
    if sys.argv[1:2] == ["--job"]:
        print(json.dumps(measure(*sys.argv[2:])))
        return 0
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    roots = {"earlier": Path(sys.argv[1]).resolve(), "now": Path(__file__).resolve().parents[1]}
    with tempfile.TemporaryDirectory() as folder:
        results = [booklets(roots, Path(folder)), plots(roots, Path(folder))]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
