"""An import's processor time at 10,000 and at 100,000 rows, and what the garden then costs.

Every figure is a ratio within this run. Exits with 1 if ten times the rows take more than
fifteen times as long at any step, or a refusal takes more than half as long as an import.
"""

import csv
import io
import random
import sys
import time
from datetime import date, timedelta

from openpyxl import Workbook

import potager
from potager import files
from potager.importing import MAX_LOG_ROWS

TODAY = date(2027, 10, 1)
MOST_GROWTH, MOST_REFUSAL = 15, 0.5
CROPS = ["Tomatoes", "rudabaga", "kale", "Swiss chard", "radishes", "yuzu", "lettuce", "beans"]


def rows(count):
    """Ten seasons up to the planned one, with notes that bring 100,000 rows close to 20 MB."""
    chance = random.Random(1)
    yield ["Date", "Crop", "Variety", "Event", "Bed", "Weight (g)", "Notes"]
    for number in range(count):
        day = date(2027 - chance.randrange(10), 3, 1) + timedelta(chance.randrange(200))
        picked = chance.random() < 0.8
        yield [
            f"{day.month}/{day.day}/{day.year}",
            chance.choice(CROPS),
            f"No. {chance.randrange(20)}",
            "picked" if picked else "sowed",
            f"Bed {chance.randrange(1, 13)}",
            chance.randrange(5, 5000) if picked else None,
            f"Row {number}: " + "dry week, " * 13,
        ]


def as_csv(count):
    text = io.StringIO()
    csv.writer(text).writerows(rows(count))
    return text.getvalue().encode()


def as_xlsx(count):
    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for row in rows(count):
        sheet.append(row)
    book.save(file)
    return file.getvalue()


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def imported(garden, data):
    proposal = potager.import_log(garden, data, today=TODAY).proposal
    return potager.confirm(garden, proposal, today=TODAY)


def seconds_for(garden, count):
    seconds, text, book = {}, as_csv(count), as_xlsx(count)
    full, seconds["import CSV"] = timed(lambda: imported(garden, text))
    same, seconds["import xlsx"] = timed(lambda: imported(garden, book))
    again, seconds["import again"] = timed(lambda: imported(full, text))
    saved, seconds["save"] = timed(lambda: files.garden_to_json(full))
    opened, seconds["reopen"] = timed(lambda: files.garden_from_json(saved))
    undone, seconds["undo"] = timed(lambda: potager.undo(opened))
    listed, seconds["list"] = timed(lambda: potager.log(opened))
    _, seconds["export CSV"] = timed(lambda: files.log_csv(opened))
    assert len(listed) == count and full == same == again and undone.log == ()
    print(f"{count:,} rows: CSV {len(text) / 1e6:.1f} MB, garden {len(saved) / 1e6:.1f} MB")
    return seconds


def seconds_to_refuse(garden, data):
    def refusal():
        try:
            imported(garden, data)
        except potager.PotagerError as error:
            return str(error)

    message, seconds = timed(refusal)
    assert "too large" in message
    return seconds


def main():
    beds = [{"name": "Bed", "size": "4x8 ft", "count": 2}]
    garden = potager.plan(zip="53703", planters=beds, want=["kale", "tomato"], today="2027-01-15")
    imported(imported(garden, as_csv(100)), as_xlsx(100))  # loads the libraries
    small, large = (seconds_for(garden, count) for count in (MAX_LOG_ROWS // 10, MAX_LOG_ROWS))
    growth = {step: large[step] / small[step] for step in large}
    for step, ratio in growth.items():
        print(f"{step:14}{large[step]:6.2f} s, {ratio:4.1f} times as long as a tenth of the rows")
    shares = []
    for kind, write in (("CSV", as_csv), ("xlsx", as_xlsx)):
        seconds = seconds_to_refuse(garden, write(MAX_LOG_ROWS + 100))
        shares.append(seconds / large[f"import {kind}"])
        print(f"refuse {kind:7}{seconds:6.2f} s, {shares[-1]:.2f} of an import")
    return max(growth.values()) > MOST_GROWTH or max(shares) > MOST_REFUSAL


if __name__ == "__main__":
    sys.exit(main())
