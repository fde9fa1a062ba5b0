"""Puts events into words, with the phrases that each game supplies."""

import re
from dataclasses import dataclass
from typing import Any

from fracas.engine.events import NOBODY, Event
from fracas.engine.modifiers import Sum
from fracas.kit.commands import OVERRIDE
from fracas.kit.names import plural

USUAL_DEPTH = 2
SHARED_PHRASES = {
    OVERRIDE: {"text": ["GM, on {who}: {thing}.", "GM: {thing}."], "depth": 1, "tone": "gm"}
}
_BLANK = re.compile(r"\{(\w+)(?::([^}]*))?\}")


@dataclass(frozen=True)
class Line:
    """One event in words. `facts` has the figures that the words were made from."""

    text: str
    depth: int
    tone: str
    facts: dict[str, Any]


def sum_in_words(total: Sum) -> str:
    """`d10 7 + expertise 8 - wounds 1 = 14`"""
    working = total.working
    if working is None:
        return str(total.total)
    terms = list(working.terms)
    text = ""
    if working.pool is not None:
        faces = f" ({', '.join(map(str, working.faces))})" if 1 < len(working.faces) <= 20 else ""
        text = f"{working.pool} {total.natural}{faces}"
    elif terms:
        text = "{} {}".format(*terms.pop(0))
    if not terms:
        return text or str(total.total)
    text += "".join(f" {'-' if value < 0 else '+'} {name} {abs(value)}" for name, value in terms)
    return f"{text} = {total.total}"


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


def narrate(events: list[Event], names: list[str], phrases: dict[str, Any]) -> list[Line]:
    known = SHARED_PHRASES | phrases
    return [_line(event, names, known[event.kind]) for event in events]


def _line(event: Event, names: list[str], phrase: Any) -> Line:
    style = phrase if isinstance(phrase, dict) else {"text": phrase}
    who, whom = (None if id == NOBODY else names[id] for id in (event.who, event.whom))
    blanks: dict[str, Any] = {
        "who": who,
        "whom": whom,
        "thing": event.thing,
        "amount": event.amount,
        "health": event.health,
        "at": f"{event.x},{event.y}",
        "roll": event.roll and sum_in_words(event.roll),
        "against": event.against and sum_in_words(event.against),
    }
    wordings = [style["text"]] if isinstance(style["text"], str) else style["text"]
    wording = next(
        one
        for one in wordings
        if all(blanks[blank[1]] is not None for blank in _BLANK.finditer(one))
    )

    def fill(blank: re.Match[str]) -> str:
        value, form = blanks[blank[1]], blank[2] or ""
        return plural(value, form) if form.isalpha() else format(value, form)

    facts = {
        "kind": event.kind,
        "time": event.time,
        "who": who,
        "whom": whom,
        "amount": event.amount,
        "at": None if who is None else [event.x, event.y],
        "roll": _sum_facts(event.roll),
        "against": _sum_facts(event.against),
    }
    return Line(
        _BLANK.sub(fill, wording),
        int(style.get("depth", USUAL_DEPTH)),
        style.get("tone", ""),
        facts,
    )
