"""What can be done on the map just now, and the diagrams beside it."""

from dataclasses import dataclass
from typing import Any

from fracas.engine.events import HARM, NOBODY, Event
from fracas.engine.fight import Fight
from fracas.engine.modifiers import Sum
from fracas.kit.actions import Act, priced
from fracas.kit.commands import commands_of
from fracas.kit.game import Command, Offer
from fracas.kit.pausing import Answer, Question, attempt
from fracas.kit.problems import FracasError, IllegalError
from fracas.kit.referee import BodyPart, Mark, Way
from fracas.kit.schema import require_valid
from fracas.kit.sheets import Card
from fracas.kit.values import Dice
from fracas.printing.timeline import lanes
from fracas.table import chances, naming
from fracas.table.history import History
from fracas.table.secrecy import Viewer, before_armor, fight_as_seen
from fracas.table.views import LogLine, OfferView
from fracas.table.world import World


@dataclass(frozen=True)
class Choice:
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
    aimed: list[Choice]
    others: list[OfferView]
    friends: list[str]  # those on its own side, itself too, that it can do something for
    leaps: list[OfferView]  # those of the `others`, moves aside, that go `to` a square


NOBODYS = Turn(None, {}, [], [], [], [])


def turn(history: History, viewer: Viewer, target: str | None) -> Turn:
    world = history.world
    if history.head.question or world.fight is None:
        return NOBODYS
    fight, me = chances.own_actor(world, viewer)
    if me is None:
        return NOBODYS
    game, at = world.game, naming.combatants(fight).get(target or "", NOBODY)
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
    views = chances.shown(world, fight, aimed, viewer.sees_odds(world))
    return Turn(
        me.name,
        {way.to: way for way in ways},
        _best_weapon_first(
            [
                Choice(view) if one.refusal else _tried(world, fight, one.command, view, at)
                for one, view in zip(aimed, views, strict=True)
            ]
        ),
        chances.shown(world, fight, others, False),
        [one.name for one in fight.combatants if one.side == me.side and one.id in reached],
        chances.shown(world, fight, [one for one in leaps if not one.refusal], False),
    )


def cost_of(history: History, viewer: Viewer, command: dict[str, Any]) -> str:
    """Of one of the actor's actions; or else why it cannot be taken."""
    world = history.world
    fight, me = chances.own_actor(world, viewer)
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


def _tried(world: World, fight: Fight, command: Command, view: OfferView, target: int) -> Choice:
    """Read from a trial of the rule itself, so that no sum is written twice."""
    if not getattr(command, "rolls_to_hit", False):
        return Choice(view)
    try:
        events = attempt(world.game, world.book, fight, command, (), _middling).events
    except IllegalError:
        return Choice(view)
    harm = next((one for one in events if one.kind == HARM and one.who == target), None)
    damage = before_armor(harm.roll, world.game) if harm else None
    if harm is None or damage is None or damage.working is None:
        return Choice(view)
    rolls = (one.roll for one in events if (one.who, one.whom) == (harm.whom, target))
    roll, pool = next(filter(None, rolls), None), damage.working.pool
    dice = Dice(pool.count if pool else 0, pool.sides if pool else 0, damage.total - damage.natural)
    average = dice.count * (dice.sides + 1) / 2 + dice.bonus
    return Choice(view, _before_rolling(roll), str(dice), average)


def _before_rolling(roll: Sum | None) -> str:
    if roll is None or roll.working is None:
        return ""
    return f"{roll.working.pool or ''}{roll.total - roll.natural:+}"


def _best_weapon_first(choices: list[Choice]) -> list[Choice]:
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
    heroes, here = world.under_way()[1].heroes, naming.combatants(fight_as_seen(world, viewer))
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
    here = naming.combatants(fight)
    me = fight.combatants[here[naming.pick("combatant", name, list(here))]]
    return world.game.card([me], world.book, None)


def timeline(history: History, viewer: Viewer, log: list[LogLine]) -> dict[str, list[Mark]]:
    """A lane for each combatant, from the end of the viewer's own log."""
    world = history.world
    if world.fight is None or world.sitting is None or not world.game.ticks:
        return {}
    fight, here = world.fight, naming.combatants(fight_as_seen(world, viewer))
    began = history.store.step(world.sitting.first_step).before[0 if viewer.gm else 1]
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
