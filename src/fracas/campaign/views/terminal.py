"""Renders a campaign's view as lines and tables of text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from rich.console import RenderableType
from rich.text import Text

from fracas.campaign.state import IN_SIGHT
from fracas.campaign.views.dice_wording import dice_to_pick_up, roll_in_words
from fracas.campaign.views.effects import label_of, origin_of
from fracas.campaign.views.models import (
    Advice,
    Caught,
    CombatantView,
    CommandView,
    FightView,
    LogLine,
    OfferView,
    Prompt,
    View,
)
from fracas.common.english import listing, plural, several
from fracas.engine.events import Event
from fracas.gamekit.downtime.state import DAY, HOUR
from fracas.gamekit.registry import find_game
from fracas.render.chances import rough_percent
from fracas.render.narration import Line, place_in_words
from fracas.render.terminal.fights import show_lines
from fracas.render.terminal.map_lines import KEY, line_marks
from fracas.render.terminal.timeline import show_timeline
from fracas.render.terminal.widgets import table, text
from fracas.render.text import percent
from fracas.render.timeline import lanes

TOKENS = "ABCDEFGHJKLMNPQRSTUVWXYZ123456789abcdefghijkmnpqrstuvwxyz"
SIDE_COLOURS = ["green", "red", "blue", "yellow", "magenta"]
# The most of a map that is drawn, around whoever is up.
WIDEST, TALLEST = 45, 25
TIMELINE_BACK, TIMELINE_AHEAD = 49, 30
MOST_CAUGHT = 8  # that are named beside an offer
Parts = Iterator[RenderableType]


def show_log(lines: Iterable[LogLine], view: View) -> Parts:
    timed = view.fight is not None and bool(view.fight.ticks)
    yield from show_lines(
        (Line(it.text, it.depth, it.tone, {"time": it.time}) for it in lines), timed
    )


def _readings(game: str | None, gauges: dict[str, str]) -> list[str]:
    """Word each gauge, with its unit. The turns left of a condition are shown with that instead."""
    assert game is not None
    shown = {name: it for name, it in gauges.items() if not name.endswith(" turns")}
    worded = zip(shown, find_game(game).guide.worded(shown).items(), strict=True)
    return [
        f"{label[0].lower() + label[1:] if name[0].islower() else label}: {reading}"
        for name, (label, reading) in worded
    ]


def _marks(one: CombatantView) -> list[str]:
    effects = map(label_of, one.effects)
    flags = {
        one.state: one.state in ("down", "dead"),
        "hidden": one.hidden,
        "out of sight": one.unseen,
        "autopilot": one.autopilot,
        "real dice": one.dice == "real",
    }
    conditions = [
        f"{name} ({plural(int(left), 'turn')})"
        if (left := one.gauges.get(f"{name} turns"))
        else name
        for name in one.conditions
    ]
    return [*conditions, *effects, *(name for name, holds in flags.items() if holds)]


def show_table(view: View, recent: Sequence[LogLine]) -> Parts:
    """Render the fight if there is one, and otherwise the party."""
    if (fight := view.fight) is None or view.game is None:
        yield from show_party(view)
        return
    time = f", {find_game(view.game).tick} {fight.time}" * bool(fight.ticks)
    clock = "exploring" if fight.exploring else f"round {max(1, fight.round)}{time}"
    yield text(f"\n{fight.name}: {clock}", "bold cyan")
    sides = sorted({one.side for one in fight.combatants})
    names = sorted(one.name for one in fight.combatants)
    free = [] if fight.ticks else [token for token in TOKENS if token not in fight.legend]
    tokens = {
        one.name: Text(
            free[at] if (at := names.index(one.name)) < len(free) else "@" * bool(free),
            "dim"
            if one.state in ("down", "dead")
            else f"bold {SIDE_COLOURS[sides.index(one.side) % len(SIDE_COLOURS)]}",
        )
        for one in fight.combatants
    }
    yield from _timeline(view.game, fight, recent) if fight.ticks else _map(fight, tokens)
    rows: list[list[str | Text]] = [
        [
            ">" * (one.name == fight.up),
            tokens[one.name],
            text(one.name, "bold" * (one.name == fight.up)),
            one.side,
            "" if one.initiative is None else str(one.initiative),
            one.state if one.health is None else f"{one.health}/{one.most_health}",
            "{},{}".format(*one.at),
            "; ".join(_marks(one) + (_readings(view.game, one.gauges) if fight.ticks else [])),
        ]
        for one in fight.combatants
    ]
    order = "" if fight.ticks else "Initiative"
    game = find_game(view.game) if view.game else None
    axes = "Column,row" if game is None or game.scale == 1 else f"East,south ({game.unit})"
    columns = ["", "", "Combatant", "Side", order, "Health", axes, ""]
    yield table(columns, rows, words=(0, 1, 2, 3, 7))
    yield from (text(f"At {place_in_words(game, *it.at)}: {it.text}", "dim") for it in fight.notes)


def _map(fight: FightView, tokens: dict[str, Text]) -> Parts:
    """Render the map round whoever is up; with no map, the ground that the combatants cover."""
    # Those who are up are drawn over the fallen.
    ordered = sorted(fight.combatants, key=lambda one: one.state not in ("down", "dead"))
    squares = {(int(one.at[0]), int(one.at[1])): tokens[one.name] for one in ordered}
    if not squares:
        return
    followed = max(
        reversed(ordered), key=lambda one: (one.name == fight.up, bool(fight.fog and one.hero))
    )
    middle = followed.at
    doors = [([*one.start, *one.end], one.state) for one in fight.doors if not one.fills]
    lines = line_marks(len(fight.map[0]) if fight.map else 0, len(fight.map), fight.walls, doors)

    def ground(x: int, y: int) -> Text:
        mark = lines.on.get((x, y), fight.map[y][x] if fight.map else ".")
        return text(mark, "" if fight.fog and fight.fog.rows[y][x] == IN_SIGHT else "dim")

    def span(axis: int, size: int, most: int) -> range:
        places = [square[axis] for square in squares]
        low, high = (0, size) if fight.map else (min(places) - 1, max(places) + 2)
        start = max(low, min(int(middle[axis]) - most // 2, high - most))
        return range(start, min(high, start + most))

    across = span(0, len(fight.map[0]) if fight.map else 0, WIDEST)
    yield text(" " * 6 + "".join(f"{abs(x) % 10} " for x in across) + f" x from {across[0]}", "dim")
    for y in span(1, len(fight.map), TALLEST):
        row = Text.assemble((f"{y:>5} ", "dim"))
        for x in across:
            row += squares.get((x, y), ground(x, y)) + lines.east.get((x, y), " ")
        row.rstrip()
        yield row
        if below := lines.below(y, across):
            yield text(" " * 6 + below)
    if fight.walls or doors:
        yield text(" " * 6 + KEY, "dim")
    used = [
        (mark, name)
        for mark, name in fight.legend.items()
        if mark not in ". " and any(mark in row for row in fight.map)
    ]
    if used:
        yield text(" " * 6 + "   ".join(f"{mark} {name}" for mark, name in used), "dim")


def _timeline(game: str, fight: FightView, recent: Sequence[LogLine]) -> Parts:
    ids = {one.name: id for id, one in enumerate(fight.combatants)}
    start = max((at for at, one in enumerate(recent) if one.text == fight.name), default=0)
    events = [
        Event(one.kind, one.time, ids[one.who], -1, "", one.amount or 0, None, None, 0, 0, 0)
        for one in recent[start:]
        if one.who is not None and one.who in ids
    ]
    marks = dict(zip(ids, lanes(events, len(ids), find_game(game)), strict=True))
    yield from show_timeline(marks, max(0, fight.time - TIMELINE_BACK), fight.time + TIMELINE_AHEAD)


def show_party(view: View) -> Parts:
    day, minutes = divmod(view.clock, DAY)
    when = f"day {day + 1:,}, {minutes // HOUR}:{minutes % HOUR:02}"
    yield text(f"\n{view.name}: {when}" + ", as the fight began" * bool(view.fight), "bold cyan")
    rows = [
        [
            one.name,
            f"{one.health}/{one.most_health}",
            "; ".join(
                [
                    *["dead"] * one.dead,
                    *one.conditions,
                    *map(label_of, one.effects),
                    *_readings(view.game, one.gauges),
                ]
            ),
            ", ".join(several(count, name) for name, count in one.pack.items()),
        ]
        for one in view.heroes
    ]
    if rows:
        yield table(["Hero", "Health", "", "Pack"], rows, words=(0, 2, 3))
    for one in view.heroes:
        yield from (text(f"{one.name}: {problem}", "yellow") for problem in one.problems)
    lists = {
        "Loot": [several(count, name) for name, count in view.spoils.items()],
        "Encounters": view.encounters,
        "Enemies": view.enemies,
        "Fights": [
            f"{one.number}. {one.name} ({one.winner or 'no winner'})" for one in view.fights
        ],
    }
    yield from (text(f"{name}: {', '.join(kept)}") for name, kept in lists.items() if kept)
    if view.house_rules:
        yield text("House rules are in force.")


def _while_exploring(fight: FightView) -> Text:
    if (met := fight.sighting) and met.waiting:
        return text(
            f"{listing(met.party)} and {listing(met.foes)} meet. Say begin, let pass, "
            f"surprise WHO, or sneak SIDE to roll {met.stealth} against {met.notice}.",
            "bold",
        )
    return text("Exploring. Try: move WHO X,Y; open door; test WHO SKILL; actions.", "bold")


def _choice(prompt: Prompt) -> Text:
    """Write a choice with its cause, and a line for each option."""
    lines = []
    for one in prompt.choices:
        chance = one.chance and f"{percent(Fraction(one.chance), 0)} {one.chance_of}."
        label = f"{one.label}." * (one.label.lower() != one.name)
        parts = [label, chance, one.does, one.cost and f"Cost: {one.cost}."]
        lines.append(f"  {one.name}: {' '.join(filter(None, parts))}".removesuffix(": "))
    advice = f"for the advised one ({prompt.advice})" if prompt.advice else "to let the tactic pick"
    lines.append(f"Type an answer, or auto {advice}. Add always to stop being asked.")
    asking = text(
        " ".join(filter(None, [prompt.cause, f"{prompt.who}: {prompt.question}"])), "bold"
    )
    return Text("\n").join([asking, *map(text, lines)])


def what_next(view: View) -> Text:
    """Say who or what the game is waiting for, after any rolls that the GM has asked for."""
    asked = [
        text(f"{roll.hero}, {one.skill}: {roll_in_words(one, roll)} Say reply {roll.hero} [FACES].")
        for one in view.requests
        for roll in one.rolls
        if roll.dice
    ]
    return Text("\n").join([*asked, _what_next_in_play(view)])


def _what_next_in_play(view: View) -> Text:
    fight, prompt = view.fight, view.prompt
    if prompt and not prompt.yours:
        return text(f"Waiting for {prompt.who or 'the GM'}.", "bold")
    if prompt and prompt.dice:
        dice, rule = dice_to_pick_up(prompt.dice)
        wanted = "the dice's total" if prompt.takes_total else plural(prompt.count or 1, "face")
        asking = f"{prompt.who}: roll {dice} for {prompt.purpose}, and type {wanted} (or auto)."
        # Any other cause is a line of the log, which has just been printed.
        return text(f"{prompt.cause if prompt.other else ''} {asking} {rule}".strip(), "bold")
    if prompt:
        return _choice(prompt)
    if fight and fight.exploring and not fight.over:
        return _while_exploring(fight)
    if view.yours is not None and not (fight and fight.up):
        return text("Waiting for the GM." if fight else "No fight is under way.", "dim")
    if fight is None:
        return text("No fight is under way. Try: start ENCOUNTER, rest, party, help.", "dim")
    if fight.over:
        return text("The fight is over. Say finish to update the heroes' sheets.", "bold")
    up = next((one for one in fight.combatants if one.name == fight.up), None)
    if up and view.yours is not None and (up.health is None or up.autopilot):
        return text(f"{up.name} is up", "bold")
    if up is None or up.autopilot:
        return text(f"Say {'begin to start' if fight.held else 'next to play on'}.", "bold")
    left = "; ".join(
        [f"{up.health}/{up.most_health} HP", *_marks(up), *_readings(view.game, up.gauges)]
    )
    return Text.assemble(text(f"{up.name} is up", "bold"), text(f"  {left}"))


def show_effects(view: View) -> Parts:
    """Render everyone's effects and specials, each with what it does."""
    rows = []
    for one in view.fight.combatants if view.fight else view.heroes:
        rows += [[one.name, label_of(it), origin_of(it), it.does] for it in one.effects]
        rows += [[one.name, it.name, it.left or "a special", it.does] for it in one.specials]
    yield (
        table(["Who", "Has", "", ""], rows, words=(0, 1, 2, 3)) if rows else text("There are none.")
    )


