"""Reading, writing and locking a user's files, with errors in plain words."""

import errno
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from potager.garden import PotagerError

LOCK_WAIT_SECONDS = 60
_LONGEST_STEM = 50  # of a file beside the user's own, whose name may be as long as names can be


def read_file(path: str | Path, limit: int) -> bytes:
    """A user's file, refused unread if it has more than `limit` bytes."""
    try:
        if Path(path).stat().st_size > limit:
            raise PotagerError(f"{path} is too large: the limit is {limit / 10**6:g} MB.")
        return Path(path).read_bytes()
    except OSError as error:
        raise PotagerError(f"Cannot read {path}: {error.strerror}.") from None


def _hidden_beside(path: str | Path, ending: str) -> Path:
    target = Path(os.path.realpath(path))
    return target.parent / f".{target.name[:_LONGEST_STEM]}.{ending}"


def write_atomically(path: str | Path, data: bytes) -> None:
    """The file holds its old content or the new, whenever the power fails."""
    target = Path(os.path.realpath(path))
    draft = _hidden_beside(target, f"{uuid.uuid4().hex}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            if not os.access(target, os.W_OK):  # a rename would get round that
                raise OSError(errno.EACCES, "it is read-only")
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise PotagerError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def keep_backup(path: Path) -> Path:
    """Copy a file to the first free name of the form `log.backup-1.csv`, which is returned."""
    stem = path.stem[:_LONGEST_STEM]
    names = (path.with_name(f"{stem}.backup-{number}{path.suffix}") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    try:
        shutil.copy2(path, backup)
    except OSError as error:
        backup.unlink(missing_ok=True)
        raise PotagerError(
            f"{path} is left as it was, since no backup of it could be made: {error.strerror}."
        ) from None
    return backup


@contextmanager
def locked(path: str | Path) -> Iterator[None]:
    """Keep other programs from changing a garden file between a read and a write. Reentrant."""
    from filelock import SoftFileLock, Timeout  # the page has no files, and lacks this package

    # A soft lock leaves no file behind, and one whose program has died is taken over.
    lock_file = _hidden_beside(path, "lock")
    lock = SoftFileLock(lock_file, is_singleton=True)
    try:
        if lock_file.parent.is_dir():  # or filelock would make the folder
            lock.acquire(timeout=LOCK_WAIT_SECONDS)
    except Timeout:
        raise PotagerError(
            f"Another program is changing {path}, so nothing was changed. Try again when it has "
            f"finished. If none is running, delete {lock_file}."
        ) from None
    except OSError:
        pass  # where no lock can be written no garden can be, and that write will say why
    try:
        yield
    finally:
        lock.release()
