"""Pins, downloads, the cache and the compiler, with an empty cache and no network."""

import os
import sys
import zipfile

import msgspec
import pytest

from potager_site import BuildError, downloads
from potager_site.cache import cache_folder, cached, forget_unused, sha256
from potager_site.compiler import find_compiler
from potager_site.exports import exports
from potager_site.packing import group_of, load_packing
from potager_site.pins import Runtime, Wheel, load_pins
from support.browser import served

RUNTIME = Runtime("1.0", {"pyodide.mjs": sha256(b"the runtime")})


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("POTAGER_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("POTAGER_PYODIDE_URL", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def cdn(tmp_path, monkeypatch):
    """A loopback server in the place of Pyodide's CDN, on a machine without npm."""
    folder = tmp_path / "v1.0"
    folder.mkdir()
    monkeypatch.setenv("PATH", "")
    with served(folder) as url:
        monkeypatch.setattr(downloads, "_PYODIDE_CDN", url.replace("v1.0", "v{version}"))
        yield folder


def test_without_npm_the_runtime_is_downloaded_once(cdn):
    (cdn / "pyodide.mjs").write_bytes(b"the runtime")
    said = []
    assert downloads.runtime(RUNTIME, said.append) == {"pyodide.mjs": b"the runtime"}
    (cdn / "pyodide.mjs").unlink()
    assert downloads.runtime(RUNTIME, said.append) == {"pyodide.mjs": b"the runtime"}
    assert len(said) == 1


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize("status", [1, 0], ids=["fails", "packs nothing"])
def test_when_npm_does_not_deliver_the_cdn_is_asked(cdn, tmp_path, monkeypatch, status):
    npm = tmp_path / "npm"
    npm.write_text(f"#!/bin/sh\nexit {status}\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="npm failed too"):
        downloads.runtime(RUNTIME, print)
    (cdn / "pyodide.mjs").write_bytes(b"the runtime")
    assert downloads.runtime(RUNTIME, print) == {"pyodide.mjs": b"the runtime"}


def test_a_runtime_with_another_hash_is_refused(cdn):
    (cdn / "pyodide.mjs").write_bytes(b"something else")
    with pytest.raises(BuildError, match=r"pyodide\.mjs does not match its pinned hash"):
        downloads.runtime(RUNTIME, print)


def test_a_failed_download_says_what_to_do(cdn):
    with pytest.raises(BuildError, match="needs the internet"):
        downloads.runtime(RUNTIME, print)


def test_a_wheel_comes_through_pip_and_must_match_its_hash(tmp_path, monkeypatch):
    path = tmp_path / "seed-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(
            "seed-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: seed\nVersion: 1.0\n"
        )
        wheel.writestr("seed-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", path.parent.as_uri())

    def pinned(digest):
        return msgspec.structs.replace(load_pins(), wheels=(Wheel("seed", "1.0", "any", digest),))

    with pytest.raises(BuildError, match="seed does not match its pinned hash"):
        downloads.wheels(pinned(sha256(b"another wheel")), print)
    assert downloads.wheels(pinned(sha256(path.read_bytes())), print) == {"seed": path.read_bytes()}


def test_the_pins_are_what_the_packing_rules_ask_for():
    pins, wanted = load_pins(), load_packing().wanted
    asked = {
        line.replace(">", "=").split("=")[0] for lines in wanted.wheels.values() for line in lines
    }
    assert {wheel.name for wheel in pins.wheels} == asked
    assert (pins.pyodide.version, pins.pyodide_build) == (wanted.pyodide, wanted.pyodide_build)


def test_an_entry_is_made_once_and_again_if_damaged():
    assert cached("key", lambda: b"first") == b"first"
    assert cached("key", lambda: b"second") == b"first"
    [entry] = cache_folder("built").iterdir()
    entry.write_bytes(entry.read_bytes()[:-1])
    assert cached("key", lambda: b"third") == b"third"


def test_only_entries_long_unused_are_forgotten():
    cached("old", lambda: b"old")
    cached("used", lambda: b"used")
    for entry in cache_folder("built").iterdir():
        os.utime(entry, (0, 0))
    cached("used", lambda: b"made again")
    forget_unused()
    assert [cached(key, lambda: b"made again") for key in ("old", "used")] == [
        b"made again",
        b"used",
    ]


def test_without_the_right_python_the_build_says_it_will_start_slower(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "executable", "no-such-python")
    said = []
    assert find_compiler(load_pins(), said.append) is None
    assert "start slower" in said[0]
    assert "Install Python 3.14, uv or conda" in said[0]
    assert list(cache_folder("tools").iterdir()) == []


@pytest.mark.parametrize(
    ("path", "group"),
    [
        ("fpdf/svg.pyc", "pdf"),
        ("numpy/random/mtrand.cpython-314-wasm32-emscripten.so", "random"),
        ("numpy/random.py", "random"),
        ("numpy/linalg/__init__.pyc", None),
        ("fpdf2-2.9.0.dist-info/METADATA", None),
    ],
)
def test_a_file_waits_with_its_module(path, group):
    assert group_of(path, {"fpdf": "pdf", "numpy.random": "random"}) == group


def test_exports_follow_names_aliases_and_stars():
    files = {
        "top/pkg/__init__.py": b"from .a import A as B\nfrom .b import *\nfrom .sub import *\n"
        b"from ..base import Base\nfrom os import path",
        "top/pkg/b.py": b"__all__ = (\n 'C',\n)\ntype Newer = int",
        "top/pkg/sub/__init__.py": b"from .d import D",
    }
    assert exports("top.pkg", files) == {
        "B": ("top.pkg.a", "A"),
        "C": ("top.pkg.b", "C"),
        "D": ("top.pkg.sub", "D"),
        "Base": ("top.base", "Base"),
    }
