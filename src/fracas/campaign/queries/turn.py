"""What can be done on the map just now, and the diagrams beside it."""

from dataclasses import dataclass
from typing import Any

from fracas.campaign.history import History
from fracas.campaign.parsing import references
from fracas.campaign.queries import odds
from fracas.campaign.state import World
from fracas.campaign.views.models import LogLine, OfferView
from fracas.campaign.views.visibility import Viewer, before_armor, fight_as_seen
from fracas.common.errors import FracasError, IllegalError
from fracas.common.models import require_valid
from fracas.common.scalars import Dice
from fracas.engine.events import HARM, NOBODY, Event
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Sum
from fracas.gamekit.character.sheet import Card
from fracas.gamekit.commands.actions import Act, priced
from fracas.gamekit.commands.common import commands_of
from fracas.gamekit.game import Command, Offer
from fracas.gamekit.pausing import Answer, Question, attempt
from fracas.gamekit.referee import BodyPart, Mark, Way
from fracas.render.timeline import lanes


@dataclass(frozen=True)
class TurnOption:
    """An offer, with the attacker's own `roll`, and the damage of a plain hit before any armor."""

    offer: OfferView
    roll: str = ""
    damage: str = ""
    average: float = 0


@dataclass(frozen=True)
class Turn:
    """Empty, unless the viewer plays whoever is up. `aimed` has the actions on one target."""

    actor: str | None
    ways: dict[tuple[int, int], Way]
    aimed: list[TurnOption]
    others: list[OfferView]
    friends: list[str]  # those on its own side, itself too, that it can do something for
    leaps: list[OfferView]  # those of the `others`, moves aside, that go `to` a square


NOBODYS = Turn(None, {}, [], [], [], [])


def turn(history: History, viewer: Viewer, target: str | None) -> Turn:
    world = history.world
    if history.head.question or world.fight is None:
        return NOBODYS
    fight, me = odds.own_actor(world, viewer)
    if me is None:
        return NOBODYS
    game, at = world.game, references.combatants(fight).get(target or "", NOBODY)
    # Two of one weapon give the same offer twice. One that is allowed is the one to keep.
    alike: dict[str, Offer] = {}
    for one in game.offers_on(fight, at):
        alike[one.label] = min(alike.get(one.label, one), one, key=lambda it: bool(it.refusal))
    offers = list(alike.values())
    reached = {getattr(one.command, "target", None) for one in offers if not one.refusal}
    aimed = [one for one in offers if getattr(one.command, "target", None) == at]
    others = [one for one in offers if getattr(one.command, "target", None) is None]
    move = commands_of(game)["move"]
    leaps = [one for one in others if hasattr(one.command, "to") and type(one.command) is not move]
    ways = game.referee.ways(fight, me, move, viewer.gm)
    views = odds.shown(world, fight, aimed, viewer.sees_odds(world))
    return Turn(
        me.name,
        {way.to: way for way in ways},
        _best_weapon_first(
            [
                TurnOption(view) if one.refusal else _tried(world, fight, one.command, view, at)
                for one, view in zip(aimed, views, strict=True)
            ]
        ),
        odds.shown(world, fight, others, False),
        [one.name for one in fight.combatants if one.side == me.side and one.id in reached],
        odds.shown(world, fight, [one for one in leaps if not one.refusal], False),
    )


def cost_of(history: History, viewer: Viewer, command: dict[str, Any]) -> str:
    """Of one of the actor's actions; or else why it cannot be taken."""
    world = history.world
    fight, me = odds.own_actor(world, viewer)
    kind = commands_of(world.game)[command["do"]]
    if me is None or not issubclass(kind, Act):
        return ""
    try:
        action = require_valid(kind, {key: it for key, it in command.items() if key != "do"})
        (offer,) = priced(world.game.referee, fight, [("", action)])
    except FracasError as error:
        return f"{error}."
    return f"{offer.refusal}." if offer.refusal else f"Cost: {offer.cost}."


