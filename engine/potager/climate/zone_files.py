"""Fetches and reads the publisher's files of zones by ZIP code."""

import csv
import re
from collections.abc import Iterator
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

from potager.garden import PotagerError

from .zones import zone_name, zone_number

PUBLISHER = "https://prism.oregonstate.edu/phzm/data/2023/"

# The publisher's files run in ZIP code order; a whole one gets at least this far.
_FILE_ENDS = {
    "phzm_us_zipcode_2023.csv": "99400",
    "phzm_ak_zipcode_2023.csv": "99900",
    "phzm_hi_zipcode_2023.csv": "96800",
    "phzm_pr_zipcode_2023.csv": "00980",
}
_MAIN_FILE = next(iter(_FILE_ENDS))
_EXCERPT_ROWS = 100  # a file this short is someone's own selection, and may end anywhere
_LARGEST_BYTES = 10_000_000
_TIMEOUT_SECONDS = 30
_HEADER_WITHIN_LINES = 20
_ZIP_HEADINGS = {"zipcode", "zip"}
_WAY_ON = (
    "Nothing was changed. Try again, or download the files into a folder and name it with --from."
)


def _problem(text: str) -> PotagerError:
    return PotagerError(f"{text}. {_WAY_ON}")


def _download(url: str, optional: bool) -> bytes | None:
    import ssl  # the page has neither of these, and downloads nothing

    import truststore

    # The system's own certificates: python.org's build for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(url, timeout=_TIMEOUT_SECONDS, context=context) as response:
            content: bytes = response.read(_LARGEST_BYTES + 1)
            if response.length and len(content) <= _LARGEST_BYTES:
                raise HTTPException("it was cut off")
    except (OSError, HTTPException, ValueError) as error:
        if optional and isinstance(error, HTTPError) and error.code == 404:
            return None
        raise _problem(f"The download of {url} failed: {error}") from error
    return content


def _from_web(url: str) -> Iterator[tuple[str, bytes]]:
    folder, _, last_part = url.rpartition("/")
    names = [last_part]
    if not last_part.lower().endswith(".csv"):
        folder, names = url.rstrip("/"), list(_FILE_ENDS)
    for name in names:
        content = _download(f"{folder}/{name}", optional=name != names[0])
        if content is not None:
            yield name, content


def _from_disk(source: Path) -> Iterator[tuple[str, bytes]]:
    try:
        paths = [source]
        if source.is_dir():
            named = re.compile(r"phzm_.*zipcode.*\.csv", re.IGNORECASE)
            paths = sorted(path for path in source.iterdir() if named.fullmatch(path.name))
        if not paths:
            raise _problem(f"{source} has no zone files, such as {_MAIN_FILE}")
        for path in paths:
            with path.open("rb") as file:
                yield path.name, file.read(_LARGEST_BYTES + 1)
    except OSError as error:
        raise _problem(f"{error.filename} cannot be read: {error.strerror}") from error


def _header(name: str, lines: list[str]) -> tuple[int, str, list[str]]:
    """Its line number, separator and headings. Spreadsheets add titles and change separators."""
    for number, line in enumerate(lines[:_HEADER_WITHIN_LINES], 1):
        for separator in ",;\t|":
            headings = [re.sub(r"[^a-z]", "", cell.lower()) for cell in line.split(separator)]
            headings = ["zip" if heading in _ZIP_HEADINGS else heading for heading in headings]
            if "zip" in headings and "zone" in headings:
                return number, separator, headings
    raise _problem(f"{name} is not a UTF-8 CSV file with the columns “zipcode” and “zone”")


def _zip_and_zone(cells: dict[str, str]) -> tuple[str, str] | None:
    # Spreadsheets drop leading zeros, or keep them with quotes, and may group the digits.
    digits = re.fullmatch(r"([0-9]{3,5})(?:[.,]0+)?", re.sub(r"[='\"\s]", "", cells.get("zip", "")))
    zone = re.fullmatch(r"(?:1[0-3]|[1-9])[ab]", cells.get("zone", "").lower())
    return (digits[1].zfill(5), zone_name(zone_number(zone[0]))) if digits and zone else None


def _ends_mid_row(cells: dict[str, str], headings: list[str]) -> bool:
    title = cells.get("zonetitle", "")
    return headings[-1] not in cells or not title.endswith(cells.get("trange", "") if title else "")


def _zones(name: str, content: bytes) -> dict[str, str]:
    if len(content) > _LARGEST_BYTES:
        raise _problem(f"{name} is over {_LARGEST_BYTES // 10**6} MB, too large for a zone file")
    text = content.decode("utf-8-sig", errors="replace")
    lines = text.splitlines()
    start, separator, headings = _header(name, lines)
    zones: dict[str, str] = {}
    cells: dict[str, str] = {}
    rows = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True)
    for number, row in enumerate(rows, start + 1):
        if not any(cell.strip() for cell in row):
            continue
        cells = dict(zip(headings, map(str.strip, row), strict=False))
        if not (found := _zip_and_zone(cells)):
            raise _problem(
                f"{name} is damaged or cut off: line {number}, “{separator.join(row)[:40]}”, "
                "should hold a ZIP code and a zone such as 6b"
            )
        if zones.setdefault(*found) != found[1]:
            raise _problem(f"{name} gives ZIP code {found[0]} a second zone on line {number}")
    if not zones:
        raise _problem(f"{name} has no zones in it")
    stops_early = len(zones) > _EXCERPT_ROWS and max(zones) < _FILE_ENDS.get(name.lower(), "")
    if stops_early or (text[-1] not in "\r\n" and _ends_mid_row(cells, headings)):
        raise _problem(f"{name} is cut off at ZIP code {max(zones)}")
    return zones


def read_zone_files(source: str | Path | None) -> dict[str, dict[str, str]]:
    """For each file, the zone of each ZIP code."""
    where = PUBLISHER if source is None else str(source)
    on_web = where.lower().startswith(("http://", "https://"))
    files = _from_web(where) if on_web else _from_disk(Path(where).expanduser())
    try:
        return {name: _zones(name, content) for name, content in files}
    except csv.Error as error:
        raise _problem(f"A zone file in {where} is not readable as CSV: {error}") from error
