"""Errors about a record's fields, in words and without the fields' names."""

import re

from msgspec import ValidationError

from .units import mark_figures

_FIELD = re.compile(r"\b[a-z]+(?:_[a-z]+)+\b")
_UNIT = re.compile(r"_(?:in|f|gal|lb)$")
_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "str": "words in quotes",
    "array": "a list",
    "object": "a table",
}


def in_plain_words(text: str) -> str:
    """The text with “row spacing” for row_spacing_in, and so on."""
    return mark_figures(_FIELD.sub(lambda name: _UNIT.sub("", name[0]).replace("_", " "), text))


def misfit_text(error: ValidationError) -> str:
    """Why msgspec refused a value, as “days to maturity should be a whole number”."""
    problem, _, path = str(error).partition(" - at ")
    if unknown := re.search(r"unknown field `(.*)`", problem):
        return f"“{unknown[1]}” is not a figure that I know"
    if missing := re.search(r"missing required field `(.*)`", problem):
        return f"its {in_plain_words(missing[1])} is missing"
    field = in_plain_words(" ".join(re.findall(r"[a-z_]+", path))) or "it"
    if value := re.fullmatch(r"Invalid (?:enum )?value '?(.*?)'?", problem):
        return f"“{value[1]}” is not a choice for {field}"
    if bound := re.search(r"` ([<>])= (\S+)$", problem):
        return f"{field} should be at {'least' if bound[1] == '>' else 'most'} {bound[2]}"
    if length := re.search(r"of length (\d+)", problem):
        return f"{field} should be a list of {length[1]}"
    wanted = re.match(r"Expected `(\w+)", problem)
    return f"{field} should be {_WANTED.get(wanted[1] if wanted else '', 'written another way')}"
