"""The moments of a fight at which its odds are worth forecasting."""

from dataclasses import dataclass

from fracas.campaign.commands.combat import winner_of
from fracas.campaign.history import History
from fracas.campaign.queries import odds
from fracas.campaign.views.visibility import Viewer
from fracas.engine.events import HARM

MOST_MOMENTS = 60


@dataclass(frozen=True)
class Moment:
    """Two with one `key` are the same position, as the same viewer sees it."""

    step: int
    key: tuple[object, ...]
    what: str
    settled: float | None  # the party's chance, once the fight is over


def party_side(history: History, viewer: Viewer) -> str:
    fight, fight_info = history.world.under_way()
    return fight.sides[next((fight.combatants[id].side for id in fight_info.heroes), 0)]


def moments(history: History, viewer: Viewer) -> list[Moment]:
    """Its start, each time that somebody was hurt, and now. Players get only the last."""
    world, store = history.world, history.store
    if world.fight is None or world.fight_info is None or not viewer.sees_odds(world):
        return []
    if not (viewer.gm or world.fight_info.heroes):
        return []
    steps = [step := history.head]
    while viewer.gm and step.number > world.fight_info.first_step:
        step = store.step(step.base)
        if step.number == world.fight_info.first_step or any(
            line["kind"] == HARM for line in step.lines[0]
        ):
            steps.insert(0, step)
    # Thinned by halves, so that the same ones are kept as the fight goes on.
    while len(steps) > MOST_MOMENTS:
        steps = [*steps[:-1:2], steps[-1]]
    found, party = [], party_side(history, viewer)
    for step in steps:
        harm = [line for line in step.lines[0] if line["kind"] == HARM and viewer.gm]
        what = f"{harm[-1]['who']} is hurt" if harm else "Now" if step is steps[-1] else "The start"
        over = step is steps[-1] and world.fight.over
        key = (
            viewer.gm,
            store.fingerprint(step.number),
            step.question and repr((step.command, step.answers)),
        )
        settled = float(winner_of(world.fight) == party) if over else None
        found.append(Moment(step.number, key, what, settled))
    return found


def position(history: History, viewer: Viewer, moment: Moment) -> odds.Position | None:
    """None if undo has since taken the moment away."""
    if moment.step > history.store.head or history.store.fingerprint(moment.step) != moment.key[1]:
        return None
    return odds.position(history, viewer, moment.step)
