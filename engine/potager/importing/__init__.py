"""From a gardener's spreadsheet, as CSV or xlsx, to the command that adds its entries."""

from .answers import Answers, OpenPoint
from .headings import ROLES, Role
from .limits import MAX_LOG_BYTES, MAX_LOG_ROWS
from .preview import LogImport, import_log, preview_import
from .sheets import Sheet, read_sheets

__all__ = [
    "MAX_LOG_BYTES",
    "MAX_LOG_ROWS",
    "ROLES",
    "Answers",
    "LogImport",
    "OpenPoint",
    "Role",
    "Sheet",
    "import_log",
    "preview_import",
    "read_sheets",
]
