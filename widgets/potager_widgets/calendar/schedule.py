"""What to do on which date, and what to buy for it."""

from itertools import groupby

from potager.planning import shopping_list

from ..frame import Model, Part
from ..frame.words import title


class Schedule(Part):
    script = "calendar/schedule.js"
    watches = ("garden", "today")

    def model(self) -> Model:
        today, several = self.state.today, len(self.garden.planters) > 1
        months = [
            {
                "name": f"{month:%B %Y}",
                "past": month < today.replace(day=1),
                "steps": [
                    {
                        "day": step.date.day,
                        "weekday": f"{step.date:%a}",
                        "action": step.action,
                        "planter": self.garden.planter(step.planter).name if several else "",
                        "text": self.text(step.text),
                        "done": step.done,
                        "moved": step.moved,
                    }
                    for step in steps
                ],
            }
            for month, steps in groupby(self.state.schedule, lambda step: step.date.replace(day=1))
        ]
        shopping: dict[str, list[Model]] = {}
        for item in shopping_list(self.garden, today):
            texts = {"name": title(item.name), "amount": item.amount, "note": item.note}
            line = {key: self.text(text) for key, text in texts.items()}
            shopping.setdefault(title(item.kind), []).append(line)
        return {"months": months, "shopping": list(shopping.items())}
