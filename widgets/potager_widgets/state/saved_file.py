"""The file that a notebook's garden lives in."""

import os
from pathlib import Path

from potager.files import MAX_GARDEN_BYTES, garden_from_json, locked, read_file, save_garden
from potager.garden import Garden, PotagerError


class SavedFile:
    """Notices another program's save, so that newer work is built on and not overwritten."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen: bytes | None = None
        self._garden: Garden | None = None

    def newer(self) -> Garden | None:
        """The garden in the file, unless it is the one last read or written here."""
        data = self._read()
        if data is None or data == self._seen:
            return None
        self._garden = garden_from_json(data)
        self._seen = data
        return self._garden

    def save(self, garden: Garden) -> None:
        """Refused if another program has saved since the file was last read here."""
        if garden == self._garden:
            return
        with locked(self.path):
            if self._read() not in (None, self._seen):
                raise PotagerError(
                    f"Another program has just changed {self.path}, so this change was not "
                    "saved over it. Make the change again."
                )
            save_garden(garden, self.path)
            self._seen, self._garden = self._read(), garden

    def _read(self) -> bytes | None:
        # Path.exists would raise for a name that is too long.
        found = os.path.exists(self.path)  # noqa: PTH110
        return read_file(self.path, MAX_GARDEN_BYTES) if found else None
