"""Getting the pinned wheels and runtime. Each is kept under its hash and checked at every use."""

import os
import shutil
import ssl
import urllib.request
from collections.abc import Iterable
from http.client import HTTPException
from pathlib import Path
from tarfile import TarError
from tempfile import TemporaryDirectory

import truststore

from .app import BuildError, Files, Say
from .archives import untar
from .cache import cache_folder, sha256, write_whole
from .pins import Pins, Runtime
from .programs import PIP, run

# Where Pyodide's own loader looks. POTAGER_PYODIDE_URL names a mirror of this folder.
_PYODIDE_CDN = "https://cdn.jsdelivr.net/pyodide/v{version}/full/"


def wheels(pins: Pins, say: Say) -> dict[str, bytes]:
    """Each pinned wheel, by the name of its project."""
    missing = [wheel for wheel in pins.wheels if _stored(wheel.sha256) is None]
    if missing:
        say(f"Downloading {len(missing)} Python packages (only the first time)")
    for platform in sorted({wheel.platform for wheel in missing}):
        wanted = [f"{w.name}=={w.version}" for w in missing if w.platform == platform]
        _store(download_wheels(wanted, pins.python, platform).values())
    return {wheel.name: _pinned(wheel.name, wheel.sha256) for wheel in pins.wheels}


def runtime(pin: Runtime, say: Say) -> Files:
    """Pyodide's files, by name."""
    if any(_stored(digest) is None for digest in pin.files.values()):
        say(f"Downloading Pyodide {pin.version} (only the first time)")
        _store(download_runtime(pin.version, list(pin.files)).values())
    return {name: _pinned(name, digest) for name, digest in pin.files.items()}


def download_wheels(requirements: list[str], python: str, platform: str) -> Files:
    with TemporaryDirectory() as folder:
        options = ["--no-deps", "--only-binary=:all:", f"--python-version={python}"]
        try:
            run(*PIP, "download", *options, "--platform", platform, "-d", folder, *requirements)
        except BuildError as error:
            raise BuildError(
                "pip could not download the site's packages. The first build needs the internet: "
                f"check the connection and try again.\n{error}"
            ) from error
        return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}


def download_runtime(version: str, names: list[str]) -> Files:
    """From the mirror if one is named; else through npm if that works, or from the CDN."""
    npm = shutil.which("npm")
    mirror = os.environ.get("POTAGER_PYODIDE_URL")
    npm_said = ""
    if npm and not mirror:
        try:
            return _from_npm(npm, version, names)
        except (BuildError, OSError, TarError, KeyError) as error:
            npm_said = f"\nnpm failed too: {error}"
    try:
        return _from_web(mirror or _PYODIDE_CDN.format(version=version), names)
    except (OSError, HTTPException, ValueError) as error:
        raise BuildError(
            f"Pyodide {version} could not be downloaded. The first build needs the internet: "
            "check the connection and try again, or set POTAGER_PYODIDE_URL to a folder on the "
            f"web that holds its files.\n{error}{npm_said}"
        ) from error


def _from_npm(npm: str, version: str, names: list[str]) -> Files:
    with TemporaryDirectory() as folder:
        run(npm, "pack", f"pyodide@{version}", cwd=Path(folder))
        package = untar(Path(folder, f"pyodide-{version}.tgz").read_bytes())
    return {name: package[f"package/{name}"] for name in names}


def _from_web(folder_url: str, names: list[str]) -> Files:
    # The system's certificates: python.org's Python for macOS comes with none of its own.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    files = {}
    for name in names:
        url = f"{folder_url.rstrip('/')}/{name}"
        with urllib.request.urlopen(url, timeout=60, context=context) as response:
            files[name] = response.read()
    return files


def _store(downloaded: Iterable[bytes]) -> None:
    for data in downloaded:
        write_whole(cache_folder("downloads") / sha256(data), data)


def _stored(digest: str) -> bytes | None:
    path = cache_folder("downloads") / digest
    return data if path.exists() and sha256(data := path.read_bytes()) == digest else None


def _pinned(name: str, digest: str) -> bytes:
    data = _stored(digest)
    if data is None:
        raise BuildError(
            f"The download of {name} does not match its pinned hash, so it was not used. "
            "Try again; if it happens again, check which mirror or proxy it comes from."
        )
    return data
