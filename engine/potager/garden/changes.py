"""The record of decisions and confirmed changes, for undo, redo and the audit trail."""

from datetime import date
from typing import Any

from msgspec import Struct

MAX_CHANGES = 100


class Patch(Struct, frozen=True, omit_defaults=True):
    """One field of the garden before and after, as JSON values.

    With `at`, `before` and `after` are the items of a list that start at that index.
    """

    field: str
    before: Any
    after: Any
    at: int | None = None


class Decision(Struct, frozen=True, omit_defaults=True):
    """What one step of the last planning decided, and why."""

    step: str
    decided: str
    why: tuple[str, ...] = ()


class Change(Struct, frozen=True, kw_only=True, omit_defaults=True):
    on: date
    summary: str
    patches: tuple[Patch, ...]
    number: int = 0  # counts every change ever made, undone ones too; 0 in format 1
