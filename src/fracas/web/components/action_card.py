"""One action, as a few lines with their dice."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import LogLine, Working
from fracas.campaign.views.recent import Action, is_roll_or_result, verdict
from fracas.common.english import plural
from fracas.engine.events import HARM, HIT, MISS
from fracas.web.components.log import Run, briefly, in_words, run_in_words, without_typed_mark

# About what fits the card on a small phone.
LINES, LINE_LENGTH, DIE_LENGTH = 5, 53, 4
MOST_DICE = 6
SHAPES = {4: "d4", 8: "d8", 10: "d10", 12: "d12", 20: "d20", 100: "d100"}


@dataclass(frozen=True)
class _Row:
    """One sentence, for a line or for all of an action's lines that are alike."""

    line: LogLine
    text: str
    rolls: list[Working]

    @property
    def height(self) -> int:
        dice = min(MOST_DICE, sum(len(one.faces) for one in self.rolls))
        room = LINE_LENGTH - DIE_LENGTH * (dice + bool(dice))
        return -(-len(self.text) // room)


@lru_cache(maxsize=256)
def action_summary(action: Action, party: tuple[str, ...]) -> Markup:
    """Render as much of an action as fits a card: its cause and its result before all else."""
    alike = defaultdict[object, list[LogLine]](list)
    for line in action:
        alike[line.kind, line.who, line.whom, line.thing].append(line)
    rows = [_row(tuple(run), run[0] is action[0]) for run in alike.values()]
    room, kept = LINES, list[_Row]()
    for row in sorted(rows, key=lambda row: _importance(row.line, action, party)):
        if row.height <= room or not kept:
            room -= row.height
            kept.append(row)
    return _render(action, [row for row in rows if row in kept], len(rows) - len(kept))


@lru_cache(maxsize=256)
def action_in_full(action: Action) -> Markup:
    """Render every line of an action, with its sums."""
    return _render(action, [_Row(one, one.text, _rolls((one,))) for one in action], 0)


def _render(action: Action, rows: list[_Row], left_out: int) -> Markup:
    word = verdict(action)
    items = [
        h.li(class_=f"said tone-{row.line.tone}")[
            h.p[
                at == 0 and word and h.b(class_=f"verdict {word.lower()}")[word],
                row.text,
                at == len(rows) - 1 and left_out > 0 and h.i[f" And {left_out} more."],
            ],
            _dice(row.rolls),
        ]
        for at, row in enumerate(rows)
    ]
    return Markup(h.ul(".action", data_key=action[0].number)[items])


def _importance(line: LogLine, action: Action, party: Collection[str]) -> int:
    """Rank a line for a place on the card, where 0 comes first."""
    at = action.index(line)
    after = action[at + 1] if at + 1 < len(action) else line
    is_cause = line.kind != HARM and after.kind == HARM and line.tone != "quiet"
    tests = [
        is_cause or line.kind == HIT,
        line.who in party and (line.kind == HARM or line.tone == "down"),
        at == 0 and (is_roll_or_result(line) or is_roll_or_result(after)),
        line.tone == "down",
        line.kind == HARM,
        line.roll is not None and bool(line.roll.faces),
        is_roll_or_result(line),
        True,
    ]
    return tests.index(True)


def _rolls(run: Run) -> list[Working]:
    """List the rolls that have faces. An opposing one counts only if its line gives it."""
    return [
        roll
        for one in run
        for roll in (one.roll, one.against)
        if roll and roll.faces and (roll is one.roll or in_words(roll) in one.text)
    ]


def _row(run: Run, opens: bool) -> _Row:
    """Word lines that are alike. If harm `opens` an action, nothing else says where it is from."""
    line, rolls = run[-1], _rolls(run)
    run = tuple(map(without_typed_mark, run))
    if len(run) > 1 and line.kind == HARM:
        text = _harm_in_all(run)
    elif len(run) > 1 and (rolls or line.kind in (HIT, MISS)):
        text = run_in_words(run)
    else:
        text = briefly(run[-1])
        for roll in rolls:  # whose dice are drawn instead
            text = text.replace(f": {in_words(roll)}.", ".").replace(
                in_words(roll), str(roll.total)
            )
    if opens and line.kind == HARM and line.whom:
        text += f" It comes from {line.whom}."
    return _Row(line, text, rolls)


def _harm_in_all(run: Run) -> str:
    amounts = [one.amount for one in run if one.amount is not None]
    rolled = [one.roll.total for one in run if one.roll]
    who, hits = run[0].who, plural(len(run), "hit")
    if len(amounts) == len(run):
        return f"{who} takes {sum(amounts)} damage from {hits}."
    if len(rolled) == len(run):
        return f"{who} takes {hits}, for {sum(rolled)} damage before any armor."
    return f"{who} takes {hits}."


def _dice(rolls: list[Working]) -> h.Node:
    """Render the faces of some rolls, and what is added to a single roll."""
    dice = [die for roll in rolls for die in _faces(roll)]
    added = sum(one.value for one in rolls[0].modifiers) if len(rolls) == 1 else 0
    more = "…" if len(dice) > MOST_DICE else f"{added:+}" if added else None
    return h.span(".faces")[dice[:MOST_DICE], more] if dice else None


def _faces(roll: Working) -> list[h.Element]:
    """Render each die in its own shape. Where only one counts, the others are struck out."""
    digits = (roll.dice or "").partition("d")[2]
    sides = next((int(digits[:n]) for n in (3, 2, 1) if digits[:n].isdigit()), 6)
    natural = roll.total - sum(one.value for one in roll.modifiers)
    only_one = natural != sum(roll.faces) and natural in roll.faces
    return [
        (h.s if only_one and at != roll.faces.index(natural) else h.b)(
            class_=f"face {SHAPES.get(sides, '')}", title=f"d{sides}"
        )[face]
        for at, face in enumerate(roll.faces[: MOST_DICE + 1])
    ]
