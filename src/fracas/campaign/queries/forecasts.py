"""The positions of the fight under way that are forecast: the present one, and earlier ones."""

from dataclasses import dataclass
from functools import partial

from fracas.campaign.commands.combat import winner_of
from fracas.campaign.part import CampaignPart
from fracas.campaign.queries import hints, odds
from fracas.campaign.views.models import Advice
from fracas.campaign.views.visibility import fight_as_seen
from fracas.common.scalars import require_in_range
from fracas.common.seeds import new_seed
from fracas.engine.events import HARM
from fracas.lab.forecast import Forecast

USUAL_FIGHTS = 1000
MOST_FIGHTS = 1_000_000
MOST_MOMENTS = 60


@dataclass(frozen=True)
class Moment:
    """A point on the chart of the odds. Two with one `key` are the same position, seen alike."""

    step: int
    key: tuple[object, ...]
    what: str
    settled: float | None  # the party's chance, once the fight is over


class Forecasts(CampaignPart):
    """Prepares forecasts of the fight under way. Players get them while the odds are shared."""

    for_players = True

    def job(self, fights: int = USUAL_FIGHTS, seed: int | None = None) -> partial[Forecast]:
        """Return a function that forecasts from the present position.

        It needs no campaign and can be pickled, so it can run in another process.
        """
        require_in_range("the number of fights", fights, 1, MOST_FIGHTS)
        position = odds.position(self._history, self._viewer)
        return partial(odds.forecast, position, fights, new_seed() if seed is None else seed)

    def hint_job(self) -> partial[Advice]:
        """Return a function that finds the best moves of whoever is up. It can be pickled too."""
        return hints.hint_job(self._history.unpaused(self._viewer), self._viewer)

    def party_side(self) -> str:
        """Name the party's side in the fight under way."""
        fight, fight_info = self._world.current_fight()
        return fight.sides[fight_info.party_side(fight)]

    def moments(self) -> list[Moment]:
        """List the fight's start, each time that somebody was hurt, and now; for players, now."""
        world, store = self._world, self._history.store
        if world.fight is None or world.fight_info is None or not self._viewer.sees_odds(world):
            return []
        if not (self._viewer.gm or world.fight_info.heroes):
            return []
        steps = [step := self._history.head]
        while self._viewer.gm and step.number > world.fight_info.first_step:
            step = store.step(step.base)
            if step.number == world.fight_info.first_step or any(
                line["kind"] == HARM for line in step.lines[0]
            ):
                steps.insert(0, step)
        # Thinned by halves, so that the same ones are kept as the fight goes on.
        while len(steps) > MOST_MOMENTS:
            steps = [*steps[:-1:2], steps[-1]]
        found, party = [], self.party_side()
        for step in steps:
            harm = [line for line in step.lines[0] if line["kind"] == HARM and self._viewer.gm]
            what = (
                f"{harm[-1]['who']} is hurt"
                if harm
                else "Now"
                if step is steps[-1]
                else "The start"
            )
            over = step is steps[-1] and fight_as_seen(world, self._viewer).over
            key = (
                self._viewer.gm,
                store.fingerprint(step.number),
                step.question and repr((step.command, step.answers)),
            )
            settled = float(winner_of(world.fight) == party) if over else None
            found.append(Moment(step.number, key, what, settled))
        return found

    def position_at(self, moment: Moment) -> odds.Position | None:
        """Return the position at a moment, or None if it has since been undone."""
        if (
            moment.step > self._history.store.head
            or self._history.store.fingerprint(moment.step) != moment.key[1]
        ):
            return None
        return odds.position(self._history, self._viewer, moment.step)
