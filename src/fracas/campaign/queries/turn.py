"""The options of whoever is up, and the data of the diagrams beside the map."""

import math
from dataclasses import dataclass, field
from typing import Any

from fracas.campaign.parsing import references
from fracas.campaign.part import CampaignPart
from fracas.campaign.queries import odds
from fracas.campaign.queries.specials import outline_covered, squares_covered, use_in
from fracas.campaign.state import World
from fracas.campaign.views.attack_figures import attack_figures, plain_hit
from fracas.campaign.views.models import LogLine, OfferView
from fracas.campaign.views.visibility import Viewer, fight_as_seen
from fracas.common.errors import FracasError, IllegalError
from fracas.common.models import require_valid
from fracas.engine.combatant import Combatant
from fracas.engine.effects.specials import is_meant_for, specials_of
from fracas.engine.events import NOBODY, Event
from fracas.engine.fight import Fight
from fracas.gamekit.commands.actions import Act, priced
from fracas.gamekit.commands.common import commands_of
from fracas.gamekit.commands.fields import END_TURN, MOVE, Role, value_in_role
from fracas.gamekit.effects.commands import SPECIAL, UseSpecial
from fracas.gamekit.game import Command, Offer
from fracas.gamekit.grid.map_parts import Place
from fracas.gamekit.pausing import attempt
from fracas.gamekit.referee import BodyPart, Mark, Spot, Way
from fracas.render.timeline import lanes


@dataclass(frozen=True)
class TurnOption:
    """An offer, with the attacker's own `roll`, and the damage of a plain hit before any armor."""

    offer: OfferView
    roll: str = ""
    damage: str = ""
    average: float = 0
    repeats: bool = False  # it is a run of attacks, and its figures are for each


@dataclass(frozen=True)
class Turn:
    """What whoever is up can do. It is empty unless the viewer plays them."""

    actor: str | None
    ways: dict[tuple[int, int], Way]  # the route to each square in reach
    aimed: list[TurnOption]  # the actions on the chosen target
    others: list[OfferView]  # the actions that have no target
    friends: list[str]  # those on its own side, itself too, that it can help, or who are down
    leaps: list[OfferView]  # those of the `others`, moves aside, that go `to` a square
    turn_enders: list[OfferView]  # those of the `others` that end the turn
    urgent: list[OfferView]  # those of the `others` to show first, since the actor is in trouble
    move_form: str  # the words on the button that opens the form for a move
    speed: float = 0  # on a field, how far it goes in one tick of the clock, in the game's unit
    # What it needs to do before it can fight properly. Each one's `does` says why.
    needed: list[OfferView] = field(default_factory=list)


NEAREST_TARGETS, MOST_NEEDED = 10, 3
EMPTY_TURN = Turn(None, {}, [], [], [], [], [], [], "")


@dataclass(frozen=True)
class Aim:
    """One special of whoever is up, as it is now aimed."""

    offer: OfferView
    target: str | None
    targets: list[str]  # the nearest of those at whom it might be aimed
    at_places: bool  # it can be aimed at a place instead
    squares: list[Spot]  # those that it would cover, on a grid
    outline: list[Place]  # of what it would cover, on a field


def _target(offer: Offer) -> int | None:
    target: int | None = value_in_role(offer.command, Role.TARGET)
    return target


def _ends_turn(command: Command) -> bool:
    return command.verb == END_TURN or (isinstance(command, Act) and command.closes_turn)


def _is_urgent(command: Command, me: Combatant) -> bool:
    share = command.urgent_at if isinstance(command, Act) else None
    return share is not None and int(me.health) <= share * int(me.most_health)


