"""What the table offers while the party explores."""

from dataclasses import dataclass

from fracas.campaign.commands.free_actions import acting_as, own_explorers, why_halted
from fracas.campaign.parsing import references
from fracas.campaign.part import CampaignPart
from fracas.campaign.state import World
from fracas.campaign.views.models import OfferView
from fracas.campaign.views.visibility import Viewer
from fracas.common.errors import FracasError
from fracas.engine.skirmish import Skirmish
from fracas.files.encounter_fog import why_no_fog
from fracas.gamekit.grid.exploring import is_peaceful
from fracas.gamekit.grid.reachable import rings
from fracas.gamekit.referee import Spot, Way

FURTHEST_SHOWN = 20  # squares; a longer move can still be given


def free_offers(world: World, viewer: Viewer, who: str | None = None) -> list[OfferView]:
    """List what one combatant, or each of the viewer's heroes, may do besides move and test."""
    game, found = world.game, []
    for name in [who] if who else [one.name for one in own_explorers(world, viewer)]:
        trial = acting_as(world, viewer, name)
        me = trial.pieces[trial.acting]
        allowed = {one.label: one for one in game.offers(trial) if not one.refusal}
        found += [
            OfferView(
                label=label if who else f"{name}: {label}",
                command=references.with_names(one.command, game, trial) | {"who": name},
                cost="",
                refusal=None,
                hit=None,
            )
            for label, one in allowed.items()
            if is_peaceful(one.command, trial, me, game)
        ]
    return found


@dataclass(frozen=True)
class Explorer:
    """What one who explores may do. `halted` is why it cannot move, if it cannot."""

    halted: str
    offers: list[OfferView]


class ExploringQueries(CampaignPart):
    """The options of whoever the viewer may move. They are empty while there are turns."""

    for_players = True

    def _trial(self, name: str) -> Skirmish | None:
        try:
            return acting_as(self._world, self._viewer, name) if self._world.is_exploring else None
        except FracasError:
            return None

    def ways(self, name: str) -> dict[Spot, Way]:
        """Return the route to each square near a combatant, over what the viewer knows."""
        if (trial := self._trial(name)) is None:
            return {}
        if why_halted(self._world, self._viewer, trial, me := trial.pieces[trial.acting]):
            return {}
        found = rings(trial, me, FURTHEST_SHOWN, lambda start, to: [])
        return {way[-1]: Way(way[-1], way[:-1], "free", []) for ring in found for way, _ in ring}

    def explorer(self, name: str) -> Explorer | None:
        """Return a combatant's options, or None if the viewer cannot act for it."""
        if (trial := self._trial(name)) is None:
            return None
        halted = why_halted(self._world, self._viewer, trial, trial.pieces[trial.acting])
        return Explorer(halted, free_offers(self._world, self._viewer, name))

    def can_have_fog(self) -> bool:
        """Say whether the viewer can turn fog on in the fight under way."""
        fight, fight_info = self._world.current_fight()
        return self._viewer.gm and not why_no_fog(self._world.game, fight, fight_info.picture)