def _whom_it_catches(offer: OfferView) -> str:
    def in_words(one: Caught) -> str:
        saves = f" saves {percent(Fraction(one.saves), 0)}" if one.saves else ""
        return one.name + " (a friend)" * (offer.harmful and one.friend) + saves

    named = [in_words(one) for one in offer.catches[:MOST_CAUGHT]]
    named += [f"{more} more"] if (more := len(offer.catches) - MOST_CAUGHT) > 0 else []
    return "" if named in ([], [offer.command.get("target")]) else f"; on {', '.join(named)}"


def show_hint(advice: Advice, basis: str) -> Parts:
    rows: list[list[str | Text]] = [
        [str(number), text(one.label), "" if one.chance is None else rough_percent(one.chance)]
        for number, one in enumerate([advice, *advice.others], 1)
    ]
    yield table(["", f"Best for {advice.who}", "Wins"], rows, words=(1,))
    yield text(f"{basis} Type a number to take one.", "dim")


def show_offers(offers: Sequence[OfferView], left_out: int) -> Parts:
    rows: list[list[str | Text]] = [
        [
            str(number),
            text(one.label + _whom_it_catches(one), "dim" * bool(one.refusal)),
            one.cost,
            "" if one.hit is None else percent(Fraction(one.hit), 0),
            text(one.refusal or "", "dim"),
        ]
        for number, one in enumerate(offers, 1)
    ]
    why = "Why not" * any(one.refusal for one in offers)
    yield table(["", "Action", "Cost", "Hits", why], rows, words=(1, 2, 4))
    specials = {one.label.partition(":")[0]: one.does for one in offers if one.does}
    yield from (text(f"{name}: {does}") for name, does in specials.items())
    more = f" For {left_out} more, and why not: actions all, or actions WORD." * bool(left_out)
    yield text(f"Type a number to take one.{more}", "dim")


def show_commands(commands: Sequence[CommandView]) -> Parts:
    for group in ("actions", "overrides", "between fights", "table"):
        if verbs := [one.verb for one in commands if one.group == group]:
            yield table([group.capitalize()], [[", ".join(verbs)]])
            yield text("")


def show_command(command: CommandView) -> Parts:
    yield text(command.usage, "bold")
    also = f" Also: {', '.join(command.also)}." * bool(command.also)
    summary = re.sub("`(.*?)`", r"“\1”", command.summary)
    yield text(f"{summary}{also}".strip())