class FightQueries(CampaignPart):
    """What the table page shows of the fight beyond the view, as far as the viewer may know."""

    for_players = True

    def turn(self, target: str | None) -> Turn:
        """Return the moves and actions of whoever is up, with those aimed at `target` priced."""
        world = self._world
        if self._history.head.question or world.fight is None:
            return EMPTY_TURN
        fight, me = odds.own_actor(world, self._viewer)
        if me is None:
            return EMPTY_TURN
        game, at = world.game, references.combatants(fight).get(target or "", NOBODY)
        # Two of one weapon give the same offer twice. One that is allowed is the one to keep.
        alike: dict[str, Offer] = {}
        for one in game.offers_on(fight, at):
            if one.command.verb == SPECIAL:  # see `aim`
                continue
            alike[one.label] = min(alike.get(one.label, one), one, key=lambda it: bool(it.refusal))
        offers = list(alike.values())
        fallen = {one.id for one in fight.combatants if one.down and not one.dead}
        reached = {_target(one) for one in offers if not one.refusal or _target(one) in fallen}
        aimed = [one for one in offers if _target(one) == at]
        others = [one for one in offers if _target(one) is None]
        move = commands_of(game)[MOVE]
        leaps = [
            one for one in others if hasattr(one.command, "to") and type(one.command) is not move
        ]
        untargeted = list(zip(others, odds.offer_views(world, fight, others, False), strict=True))
        ways = game.referee.ways(fight, me, move, self._viewer.gm)
        views = odds.offer_views(world, fight, aimed, self._viewer.sees_odds(world))
        return Turn(
            me.name,
            {way.to: way for way in ways},
            _best_weapon_first(
                [
                    TurnOption(view)
                    if one.refusal
                    else _with_figures(world, fight, one.command, view, at)
                    for one, view in zip(aimed, views, strict=True)
                ]
            ),
            [view for _, view in untargeted],
            [one.name for one in fight.combatants if one.side == me.side and one.id in reached],
            odds.offer_views(world, fight, [one for one in leaps if not one.refusal], False),
            [view for one, view in untargeted if _ends_turn(one.command)],
            [view for one, view in untargeted if _is_urgent(one.command, me)],
            move.form_button if issubclass(move, Act) else Act.form_button,
            game.referee.speed(fight, me) / game.scale,
            _needed(world, fight, me, offers, at),
        )

    def aim(self, name: str, target: str | None, spot: Spot | None) -> Aim | None:
        """Aim a special of whoever is up: at a spot, or a target, or else the likeliest one.

        Return None if the viewer has no such special to use now.
        """
        world = self._world
        if self._history.head.question or world.fight is None:
            return None
        fight, me = odds.own_actor(world, self._viewer)
        names = [one.name for one in specials_of(me)] if me else []
        if me is None or name not in names:
            return None
        special, here = specials_of(me)[names.index(name)], references.combatants(fight)
        meant = [one for one in fight.combatants if is_meant_for(fight, me, special, one)]
        meant.sort(key=lambda one: math.dist((one.x, one.y), (me.x, me.y)))
        if special.healing and not special.harmful:  # it would be wasted on the unhurt
            meant.sort(key=lambda one: one.health >= one.most_health)
        targets = [one.name for one in meant[:NEAREST_TARGETS]] if special.is_aimed() else []
        at_places = special.is_aimed() and special.has_area()
        spot = spot if at_places else None
        if spot or not special.is_aimed():
            target = None
        elif target not in here:
            target = next(iter(targets), None)
        command = UseSpecial(special=names.index(name), target=here.get(target or ""), at=spot)
        offers = priced(world.game.referee, fight, [(name, command)])
        (offer,) = odds.offer_views(world, fight, offers, self._viewer.sees_odds(world))
        use, scale = None if offer.refusal else use_in(command, fight), world.game.scale
        squares = squares_covered(fight, me, use) if use and scale == 1 else []
        outline = outline_covered(fight, me, use, scale) if use and scale > 1 else []
        return Aim(offer, target, targets, at_places, squares, outline)

    def cost_of(self, command: dict[str, Any]) -> str:
        """Say in words what an action would cost whoever is up, or why it cannot be taken."""
        world = self._world
        fight, me = odds.own_actor(world, self._viewer)
        kind = commands_of(world.game)[command["do"]]
        if me is None or not issubclass(kind, Act):
            return ""
        try:
            action = require_valid(kind, {key: it for key, it in command.items() if key != "do"})
            (offer,) = priced(world.game.referee, fight, [("", action)])
        except FracasError as error:
            return f"{error}."
        cost_in_words = world.game.referee.cost_in_words
        return f"{offer.refusal}." if offer.refusal else f"Cost: {cost_in_words(offer.cost)}."

    def body(self, name: str) -> list[BodyPart]:
        """Return a combatant's armor and wounds by location, if the viewer may know them."""
        world = self._world
        if (
            world.fight is None
            or (id := _with_known_numbers(world, self._viewer).get(name)) is None
        ):
            return []
        return world.game.referee.body(world.fight, world.fight.combatants[id])

    def timeline(self, log: list[LogLine]) -> dict[str, list[Mark]]:
        """Return a lane of marks for each combatant, from the end of the viewer's own `log`."""
        world = self._world
        if world.fight is None or world.fight_info is None or not world.game.ticks:
            return {}
        fight, here = world.fight, references.combatants(fight_as_seen(world, self._viewer))
        began = self._history.store.step(world.fight_info.first_step).before[
            0 if self._viewer.gm else 1
        ]
        events = [
            Event(
                line.kind,
                line.time,
                here[line.who],
                NOBODY,
                "",
                line.amount or 0,
                None,
                None,
                0,
                0,
                0,
            )
            for line in log
            if line.number > began and line.who is not None and line.who in here
        ]
        found, known = (
            lanes(events, len(fight.combatants), world.game),
            _with_known_numbers(world, self._viewer),
        )
        referee = world.game.referee
        return {
            name: found[id] + (referee.agenda(fight, fight.combatants[id]) if name in known else [])
            for name, id in here.items()
        }


