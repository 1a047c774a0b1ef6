"""The request file that a gardener types."""

import tomllib
from pathlib import Path
from typing import Any

from potager.garden import PotagerError

from .disk import read_file

MAX_REQUEST_BYTES = 1_000_000


def read_request(path: str | Path) -> dict[str, Any]:
    data = read_file(path, MAX_REQUEST_BYTES)
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise PotagerError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise PotagerError(
            f"{path} is not valid TOML: {error}. Put text, sizes and ZIP codes in straight "
            'quotes, as in length = "4 ft".'
        ) from None
