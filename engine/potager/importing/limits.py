"""How much one import takes."""

from potager.garden import PotagerError

MAX_LOG_BYTES = 20_000_000
MAX_LOG_ROWS = 100_000
MAX_COLUMNS = 100
TITLE_ROWS = 50  # the headings are looked for this far down
LAST_ROW = 1_048_576  # of a spreadsheet, empty rows included


def too_large(fault: str) -> PotagerError:
    return PotagerError(
        f"This file is too large: {fault}. An import takes up to {MAX_LOG_ROWS:,} rows of "
        f"{MAX_COLUMNS} columns, or {MAX_LOG_BYTES // 10**6} MB. Split it, for instance by year."
    )


def check_bytes(size: int) -> None:
    if size > MAX_LOG_BYTES:
        raise too_large(f"it has {size / 10**6:,.1f} MB")


def check_rows(count: int) -> None:
    if count > MAX_LOG_ROWS:
        raise too_large(f"it has more than {MAX_LOG_ROWS:,} rows")
