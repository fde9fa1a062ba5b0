"""Builds the view of a campaign that one viewer may see."""

from functools import lru_cache
from typing import Any

from fracas.campaign import notes
from fracas.campaign.commands.combat import winner_of
from fracas.campaign.commands.dispatch import CommandClass
from fracas.campaign.history import History
from fracas.campaign.parsing.parser import usage
from fracas.campaign.parsing.vocabulary import Vocabulary
from fracas.campaign.state import World
from fracas.campaign.step import Asked
from fracas.campaign.views.effects import effect_views, seen_effects, seen_specials, special_views
from fracas.campaign.views.heroes import hero_views
from fracas.campaign.views.maps import map_fields, sighting_view
from fracas.campaign.views.models import (
    CombatantView,
    CommandView,
    FightView,
    FinishedFight,
    NoteView,
    Prompt,
    TokenView,
    View,
)
from fracas.campaign.views.prompts import explained
from fracas.campaign.views.roll_requests import request_views
from fracas.campaign.views.tokens import combatant_tokens, mark_views
from fracas.campaign.views.visibility import ONLOOKER, Viewer, fight_as_seen
from fracas.common.caching import IdentityKey
from fracas.engine.combatant import Combatant
from fracas.engine.fight import Fight
from fracas.engine.skirmish import Piece, Skirmish
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.game import Command
from fracas.gamekit.token_art import HIDDEN, UNSEEN
from fracas.lab.play import plays_of
from fracas.render.narration import display_position

LATEST_NOTES = 20


def view(history: History, viewer: Viewer, *, all_notes: bool = True) -> View:
    """Build a viewer's view. Without `all_notes`, it has only the latest of them."""
    numbered = list(enumerate(notes.readable(history, viewer), 1))
    world, store, asked = history.world, history.store, history.head.question
    undo, redo = (history.to_undo(), history.to_redo()) if viewer.gm else (None, None)
    return View(
        name=store.name,
        game=world.game_key or None,
        revision=store.revision,
        viewer=viewer.name,
        yours=None if viewer.heroes is None else list(viewer.heroes),
        clock=world.camp.clock if world.camp else 0,
        heroes=hero_views(world),
        fight=fight_view(world, viewer) if world.fight else None,
        prompt=_prompt(asked, viewer, history) if asked else None,
        requests=request_views(history, viewer),
        spoils=world.camp.spoils if world.camp else {},
        notes=[
            NoteView(number=at, **dict(one.note))
            for at, one in numbered[0 if all_notes else -LATEST_NOTES :]
        ],
        fights=[
            FinishedFight(number=at, **dict(one)) for at, one in enumerate(world.journal.fights, 1)
        ],
        odds_shared=world.settings.odds_shared,
        play=world.settings.play if not world.game_key or plays_of(world.game) else None,
        house_rules=world.library.house_rules is not None,
        encounters=list(world.library.encounters) if viewer.gm else [],
        enemies=[
            name for name, one in world.library.enemies.items() if viewer.gm and not one.house_rule
        ],
        undo=undo.label if undo else None,
        redo=redo.label if redo else None,
    )


def _prompt(asked: Asked, viewer: Viewer, history: History) -> Prompt:
    if not viewer.plays(asked.hero):
        return Prompt(who=asked.name if asked.hero else None, yours=False)
    pool, advised = asked.question().pool, viewer.sees_odds(history.world)
    return Prompt(
        who=asked.name,
        yours=True,
        purpose=asked.purpose,
        dice=str(pool) if pool else None,
        count=pool.count if pool else None,
        takes_total=asked.takes_total,
        options=list(asked.options),
        advice=asked.options[asked.advice] if asked.options and advised else None,
        **explained(history, viewer),
    )


def fight_view(world: World, viewer: Viewer) -> FightView:
    """Build the view of the fight. It is cached, so each caller gets its own list of combatants."""
    shared = _fight(IdentityKey(world), Viewer() if viewer.gm else ONLOOKER)
    return shared.model_copy(update={"combatants": list(shared.combatants)})


