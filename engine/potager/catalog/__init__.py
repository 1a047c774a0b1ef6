"""Which plants fit these needs, and how two get along."""

from .companions import Relation
from .facts import plant_facts
from .index import Catalog
from .loading import load_catalog
from .needs import (
    SUN_HOURS,
    SUN_WORDS,
    at_risk,
    harms_household,
    left_out_for_safety,
    poisonous_ornamental,
    sun_class,
)
from .search import Found, Query, Unsuited, search

__all__ = [
    "SUN_HOURS",
    "SUN_WORDS",
    "Catalog",
    "Found",
    "Query",
    "Relation",
    "Unsuited",
    "at_risk",
    "harms_household",
    "left_out_for_safety",
    "load_catalog",
    "plant_facts",
    "poisonous_ornamental",
    "search",
    "sun_class",
]
