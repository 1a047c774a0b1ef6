"""How two plants get along."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from potager.garden.units import mark_figures
from potager_data.schema import Companion, Evidence, Plant, Relationship, Source

_CONFIDENCE: dict[Evidence, float] = {"trial": 0.85, "extension": 0.65, "traditional": 0.2}
_FAMILY_DISCOUNT = 0.8  # said of a whole family, a claim is less sure for any one member


class Relation(Struct, frozen=True):
    relationship: Relationship
    reason: str
    confidence: float  # 0 to 1
    evidence: Evidence | Literal["none"]
    source: str | None = None  # a web address

    @property
    def helps(self) -> bool:
        """Whether they are true companions, by more than folklore."""
        return self.relationship == "beneficial" and self.evidence != "traditional"

    @property
    def antagonists(self) -> bool:
        """Whether the evidence is good enough to keep the two apart. Folklore is not."""
        return self.relationship == "antagonistic" and self.evidence != "traditional"


UNKNOWN = Relation("neutral", "Nothing is recorded about these two as neighbors.", 0.1, "none")


def _sides(plant: Plant) -> list[str]:
    return list(dict.fromkeys((plant.id, plant.crop, plant.family)))


def relate(
    a: Plant,
    b: Plant,
    claims: Mapping[frozenset[str], Companion],
    sources: Mapping[str, Source],
) -> Relation:
    """The best evidenced claim about the pair, their crops or their families."""
    found = [
        (claim, a.family in pair or b.family in pair)
        for side_a in _sides(a)
        for side_b in _sides(b)
        if (claim := claims.get(pair := frozenset((side_a, side_b))))
    ]
    if not found or a.crop == b.crop:
        return UNKNOWN
    return max(
        (_relation(claim, of_family, sources) for claim, of_family in found),
        key=lambda relation: (relation.confidence, relation.reason),
    )


def _relation(claim: Companion, of_family: bool, sources: Mapping[str, Source]) -> Relation:
    if claim.failed:
        label = "Tested, and not borne out. "
    else:
        label = (
            "Folklore, with no trial on record here. " if claim.evidence == "traditional" else ""
        )
    return Relation(
        claim.relationship,
        label + mark_figures(claim.mechanism),
        round(_CONFIDENCE[claim.evidence] * (_FAMILY_DISCOUNT if of_family else 1), 2),
        claim.evidence,
        sources[claim.source].url if claim.source else None,
    )