def _middling(question: Question) -> Answer:
    """Every roll succeeds, though on a face that is nothing special, and nobody reacts."""
    pool = question.pool
    faces = (0,) if pool is None else (max(pool.least, pool.sides // 2 + 1),) * pool.count
    return Answer(question.who, question.purpose, faces, ruled=True)


def _tried(
    world: World, fight: Fight, command: Command, view: OfferView, target: int
) -> TurnOption:
    """Read from a trial of the rule itself, so that no sum is written twice."""
    if not getattr(command, "rolls_to_hit", False):
        return TurnOption(view)
    try:
        events = attempt(world.game, world.book, fight, command, (), _middling).events
    except IllegalError:
        return TurnOption(view)
    harm = next((one for one in events if one.kind == HARM and one.who == target), None)
    damage = before_armor(harm.roll, world.game) if harm else None
    if harm is None or damage is None or damage.working is None:
        return TurnOption(view)
    rolls = (one.roll for one in events if (one.who, one.whom) == (harm.whom, target))
    roll, pool = next(filter(None, rolls), None), damage.working.pool
    dice = Dice(pool.count if pool else 0, pool.sides if pool else 0, damage.total - damage.natural)
    average = dice.count * (dice.sides + 1) / 2 + dice.bonus
    return TurnOption(view, _before_rolling(roll), str(dice), average)


def _before_rolling(roll: Sum | None) -> str:
    if roll is None or roll.working is None:
        return ""
    return f"{roll.working.pool or ''}{roll.total - roll.natural:+}"


def _best_weapon_first(choices: list[TurnOption]) -> list[TurnOption]:
    """By each weapon's plainest attack. Within a weapon, the game's own order stands."""
    weapons: dict[object, float] = {}
    for one in choices:
        if one.damage:
            weapons.setdefault(one.offer.command.get("weapon"), one.average)
    return sorted(
        choices, key=lambda one: -weapons[one.offer.command.get("weapon")] if one.damage else 0
    )


def _known(world: World, viewer: Viewer) -> dict[str, int]:
    """Those whose numbers the viewer may know."""
    heroes, here = world.under_way()[1].heroes, references.combatants(fight_as_seen(world, viewer))
    return {name: id for name, id in here.items() if viewer.gm or id in heroes}


def body(history: History, viewer: Viewer, name: str) -> list[BodyPart]:
    world = history.world
    if world.fight is None or (id := _known(world, viewer).get(name)) is None:
        return []
    return world.game.referee.body(world.fight, world.fight.combatants[id])


def stat_card(history: History, viewer: Viewer, name: str) -> Card:
    """Its figures when unhurt, as on its printed card."""
    viewer.require_gm("see a stat card")
    world = history.world
    fight = world.under_way()[0]
    here = references.combatants(fight)
    me = fight.combatants[here[references.pick("combatant", name, list(here))]]
    return world.game.card([me], world.book, None)


def timeline(history: History, viewer: Viewer, log: list[LogLine]) -> dict[str, list[Mark]]:
    """A lane for each combatant, from the end of the viewer's own log."""
    world = history.world
    if world.fight is None or world.fight_info is None or not world.game.ticks:
        return {}
    fight, here = world.fight, references.combatants(fight_as_seen(world, viewer))
    began = history.store.step(world.fight_info.first_step).before[0 if viewer.gm else 1]
    events = [
        Event(
            line.kind, line.time, here[line.who], NOBODY, "", line.amount or 0, None, None, 0, 0, 0
        )
        for line in log
        if line.number > began and line.who is not None and line.who in here
    ]
    found, known = lanes(events, len(fight.combatants), world.game), _known(world, viewer)
    referee = world.game.referee
    return {
        name: found[id] + (referee.agenda(fight, fight.combatants[id]) if name in known else [])
        for name, id in here.items()
    }
