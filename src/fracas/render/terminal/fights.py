"""Renders a narrated fight, test or rest for the terminal."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.text import Text

from fracas.common.english import plural
from fracas.render.narration import Line
from fracas.render.terminal.map_lines import KEY, line_marks
from fracas.render.terminal.timeline import show_timeline
from fracas.render.terminal.widgets import table, text
from fracas.render.transcript import Account, Outcome

TONES = {
    "heading": "bold cyan",
    "name": "bold",
    "quiet": "dim",
    "harm": "yellow",
    "down": "bold red",
    "save": "green",
    "gm": "magenta",
}
TOKENS = "123456789ABCDEFGHJKLMNPQRSTUVWXYZ"


def show_line(line: Line, least_depth: int = 0, stamp: str = "") -> Text:
    gap = "\n" if line.tone == "heading" else ""
    words = text("  " * max(0, line.depth - least_depth) + line.text, TONES.get(line.tone, ""))
    return Text.assemble(gap, (stamp, "dim"), words)


def show_lines(lines: Iterable[Line], timed: bool) -> Iterator[Text]:
    """Render lines of narration. If `timed`, stamp each new moment with its time."""
    last = None
    for line in lines:
        time = line.facts["time"]
        yield (
            show_line(line, 2, f"{time if time != last else '':>5}  ") if timed else show_line(line)
        )
        last = time


def show_account(account: Account, timeline: bool = False) -> Iterator[RenderableType]:
    """Render a whole fight: the start, the narration, any timeline, and the result."""
    yield Text.assemble(
        text(account.name, "bold"), text(f"  seed {account.seed}, fight {account.number}", "dim")
    )
    yield from _starting_positions(account)
    yield text(f"Times are in {account.ticks}.\n" if account.ticks else "", "dim")
    yield from show_lines(account.lines, bool(account.ticks))
    if timeline and account.lines:
        times = [line.facts["time"] for line in account.lines]
        yield from show_timeline(account.timeline, 0, max(times))
    result = "A draw" if account.winner is None else f"Victory for {account.winner}"
    yield text(f"\n{result}, in {plural(account.rounds, 'round')}.\n", "bold cyan")
    yield table(
        ["Combatant", "Side", "Health", "Dealt", "Taken", ""],
        [
            [
                name,
                one.side,
                f"{one.health} of {one.start_health}",
                str(one.dealt),
                str(one.taken),
                text("down" * one.down, "red"),
            ]
            for name, one in account.combatants.items()
        ],
        words=(0, 1, 5),
    )


def _starting_positions(account: Account) -> Iterator[RenderableType]:
    """Render the starting positions, and the map, with tokens if there are enough for all."""
    free = [token for token in TOKENS if not any(token in row for row in account.map)]
    drawn = account.map and len(account.combatants) <= len(free)
    tokens = dict(zip(account.combatants, free, strict=False)) if drawn else {}
    squares = {tuple(account.combatants[name].start_at): token for name, token in tokens.items()}
    width = len(account.map[0]) if account.map else 0
    lines = line_marks(width, len(account.map), account.walls, account.doors)
    for y, row in enumerate(account.map):
        drawn_row = Text(f"{y:>4} ")
        for x, mark in enumerate(row):
            ground = text(lines.on.get((x, y), mark), "dim")
            drawn_row += text(squares[x, y], "bold") if (x, y) in squares else ground
            drawn_row += lines.east.get((x, y), " ")
        yield drawn_row
        if below := lines.below(y, range(width)):
            yield text(f"     {below}")
    if account.walls or account.doors:
        yield text(KEY, "dim")
    for side in dict.fromkeys(one.side for one in account.combatants.values()):
        members = [
            f"{f'[{tokens[name]}] ' if tokens else ''}{name} at {one.start_at[0]},{one.start_at[1]}"
            for name, one in account.combatants.items()
            if one.side == side
        ]
        yield text(f"{side}: {'; '.join(members)}")
    yield text("In a place such as 2,0, the first number runs east and the second south.", "dim")


def show_outcome(outcome: Outcome) -> Iterator[RenderableType]:
    least = min(line.depth for line in outcome.lines)
    for line in outcome.lines:
        yield show_line(line, least)
    if outcome.seed is not None:
        yield text(f"seed {outcome.seed}", "dim")
