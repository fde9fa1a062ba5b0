"""Turns a fight's events into sentences, with the phrases in each game's `narration.yaml`."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from fracas.common.english import plural, point_in_words, square_in_words
from fracas.engine.events import NOBODY, Event
from fracas.engine.modifiers import Sum
from fracas.gamekit.game import TEXT_LOADER, Game

USUAL_DEPTH = 2
SHARED_PHRASES = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), TEXT_LOADER)
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]*))?\}")


@dataclass(frozen=True)
class Line:
    """One narrated event. `facts` has the values that the text was made from."""

    text: str
    depth: int
    tone: str
    facts: dict[str, Any]


def sum_in_words(total: Sum, *alike: Sum) -> str:
    """Show a sum's working: `d10 7 + expertise 8 - wounds 1 = 14`.

    Sums in `alike` have the same modifiers, and share the text: `d10 7, 2 + ...`.
    """
    working = total.working
    if working is None:
        return str(total.total)
    dice = None if working.pool is None else str(working.pool)
    totals = [one.total for one in (total, *alike)]
    return working_in_words(dice, [] if alike else working.faces, working.terms, totals)


def working_in_words(
    dice: str | None, faces: list[int], terms: list[tuple[str, int]], totals: list[int]
) -> str:
    """Show the working of one or more totals that have the same dice and modifiers."""
    text, terms = "", list(terms)
    if dice is not None:
        bonus = sum(value for _, value in terms)
        text = f"{dice} {', '.join(str(total - bonus) for total in totals)}"
        text += f" ({', '.join(map(str, faces))})" if 1 < len(faces) <= 20 else ""
    elif terms:
        text = "{} {}".format(*terms.pop(0))
    if not terms:
        return text or str(totals[0])
    text += "".join(f" {'-' if value < 0 else '+'} {name} {abs(value)}" for name, value in terms)
    return f"{text} = {', '.join(map(str, totals))}"


def _sum_facts(total: Sum | None) -> dict[str, Any] | None:
    if total is None or total.working is None:
        return None
    working = total.working
    return {
        "total": total.total,
        "dice": None if working.pool is None else str(working.pool),
        "faces": list(working.faces),
        "modifiers": [{"name": name, "value": value} for name, value in working.terms],
    }


def display_position(game: Game, x: int, y: int) -> list[int | float]:
    """Convert a position to the game's own unit of distance, to two decimal places."""
    return [
        it // game.scale if it % game.scale == 0 else round(it / game.scale, 2) for it in (x, y)
    ]


def place_in_words(game: Game | None, x: float, y: float) -> str:
    """Name a square of a grid, or a point of a field by how far it is from the field's origin."""
    if game is None or game.scale == 1:
        return square_in_words(x, y)
    return point_in_words(x, y, game.unit)


def narrate(events: list[Event], names: list[str], game: Game) -> list[Line]:
    """Narrate each event on a line of its own."""
    return [_line([event], names, phrase_for(event, game), game) for event in events]


def narrate_briefly(events: list[Event], names: list[str], game: Game) -> list[Line]:
    """Narrate events, merging a run of similar ones if their phrase has a `several` wording."""

    def group_key(event: Event) -> object:
        working = event.roll.working if event.roll else None
        if "several" not in phrase_for(event, game) or working is None:
            return object()
        against = event.against and sum_in_words(event.against)
        return event.kind, event.who, event.whom, event.thing, working.terms, against

    runs = [list(run) for _, run in groupby(events, group_key)]
    return [_line(run, names, phrase_for(run[0], game), game) for run in runs]


def narrate_redacted(event: Event, names: list[str], game: Game, withheld: set[str]) -> Line | None:
    """Narrate an event without the `withheld` values. Return None if no wording can omit them."""
    style = phrase_for(event, game)
    full = _as_list(style["text"])
    if any(withheld & _placeholders(one) for one in full):
        cut = (shorter for one in full for shorter in (one, *_without_sums(one)))
        style = style | {"text": _as_list(style["veiled"]) if "veiled" in style else list(cut)}
    try:
        return _line([event], names, style, game, withheld)
    except StopIteration:
        return None


def phrase_for(event: Event, game: Game) -> dict[str, Any]:
    """Return the phrase for an event: its wordings, and how it is displayed."""
    phrase = game.phrases.get(event.kind) or SHARED_PHRASES[event.kind]
    return phrase if isinstance(phrase, dict) else {"text": phrase}


def _as_list(words: str | list[str]) -> list[str]:
    return [words] if isinstance(words, str) else words


@lru_cache(maxsize=2048)
def _placeholders(wording: str) -> frozenset[str]:
    return frozenset(found[1] for found in _PLACEHOLDER.finditer(wording))


@lru_cache(maxsize=1024)
def _without_sums(wording: str) -> tuple[str, str]:
    """Return two shorter wordings: without the number to beat, and without the roll."""
    return re.sub(r" against \{(?!whom)\w+\}", "", wording), re.sub(r": \{roll\}.*", ".", wording)


def _line(
    run: list[Event],
    names: list[str],
    style: dict[str, Any],
    game: Game,
    withheld: Collection[str] = (),
) -> Line:
    """Narrate a run of events with the first wording whose placeholders all have values."""
    event = run[0]
    who, whom = (None if id == NOBODY else names[id] for id in (event.who, event.whom))
    place = display_position(game, event.x, event.y)
    values: dict[str, Any] = {
        "who": who,
        "whom": whom,
        "thing": event.thing,
        "amount": event.amount,
        "health": event.health,
        "at": place_in_words(game, *place),
        "until": event.time + event.amount,
        "times": len(run),
        "roll": event.roll and sum_in_words(*(one.roll for one in run if one.roll)),
        "against": event.against and sum_in_words(event.against),
        "total": event.roll and event.roll.total,
    } | dict.fromkeys(withheld)
    wordings = _as_list(style["several" if len(run) > 1 else "text"])
    missing = {name for name, value in values.items() if value is None}
    wording = next(one for one in wordings if missing.isdisjoint(_placeholders(one)))

    def fill(placeholder: re.Match[str]) -> str:
        value, form = values[placeholder[1]], placeholder[2] or ""
        return plural(value, form) if form.isalpha() else format(value, form)

    facts = {
        "kind": event.kind,
        "time": event.time,
        "who": who,
        "whom": whom,
        "thing": event.thing,
        "amount": event.amount,
        "at": None if who is None else place,
        "roll": _sum_facts(event.roll),
        "against": _sum_facts(event.against),
    }
    return Line(
        _PLACEHOLDER.sub(fill, wording),
        int(style.get("depth", USUAL_DEPTH)),
        style.get("tone", ""),
        facts | {name: None for name in withheld if name in facts},
    )
