"""Decides what a viewer may know. Each line, view, offer and refusal for a player passes here.

Players see every figure of the party's rolls. They see what anyone else does, but no figures, and
nothing of a hidden creature. While a fight is held, all but the party are hidden.

Each event has a phrase in a `narration.yaml`, whose keys say what players get if it involves anyone
outside the party:

- `amount` is withheld, unless the phrase marks it `open`, or `own` and its subject is a hero.
- `private: thing` withholds an outsider's `thing` too.
- `veiled` is the wording to use instead. Without it, the figures or the whole line are dropped.

A phrase that is `gm_only` is never told to players, whoever it involves.
"""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from fracas.campaign.commands.context import ASIDE, GM, Participant
from fracas.campaign.fog.known_map import known_grid
from fracas.campaign.state import World
from fracas.common.errors import ForbiddenError
from fracas.engine.events import HARM, NOBODY, Event
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Sum, Working
from fracas.engine.skirmish import Skirmish
from fracas.gamekit.downtime.base import Downtime
from fracas.gamekit.effects.secrecy import forget_unseen_traits
from fracas.gamekit.game import Game
from fracas.render.narration import Line, narrate_redacted, phrase_for

UNSEEN = "something unseen"


@dataclass(frozen=True)
class Viewer:
    """Whoever is using a campaign: the GM, a player or an onlooker."""

    name: str = GM
    heroes: tuple[str, ...] | None = None  # those that a player may act for
    key_digest: str = field(default="", compare=False, repr=False)  # a player's
    watches: bool = False  # a shared screen, as opposed to a player who has no hero yet

    @property
    def gm(self) -> bool:
        return self.heroes is None

    def plays(self, hero: str | None) -> bool:
        return self.heroes is None or hero in self.heroes

    def require_gm(self, what: str) -> None:
        if not self.gm:
            raise ForbiddenError(f"only the GM can {what}")

    def require_not_watching(self) -> None:
        if self.watches:
            raise ForbiddenError("a shared screen only watches")

    def own_heroes(self, world: World) -> list[str]:
        return world.hero_names if self.heroes is None else list(self.heroes)

    def sees_odds(self, world: World) -> bool:
        return self.gm or world.settings.odds_shared

    def require_odds(self, world: World) -> None:
        if not self.sees_odds(world):
            raise ForbiddenError("the GM has not shared the odds")


ONLOOKER = Viewer("Onlooker", (), watches=True)


def hero_as_seen(world: World, viewer: Viewer, name: str) -> tuple[Downtime[Any], Any]:
    """Return a party of one, and its hero as it now is. Only its player and the GM get its notes.

    Every sheet, print and export of a hero that a player can ask for starts from here.
    """
    downtime = world.party(only=name)
    hero = downtime.hero(name)
    if not viewer.plays(hero.name):
        hero.change(notes="")
        hero.versions, hero.replaced_notes = [], []
    return downtime, hero


def fight_as_seen(world: World, viewer: Viewer) -> Fight:
    """Return the fight as a viewer knows it: for a player, on the map as the party has seen it."""
    (fight, fight_info), seen = world.current_fight(), _with_known_combatants(world, viewer)
    if viewer.gm or not isinstance(fight, Skirmish):
        return seen
    # That the last foe has fallen is not known to a party that is still exploring.
    won = fight.over and (world.is_exploring or fight_info.held)
    if (grid := known_grid(fight.grid, fight_info.fog)) is not fight.grid or won:
        seen = fight.copy() if seen is fight else seen
        assert isinstance(seen, Skirmish)
        seen.grid, seen.over = grid, fight.over and not won
    return seen


def _with_known_combatants(world: World, viewer: Viewer) -> Fight:
    """Return the fight with its combatants as a viewer knows them.

    For a player, hidden creatures are marked as gone, so they block no square and match no name.
    Nor has anyone outside the party an effect or a special that has not been seen at work.
    """
    fight, fight_info = world.current_fight()
    unseen = (
        [] if viewer.gm else [one.id for one in fight.combatants if fight_info.hides(fight, one)]
    )
    gifted = [
        one.id
        for one in ([] if viewer.gm else fight.combatants)
        if (one.active_effects or one.carried_traits) and one.id not in fight_info.heroes
    ]
    if not (unseen or gifted):
        return fight
    seen = fight.copy()
    for id in gifted:
        forget_unseen_traits(seen.combatants[id])
    for id in unseen:
        seen.combatants[id].gone = seen.combatants[id].down = True
    if seen.acting in unseen:
        seen.acting = NOBODY
    return seen


def line_for_players(event: Event, roller: int, cast: list[Participant], game: Game) -> Line | None:
    """Narrate an event for the players, or return None. `roller` is who rolled its dice."""
    unseen = {
        id
        for id, one in enumerate(cast)
        if one.hidden and not (one.last_seen and _was_there(event, id, one.last_seen))
    }
    # A hero's own wound is told, whoever has dealt it.
    aimed_at_unseen = event.whom in unseen and event.kind != HARM
    style, withheld = phrase_for(event, game), set()
    if event.kind == ASIDE or style.get("gm_only") or event.who in unseen or aimed_at_unseen:
        return None

    def outsider(id: int) -> bool:
        return id != NOBODY and cast[id].hero is None

    if event.kind == HARM:
        roller = event.whom
        if outsider(event.who):
            event = replace(event, roll=before_armor(event.roll, game))
    if outsider(roller) or (outsider(event.who) and (event.kind != HARM or roller == NOBODY)):
        withheld |= {"roll"}
    if "roll" in withheld and ("to_parry" not in style or outsider(event.whom)):
        withheld |= {"total"}
    if outsider(event.whom):
        withheld |= {"against"}
    if outsider(event.who):
        withheld |= {"health", style.get("private", "health")}
    involved = {"open": [], "own": [event.who]}.get(
        style.get("amount", ""), [event.who, event.whom]
    )
    if any(map(outsider, involved)):
        withheld |= {"amount", "until"}
    if any(_mentions(event.thing, cast[id].name) for id in unseen):
        withheld |= {"thing"}
    names = [UNSEEN if id in unseen else one.name for id, one in enumerate(cast)]
    return narrate_redacted(event, names, game, withheld)


def _was_there(event: Event, id: int, place: tuple[int, int]) -> bool:
    """Say whether an event says nothing of a combatant's being anywhere but at this place."""
    return event.who != id or (event.x, event.y) == place


def _mentions(text: str, name: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE) is not None


def before_armor(damage: Sum | None, game: Game) -> Sum | None:
    """Return a damage roll without what its victim takes off it."""
    if damage is None or damage.working is None:
        return None
    own = Sum(Working())
    assert own.working is not None
    if damage.working.pool is not None:
        own.add_dice(damage.working.pool, damage.natural)
        own.working.faces = damage.working.faces
    for at, (name, value) in enumerate(damage.working.terms):
        if name not in game.protections and at not in damage.working.victims:
            own.add(name, value)
    return own
