"""The state of a page that turns from one garden to another."""

from typing import TYPE_CHECKING

from potager.files import check_storable
from potager.garden import Command
from potager.garden.commands import SetGarden

from ..state import GardenState
from ..state.inputs import Replanning

if TYPE_CHECKING:
    from potager.editing import Proposal


class PageState(GardenState):
    """Each change goes to the garden that it was meant for, and can be stored."""

    def apply(self, *commands: Command, replan: Replanning | None = None) -> None:
        # A name or units given while another garden is being planned are that garden's.
        if not self._waiting and any(isinstance(command, SetGarden) for command in commands):
            self.wait()
        super().apply(*commands, replan=replan)

    def confirm(self, proposal: "Proposal") -> None:
        check_storable(proposal.garden)
        super().confirm(proposal)
