"""The lock files agree with each other and with the project."""

import json
import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]


def pins(name):
    return set(re.findall(r"^([\w-]+)==(\S+)", (ROOT / name).read_text("utf-8"), re.MULTILINE))


def test_the_app_runs_on_the_versions_that_are_tested():
    assert pins("requirements.txt") <= pins("requirements-dev.txt")


def test_every_dependency_is_pinned_within_its_bounds():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    site = json.loads((ROOT / "site/potager_site/pins.json").read_text("utf-8"))["wheels"]
    desktop = pins("requirements.txt")
    everywhere = desktop | {(wheel["name"], wheel["version"]) for wheel in site}
    for wanted in map(Requirement, project["dependencies"]):
        assert wanted.name in dict(desktop)
        for version in (version for name, version in everywhere if name == wanted.name):
            assert wanted.specifier.contains(version, prereleases=True), wanted
