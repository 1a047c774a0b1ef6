"""A cache that builds running at the same time can share: entries appear whole or not at all."""

import hashlib
import os
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from .app import Files

_UNUSED_SECONDS = 14 * 24 * 3600


def cache_folder(name: str) -> Path:
    root = os.environ.get("POTAGER_CACHE_DIR") or platformdirs.user_cache_dir("potager")
    folder = Path(root).absolute() / "site" / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(files: Files) -> str:
    return sha256("".join(f"{name}\0{sha256(files[name])}" for name in sorted(files)).encode())


def write_whole(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gave for this key before, or gives now. A damaged entry is made again."""
    path = cache_folder("built") / sha256(key.encode())
    with suppress(FileNotFoundError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if checksum == sha256(data).encode():
            path.touch()
            return data
    data = make()
    write_whole(path, sha256(data).encode() + b"\n" + data)
    return data


def forget_unused() -> None:
    """Every edit to the app leaves an entry behind; drop those that no recent build has used."""
    for path in cache_folder("built").iterdir():
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _UNUSED_SECONDS:
                path.unlink()
