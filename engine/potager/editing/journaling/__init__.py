"""The commands that write down what really happened, and move the plan to follow it."""

from .answering import answer_advice
from .batch import import_entries
from .corrections import remove_entry, update_entry
from .disrupting import report_disruption
from .insights import (
    RotationInsight,
    forecast_notices,
    plant_anyway,
    rotation_insights,
)
from .recording import record
from .slips import slips
from .ticking import mark_tasks

__all__ = [
    "RotationInsight",
    "answer_advice",
    "forecast_notices",
    "import_entries",
    "mark_tasks",
    "plant_anyway",
    "record",
    "remove_entry",
    "report_disruption",
    "rotation_insights",
    "slips",
    "update_entry",
]
