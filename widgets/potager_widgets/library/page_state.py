"""The state of a page that turns from one garden to another."""

from potager.garden import Command
from potager.garden.commands import SetGarden

from ..state import GardenState
from ..state.inputs import Replanning


class PageState(GardenState):
    """A name or units given while another garden is being planned are that garden's."""

    def apply(self, *commands: Command, replan: Replanning | None = None) -> None:
        if not self._waiting and any(isinstance(command, SetGarden) for command in commands):
            self.wait()
        super().apply(*commands, replan=replan)
