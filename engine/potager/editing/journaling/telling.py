"""What was understood of an entry, a disruption or an answer, label by label."""

from potager.catalog import load_catalog
from potager.garden import AdviceAnswer, Disruption, Entry, Garden
from potager.garden.days import day_text
from potager.journal.records import EVENT_NAMES, date_text, figures_text, planter_name


def told(garden: Garden, value: Entry | Disruption | AdviceAnswer) -> list[tuple[str, str]]:
    if isinstance(value, Disruption):
        start, end = (day_text(day, year=True) for day in (value.start, value.end))
        return [("What", value.kind), ("From", start), ("Until", end)]
    plant = load_catalog(garden.own_plants).lookup(value.plant)
    facts = {"Plant": plant.name if plant else value.plant}
    if isinstance(value, AdviceAnswer):
        facts |= {"Year": str(value.year), "Answer": value.answer}
    else:
        facts |= {
            "What": EVENT_NAMES[value.event].lower(),
            "Variety": value.variety,
            "Planter": planter_name(garden, value.planter),
            "Date": date_text(value),
            "Figures": figures_text(garden, value),
            "Notes": value.notes,
        }
    return [(label, text) for label, text in facts.items() if text]
