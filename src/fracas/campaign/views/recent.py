"""Divides the end of one viewer's log into actions, and says what each came to."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from fracas.campaign.commands.context import ASIDE
from fracas.campaign.views.models import LogLine
from fracas.engine.events import HARM, HIT, MISS

Action = tuple[LogLine, ...]
FEWEST_ACTIONS = 8  # that one can step back through, however lately one's turn was


def this_fight(lines: list[LogLine], name: str) -> list[LogLine]:
    """Return the lines that follow the heading of the fight under way."""
    for at in reversed(range(len(lines))):
        if lines[at].depth == 0 and lines[at].text == name:
            return lines[at + 1 :]
    return lines


def recent_actions(lines: Sequence[LogLine], since: int) -> list[Action]:
    """List the actions from line number `since` on, or else the last few.

    An action is what one command did at one moment, in one turn.
    """
    actions: list[Action] = []
    later: list[LogLine] = []  # the rest of the action that is being read, backwards
    for line in reversed(lines):
        divides = line.depth == 0 or _starts_turn(line)
        if later and line.depth > 1 and line.time != later[-1].time:
            actions.append(tuple(later[::-1]))
            later = []
        # A player's note is a remark that belongs to no command.
        if not (divides or line.kind == ASIDE or (line.kind == "remark" and not line.first)):
            later.append(line)
        if later and (divides or line.first or line is lines[0]):
            actions.append(tuple(later[::-1]))
            later = []
            if line.number <= since and len(actions) >= FEWEST_ACTIONS:
                break
    return actions[::-1]


def _starts_turn(line: LogLine) -> bool:
    return line.tone == "name" and line.who is not None


def end_of_last_turn(lines: Sequence[LogLine], name: str) -> int:
    """Return the number of the line at which a combatant's last turn ended, or 0 if none has.

    In a game with no turns, that is the last thing that it chose to do.
    """
    if turns := list(filter(_starts_turn, lines)):
        ends = (after.number for turn, after in pairwise(turns) if turn.who == name)
    else:
        ends = (
            one.number
            for one in lines
            if one.who == name and one.depth == 2 and one.tone != "quiet"
            if not one.kind.startswith("effect")
        )
    return max(ends, default=0)


def is_roll_or_result(line: LogLine) -> bool:
    """Say whether a line tells of a roll or its result, rather than of a move or a wait."""
    if line.tone == "quiet":
        return line.kind == MISS
    return line.tone in ("hit", "harm", "down", "save") or bool(line.roll and line.roll.dice)


def worth_showing(actions: Sequence[Action], after: int, own: Collection[str]) -> int:
    """Pick an action of those that end after a line's number, or else the last, by its index.

    Foes on autopilot act all at once. So an `own` hero's roll comes first, then an attack on it.
    """
    new = [at for at, action in enumerate(actions) if action[-1].number > after]

    def rank(at: int) -> tuple[bool, bool, bool, bool, int]:
        action = actions[at]
        told = any(map(is_roll_or_result, action))
        return (
            told and any(one.who in own and one.depth == 2 for one in action),
            any(one.who in own and one.kind == HARM for one in action),
            told and any(one.whom in own for one in action),
            told,
            at,
        )

    return max(new, key=rank, default=len(actions) - 1)


def verdict(action: Action) -> str:
    """Say in a word what an action came to, or return "" if it was no attack or test."""
    kinds, tones = {one.kind for one in action}, {one.tone for one in action}
    if HARM in kinds:
        return "Hit" if HIT in kinds else "Hurt"
    if HIT in kinds:
        return "Stopped" if _every_hit_is_stopped(action) else "Hit"
    words = {MISS: "Miss", "test passed": "Passed", "test failed": "Failed"}
    return next((word for kind, word in words.items() if kind in kinds), "Out" * ("down" in tones))


def _every_hit_is_stopped(action: Action) -> bool:
    """Say whether each hit is followed by a save, such as a parry, before the next attack."""
    saves = [one.tone == "save" and one.depth == 3 for one in action]
    starts = [at for at, one in enumerate(action) if one.kind in (HIT, MISS)]
    attacks = pairwise([*starts, len(action)])
    return all(any(saves[start:end]) for start, end in attacks if action[start].kind == HIT)
