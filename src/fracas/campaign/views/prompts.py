"""Explains the choice or the roll that a command is paused at, as far as a viewer may know.

Nothing is stored for this. The command is run again, a little past its question, on dice that are
not the campaign's, and the events on either side say who is involved and why.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any

from fracas.campaign.commands.context import CommandContext
from fracas.campaign.history import History, run
from fracas.campaign.state import World
from fracas.campaign.step import Asked, Step
from fracas.campaign.views.attack_figures import attack_figures, plain_hit
from fracas.campaign.views.models import OptionView
from fracas.campaign.views.visibility import ONLOOKER, UNSEEN, Viewer, fight_as_seen
from fracas.common.caching import IdentityKey
from fracas.common.errors import FracasError
from fracas.common.seeds import seeded_dice
from fracas.engine.combatant import Combatant
from fracas.engine.events import HIT, NOBODY, Event
from fracas.engine.modifiers import Sum
from fracas.gamekit.pausing import Answer, Question, Replay, automatic
from fracas.gamekit.prompts import AttackFigures, Option, Pause, Rule
from fracas.lab.odds import event_chance

MOST_AHEAD = 6  # questions; the line that tells a roll comes sooner than this


def _run_on(
    step: Step, base: World, option: int, kinds: tuple[str, ...]
) -> tuple[list[Event], list[Event]]:
    """Run a paused step again, taking an option, until it logs an event of these kinds.

    Return the events before the question, and those of these kinds after it.
    """
    context = CommandContext(base, step.number, step.by, [one.answer for one in step.answers])
    dice, before = automatic(seeded_dice(0, 0)), list[Event]()

    def found() -> list[Event]:
        return [one for one in context.events[len(before) :] if one.kind in kinds]

    def answer(question: Question) -> Answer | None:
        if len(context.replay.given) > len(step.answers):
            return None if found() else dice(question)
        before.extend(context.events)
        return Answer(question.who, question.purpose, (option,)) if kinds else None

    context.replay.answerer = answer
    with suppress(FracasError):  # what comes after that event may be refused
        run(context, step, step.answers)
    return before, found()


class _Pause(Pause):
    def __init__(self, step: Step, base: World, world: World, asked: Asked, viewer: Viewer) -> None:
        self.step, self.base, self.world = step, base, world
        self.fight, self.options = fight_as_seen(world, viewer), asked.options
        self.me, self.shows_odds = self.fight.combatants[asked.who], viewer.sees_odds(world)
        self.purpose = asked.purpose
        self.before: list[Event] = []

    def sees(self, id: int) -> bool:
        return bool(self.fight.combatants[id].gone == self._real(id).gone)

    def name(self, id: int) -> str:
        return self._real(id).name if self.sees(id) else UNSEEN

    def _real(self, id: int) -> Combatant:
        return self.world.current_fight()[0].combatants[id]

    def modifier(self, id: int, roll: Sum) -> int:
        assert roll.working is not None
        unseen = _effects_on(self._real(id)) - _effects_on(self.fight.combatants[id])
        return sum(value for name, value in roll.working.terms if name not in unseen)

    def last(self, *kinds: str) -> Event:
        self.before = self.before or _run_on(self.step, self.base, 0, ())[0]
        return [one for one in self.before if one.kind in kinds][-1]

    def following(self, option: str, *kinds: str) -> Event:
        self.before, found = _run_on(self.step, self.base, self.options.index(option), kinds)
        return found[0]

    def chance(self, rule: Rule, option: str, test: Callable[[Event], bool]) -> Fraction:
        return event_chance(self.fight, rule, self.options.index(option), test)

    def attack(self, rule: Rule, option: str, target: Combatant) -> AttackFigures:
        taken = Answer(self.me.id, self.purpose, (self.options.index(option),))
        fight = self.fight.copy()
        fight.log, fight.answers = [], Replay([taken], plain_hit)
        rule(fight)
        return attack_figures(fight.log, self.world.game, target.id)


def _effects_on(one: Combatant) -> set[str]:
    carried = (effect for traits in one.carried_traits for effect in traits.effects)
    return {it.name for it in carried} | {it.effect.name for it in one.active_effects}


def explained(history: History, viewer: Viewer) -> dict[str, Any]:
    """Return the fields of a `Prompt` that explain the open question."""
    step = history.head
    key = IdentityKey.of(step, history.store.world(step.base), history.world)
    return _explained(key, Viewer() if viewer.gm else ONLOOKER)


@lru_cache(maxsize=4)
def _explained(key: IdentityKey[tuple[Any, ...]], viewer: Viewer) -> dict[str, Any]:
    step, base, world = key.record
    asked, referee = step.question, world.game.referee
    if asked.dice:
        return _opponents(step, base, world, viewer) or {"cause": _line_before(step, viewer)}
    explain = referee.explainers.get(asked.purpose)
    if explain is None or world.fight is None or step.scope == "camp":
        choices = [
            OptionView(name=name, label=name[:1].upper() + name[1:]) for name in asked.options
        ]
        return {"question": f"{asked.purpose}?", "choices": choices}
    pause = _Pause(step, base, world, asked, viewer)
    said = explain(pause)
    return {
        "question": said.question,
        "cause": re.sub(f"^{UNSEEN}", UNSEEN.capitalize(), said.cause),
        "other": pause.name(said.other)
        if said.other is not None and pause.sees(said.other)
        else None,
        "choices": [_option_view(one) for one in said.options],
        "struck": said.struck or None,
        "body": referee.body(pause.fight, pause.me) if said.struck else [],
    }


def _event_of_roll(step: Step, base: World) -> Event | None:
    """Run a step that is paused at a roll again, and return the event that tells of that roll."""
    context = CommandContext(base, step.number, step.by, [one.answer for one in step.answers])
    dice, replay, at = automatic(seeded_dice(0, 0)), context.replay, len(step.answers)

    def found() -> Event | None:
        told = (
            one
            for one in context.events
            if at in map(replay.answer_behind, (one.roll, one.against))
        )
        return next(told, None)

    replay.answerer = lambda it: (
        None if found() or len(replay.given) > at + MOST_AHEAD else dice(it)
    )
    with suppress(FracasError):
        run(context, step, step.answers)
    return found()


def _opponents(step: Step, base: World, world: World, viewer: Viewer) -> dict[str, Any]:
    """Say who attacks or opposes whom in the open roll, if the viewer sees them both."""
    if world.fight is None or step.scope == "camp" or not (event := _event_of_roll(step, base)):
        return {}
    (fight, fight_info), attack = world.current_fight(), event.kind in (HIT, "miss")
    if event.whom in (NOBODY, event.who) or not (attack or event.against):
        return {}
    who, whom = both = fight.combatants[event.who], fight.combatants[event.whom]
    if not viewer.gm and any(fight_info.hides(fight, one) for one in both):
        return {}
    assert step.question is not None
    return {
        "cause": f"{who.name} {'attacks' if attack else 'rolls against'} {whom.name}.",
        "other": (whom if who.id == step.question.who else who).name,
    }


def _line_before(step: Step, viewer: Viewer) -> str | None:
    """Return the viewer's last line of this action that is between the roller and another."""
    assert step.question is not None
    lines = step.lines[0 if viewer.gm else 1]
    for line in reversed(lines):
        if line["kind"] in ("turn", "round") or line["time"] != lines[-1]["time"]:
            break
        if line.get("whom") and step.question.name in (line.get("who"), line["whom"]):
            return str(line["text"]).removesuffix(" [typed]")
    return None


def _option_view(one: Option) -> OptionView:
    odds = {} if one.chance is None else {"chance": str(one.chance), "chance_of": one.chance_of}
    return OptionView(name=one.name, label=one.label, does=one.does, cost=one.cost, **odds)
