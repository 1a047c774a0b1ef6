"""Above the plan: the year in a sentence or two, what needs a look, and ways to plan again."""

from potager.catalog import load_catalog
from potager.garden.commands import How, Replan
from potager.garden.days import day_text

from ..frame import Model, Part
from .year_words import days_text, next_day_text, wishes_text


class PlanBar(Part):
    script = "planner/plan_bar.js"
    watches = ("garden", "today")

    def model(self) -> Model:
        garden, today, report = self.garden, self.state.today, self.state.layout
        days, start = report.summary.planting_days, day_text(garden.planned_from, year=True)
        return {
            "days": days_text(len(days)),
            "year": f" in the year from {start}{next_day_text(days, today)}.",
            "wishes": wishes_text(report.summary.wishes, load_catalog(garden.own_plants)),
            "before": self._before(),
            "problems": sum(notice.level != "info" for notice in report.notices),
        }

    def _before(self) -> str:
        """The work that is left of this year, once the next has been planned."""
        garden, today = self.garden, self.state.today
        days = sorted(
            {
                p.in_ground
                for p in garden.plantings
                if p.positions and today <= p.in_ground < garden.planned_from
            }
        )
        return f"Before then: {days_text(len(days))}{next_day_text(days, today)}." if days else ""

    def on_replan(self, how: How) -> None:
        self.state.apply(Replan(how=how))