@lru_cache(maxsize=8)
def _fight(key: IdentityKey[World], viewer: Viewer) -> FightView:
    world = key.record
    (fight, fight_info), seen = world.current_fight(), fight_as_seen(world, viewer)
    order = fight.order if isinstance(fight, Skirmish) else []
    ids = dict.fromkeys([*order, *range(len(fight.combatants))])
    over = seen.over and not (fight_info.held and fight_info.exploring)
    actor = None if fight.over else seen.actor()
    shown = [fight.combatants[id] for id in ids if not seen.combatants[id].gone]
    tokens = combatant_tokens(world, shown)
    return FightView(
        name=fight_info.name,
        round=fight_info.rounds_fought(fight),
        time=fight.time,
        ticks=world.game.ticks,
        held=fight_info.held,
        over=over,
        winner=winner_of(fight) if over else None,
        exploring=world.is_exploring,
        sighting=sighting_view(world) if viewer.gm else None,
        up=actor.name if actor else None,
        combatants=[_combatant(world, fight, one, tokens[one.id], viewer) for one in shown],
        **map_fields(fight, fight_info, gm=viewer.gm),
        seed=world.seed if viewer.gm else None,
    )


def _has_turns(fight: Fight) -> bool:
    return isinstance(fight, Skirmish) and bool(fight.order)


def _combatant(
    world: World, fight: Fight, me: Combatant, token: TokenView, viewer: Viewer
) -> CombatantView:
    referee, fight_info = world.game.referee, world.current_fight()[1]
    status, hero = referee.status(fight, me), fight_info.heroes.get(me.id)
    hurt = "badly hurt" if 2 * me.health <= me.most_health else "hurt"
    state = (
        "dead"
        if me.dead
        else "down"
        if me.down
        else hurt
        if me.health < me.most_health
        else "unhurt"
    )
    facts: dict[str, Any] = {
        "name": me.name,
        "side": fight.sides[me.side],
        "hero": hero,
        "at": display_position(world.game, me.x, me.y),
        "state": state,
        "conditions": status.conditions,
        "token": token,
    }
    if not (viewer.gm or hero):
        marks = mark_views(world, status.conditions, effects := seen_effects(me))
        return CombatantView(**facts, marks=marks, effects=effects, specials=seen_specials(me))
    seat, terms = world.seat(world.seat_key(me)), world.game.effect_terms
    effects, unseen = effect_views(terms, fight, me), fight_info.fog_hides(fight, me)
    return CombatantView(
        **facts,
        marks=mark_views(
            world, [HIDDEN] * me.hidden + [UNSEEN] * unseen + status.conditions, effects
        ),
        health=me.health,
        most_health=me.most_health,
        initiative=me.initiative if isinstance(me, Piece) and _has_turns(fight) else None,
        gauges=({} if me.down else status.gauges)
        | ({"next roll": f"{me.modifier:+}"} if me.modifier else {}),
        effects=effects,
        specials=special_views(terms, fight, me),
        hidden=me.hidden,
        unseen=unseen,
        autopilot=seat.autopilot,
        dice="real" if seat.real_dice else "virtual",
        standing=seat.standing,
    )


def commands(known: Vocabulary) -> list[CommandView]:
    """Describe every command that the viewer can give."""
    return [
        CommandView(
            verb=verb,
            group=_group(kind),
            usage=usage(kind),
            summary=" ".join((kind.__doc__ or "").split()),
            also=[word for word, meant in known.spoken.items() if meant[0] == verb != word],
            fields={name: field.is_required() for name, field in kind.model_fields.items()},
        )
        for verb, kind in known.verbs.items()
        if known.viewer.gm or kind.for_players
    ]


def _group(kind: CommandClass) -> Any:
    if issubclass(kind, Command):
        return "actions" if kind.for_players else "overrides"
    return "between fights" if issubclass(kind, DowntimeCommand) else "table"
