"""Turns a command's events into lines for the two logs: the GM's and the players'."""

from typing import Any

from fracas.campaign.commands.context import ASIDE, CommandContext
from fracas.campaign.views.visibility import line_for_players
from fracas.engine.events import HARM, NOBODY, OVERRIDE
from fracas.render.narration import Line, narrate
from fracas.render.text import printable

PLAIN_TO_SEE = (HARM, "effect ends", "heading", "revealed")
Lines = list[dict[str, Any]]


def lines_for_logs(context: CommandContext) -> tuple[Lines, Lines]:
    """Return a command's lines for the GM, and those for the players."""
    if not (context.world.game_key and context.events):
        return _remarks_only(context)
    cast, replay, game = context.cast(), context.replay, context.world.game
    for_gm: Lines = []
    for_players: Lines = []
    lines = narrate(context.events, [one.name for one in cast], game)
    for place, (event, line) in enumerate(zip(context.events, lines, strict=True)):
        behind = [replay.answer_behind(total) for total in (event.roll, event.against)]
        answers = [None if at is None else replay.given[at] for at in behind]
        # A tie's roll-off has no sum, only its amount.
        if event.roll is None and event.kind == "roll-off":
            own = (
                one for one in replay.given if (one.who, one.values) == (event.who, (event.amount,))
            )
            answers[0] = next(own, None)
        typed = [answer is not None and answer.typed for answer in answers]
        for_gm.append(_entry(line, any(typed), context.secret))
        roller = answers[0].who if answers[0] else NOBODY
        # A hero's roll to notice a hidden creature would show that there is one.
        telltale = event.kind not in PLAIN_TO_SEE and context.is_unseen(place + 1, event.time)
        if not (context.secret or telltale) and (
            seen := line_for_players(event, roller, cast, game)
        ):
            shown = [seen.facts[name] is not None for name in ("roll", "against")]
            for_players.append(
                _entry(seen, (typed[0] and shown[0]) or (typed[1] and shown[1]), False)
            )
    return for_gm, for_players


def _remarks_only(context: CommandContext) -> tuple[Lines, Lines]:
    """Return the lines for events that need no game, since all of them are remarks."""
    lines = [Line(event.thing, 1, "", {"kind": event.kind, "time": 0}) for event in context.events]
    for_gm = [_entry(line, False, False) for line in lines]
    return for_gm, [one for one in for_gm if one["kind"] != ASIDE]


def remark(text: str) -> dict[str, Any]:
    """Make a line that belongs to no command."""
    return _entry(Line(text, 1, "", {"kind": "remark", "time": 0}), False, False)


def _entry(line: Line, typed: bool, secret: bool) -> dict[str, Any]:
    """Return a line as it is stored. Line breaks are removed, so that no text can forge a line."""
    return {
        "text": printable(" ".join(line.text.split())) + " [typed]" * typed + " [secret]" * secret,
        "depth": line.depth,
        "tone": line.tone,
        "typed": typed,
        "override": line.facts["kind"] == OVERRIDE,
        **{name: fact for name, fact in line.facts.items() if fact is not None},
    }