def _with_figures(
    world: World, fight: Fight, command: Command, view: OfferView, target: int
) -> TurnOption:
    """Add an attack's roll and damage to its offer."""
    if not getattr(command, "rolls_to_hit", False):
        return TurnOption(view)
    try:
        events = attempt(world.game, world.book, fight, command, (), plain_hit).events
    except IllegalError:
        return TurnOption(view)
    figures = attack_figures(events, world.game, target)
    return TurnOption(view, **vars(figures), repeats=getattr(command, "repeats", False))


def _needed(
    world: World, fight: Fight, me: Combatant, offers: list[Offer], picked: int
) -> list[OfferView]:
    """List the allowed actions that `me` needs first, to fight the picked foe or the nearest."""
    foes = (one for one in fight.combatants if fight.sees_foe(me, one))
    foe = min(
        foes,
        key=lambda one: (one.id != picked, math.dist((one.x, one.y), (me.x, me.y))),
        default=None,
    )
    if foe is None or (need_for := world.game.referee.need_for) is None:
        return []
    reasons = [
        (one, need_for(fight, me, one.command.action(fight, me), foe))
        for one in offers
        if isinstance(one.command, Act)
        and not (one.refusal or one.command.rolls_to_hit or one.command.verb == MOVE)
    ]
    return [
        odds.offer_views(world, fight, [one], False)[0].model_copy(update={"does": why})
        for one, why in reasons
        if why
    ][:MOST_NEEDED]


def _best_weapon_first(options: list[TurnOption]) -> list[TurnOption]:
    """Sort options by the damage of each weapon's first attack. A weapon's own keep their order."""
    weapons: dict[object, float] = {}
    for one in options:
        if one.damage:
            weapons.setdefault(one.offer.command.get("weapon"), one.average)
    return sorted(
        options, key=lambda one: -weapons[one.offer.command.get("weapon")] if one.damage else 0
    )


def _with_known_numbers(world: World, viewer: Viewer) -> dict[str, int]:
    """Return the ids, by name, of the combatants whose numbers the viewer may know."""
    heroes, here = (
        world.current_fight()[1].heroes,
        references.combatants(fight_as_seen(world, viewer)),
    )
    return {name: id for name, id in here.items() if viewer.gm or id in heroes}
