"""Offers with their hit chances, and forecasts from the present position."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any

from fracas.campaign.history import History
from fracas.campaign.parsing import references
from fracas.campaign.queries.specials import SpecialDetails, use_in
from fracas.campaign.queries.timed_fights import TimeLimit, count_in_time
from fracas.campaign.stand_ins import stand_ins_in_fight
from fracas.campaign.state import World, campaign_book
from fracas.campaign.views.models import OfferView
from fracas.campaign.views.visibility import Viewer, fight_as_seen
from fracas.common.errors import IllegalError, Problem, UnreadableError
from fracas.common.seeds import seeded_dice
from fracas.engine.combatant import Combatant
from fracas.engine.fight import Fight
from fracas.engine.skirmish import Skirmish
from fracas.gamekit.commands.actions import Act, actor_of
from fracas.gamekit.commands.common import read_command
from fracas.gamekit.game import Offer
from fracas.gamekit.grid.exploring import resume_turns
from fracas.gamekit.pausing import Answer, attempt, automatic
from fracas.gamekit.registry import find_game
from fracas.gamekit.serialize import from_compact_json, to_compact_json
from fracas.lab.experts import with_experts_as_smart
from fracas.lab.forecast import Forecast, forecast_from_counts
from fracas.lab.odds import hit_chance
from fracas.lab.play import Starts, played_by_players
from fracas.lab.run.fight_counts import Counts
from fracas.lab.statistics import wilson

CHANCE_SECONDS = 2.0
FORECAST_SECONDS = 5.0
FINISHING_SECONDS = 1.0  # at least so many of those are kept for the last fight to end in


def own_actor(world: World, viewer: Viewer) -> tuple[Fight, Combatant | None]:
    """Return the fight as the viewer sees it, and whoever is up if the viewer plays them."""
    fight = fight_as_seen(world, viewer)
    actor = None if fight.over else fight.actor()
    return fight, actor if actor and viewer.plays(
        world.current_fight()[1].heroes.get(actor.id)
    ) else None


def offers(world: World, viewer: Viewer, with_chances: bool) -> list[OfferView]:
    """List the actions of whoever is up, if the viewer plays them."""
    fight, actor = own_actor(world, viewer)
    if actor is None:
        return []
    return offer_views(
        world, fight, world.game.offers(fight), with_chances and viewer.sees_odds(world)
    )


def private_copy(world: World) -> World:
    """Copy a world's fight whole, so that it can be worked on outside the store's lock.

    A map caches what it has worked out, which two threads must not do at once.
    """
    return replace(world, fight=from_compact_json(world.game, to_compact_json(world.fight)))


def offer_views(
    world: World, fight: Fight, found: list[Offer], with_chances: bool
) -> list[OfferView]:
    """Convert offers to views. Hit chances that take too long to work out are left out."""
    game, views, deadline = world.game, [], time.monotonic() + CHANCE_SECONDS
    specials, outcome = SpecialDetails(game, fight, with_chances, deadline), game.referee.outcome
    for offer in found:
        command, details = offer.command, dict[str, Any](hit=None)
        if use := use_in(command, fight):
            details |= specials.of(use, refused=bool(offer.refusal))
        elif with_chances and not offer.refusal and getattr(command, "rolls_to_hit", False):
            with suppress(UnreadableError):
                chance = hit_chance(game, world.book, fight, command, deadline)
                details["hit"] = None if chance is None else str(chance)
        elif outcome and isinstance(command, Act) and command.closes_turn and not offer.refusal:
            me = actor_of(fight)
            details["does"] = outcome(fight, me, command.action(fight, me))
        views.append(
            OfferView(
                label=offer.label,
                command=references.with_names(command, game, fight),
                cost=offer.cost,
                refusal=offer.refusal or None,
                **details,
            )
        )
    return views


def fight_for_odds(world: World, viewer: Viewer) -> Fight:
    """Return a copy of the fight as the viewer sees it, for working out odds.

    Raises an error if the viewer may not see the odds, or can see no foe.
    """
    viewer.require_odds(world)
    fight = fight_as_seen(world, viewer).copy()
    fight.settle()
    if fight.over:
        raise IllegalError("there is nobody left to fight")
    return fight


@dataclass(frozen=True)
class Position:
    """All that a forecast needs, as plain data for another process."""

    name: str
    game: str
    rules: str  # as `World.rules_in_force`
    fight: str
    paused: dict[str, Any] | None
    answers: list[Answer]
    shown: list[str]  # the combatants that the viewer may hear of
    party: int  # the party's side
    heroes: list[int]  # the ids of the campaign's heroes
    stand_ins: list[str]  # none for a player


def position(history: History, viewer: Viewer, step: int | None = None) -> Position:
    """Capture the fight for a forecast, as it is now or after an earlier `step`.

    A paused command goes on from its answers so far. For a player, it is left out.
    """
    head = history.head if step is None else history.store.step(step)
    world = history.store.world(head.base if head.question else head.number)
    fight, fight_info = fight_for_odds(world, viewer), world.current_fight()[1]
    if isinstance(fight, Skirmish):
        fight.searching = True  # the party is taken to find every foe
    if fight_info.exploring:
        resume_turns(fight)
    paused = head.command if head.question and head.scope == "fight" and viewer.gm else None
    known = [one for one in fight.combatants if viewer.gm or one.id in fight_info.heroes]
    return Position(
        fight_info.name,
        world.game_key,
        world.rules_in_force,
        to_compact_json(fight),
        paused,
        [one.answer for one in head.answers] if paused else [],
        [one.name for one in known if not one.gone],
        fight_info.party_side(fight),
        list(fight_info.heroes),
        stand_ins_in_fight(world) if viewer.gm else [],
    )


def forecast(
    at: Position,
    fights: int,
    seed: int,
    seconds: float = FORECAST_SECONDS - FINISHING_SECONDS,
    unwanted: Callable[[], bool] = bool,
) -> Forecast:
    """Play a position out many times, with everyone on their own tactic, and with each play.

    No fight starts after so many `seconds`. One still going at FORECAST_SECONDS, or once `unwanted`
    returns true, is left, with a warning; or with an `IllegalError`, if it is the first.
    """
    now, most = time.monotonic(), max(FORECAST_SECONDS, seconds + FINISHING_SECONDS)
    limit = TimeLimit(now + seconds, now + most, unwanted)
    game = find_game(at.game)
    start, warnings = with_experts_as_smart(game, from_compact_json(game, at.fight), at.shown)
    for one in start.combatants:
        one.dealt, one.taken, one.fell = 0, 0, one.down
    sides = {start.sides[one.side] for one in start.combatants if not one.gone}
    party = start.sides[at.party]
    heroes = played_by_players(start, at.party, at.heroes) if party in sides else []
    starts = Starts(game, start, heroes)
    totals, cut_off = count_in_time(_openings(at, starts.fights, seed, fights), seed, limit)
    if not totals:
        raise IllegalError(
            f"there is no forecast: this fight takes over {most:.0f} seconds to play out even once"
        )

    def as_shown(counts: Counts) -> Forecast:
        result = forecast_from_counts(at.name, at.game, start, counts, fights, seed)
        result = _with_one_unfinished(result) if cut_off else result
        return replace(
            result,
            sides={name: one for name, one in result.sides.items() if name in sides},
            combatants={name: result.combatants[name] for name in at.shown},
            tactics=sorted({one.tactic.name for one in start.combatants if one.name in at.shown}),
            stand_ins=at.stand_ins,
            warnings=warnings + result.warnings,
        )

    each = list(map(as_shown, totals))
    plays = {play: each[index] for play, index in starts.index.items()}
    return each[0].with_plays(party, plays) if party in sides else each[0]


def _openings(at: Position, starts: list[Fight], seed: int, fights: int) -> Iterator[list[Fight]]:
    """Yield the starts for each fight, with any paused command finished on that fight's dice."""
    if at.paused is None:
        yield from repeat(starts, fights)
        return
    game, book = find_game(at.game), campaign_book(at.game, at.rules)
    command = read_command(game, at.paused)
    for number in range(1, fights + 1):
        dice = (automatic(seeded_dice(seed + 1, number)) for _ in starts)
        yield [
            attempt(game, book, start, command, at.answers, own).fight
            for start, own in zip(starts, dice, strict=True)
        ]


def _with_one_unfinished(result: Forecast) -> Forecast:
    """Widen each interval to allow for either ending of one more fight, and warn of that."""
    begun = result.fights + 1
    sides = {
        name: replace(one, low=wilson(one.wins, begun)[0], high=wilson(one.wins + 1, begun)[1])
        for name, one in result.sides.items()
    }
    warning = (
        f"time ran out in fight {begun:,}, so these figures may favour short fights; "
        "the intervals allow for either ending of that one"
    )
    return replace(result, sides=sides, cut_off=True, warnings=[Problem("warning", warning)])
