"""Lines of the log. A line shows only its totals, and opens to its sums and its rules."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, islice

import htpy as h
from markupsafe import Markup

from fracas.campaign.views.models import LogLine, Working
from fracas.engine.events import HARM
from fracas.render.narration import SHARED_PHRASES, working_in_words
from fracas.render.reference import Entry
from fracas.web.components.rule_entry import entry_body, entry_source
from fracas.web.components.widgets import sentence
from fracas.web.live.regions import region

_NUMBER = re.compile(r"(?<![\w/])([+-]?\d+(?:[,/.]\d+)*)(?![\w/])")
UNEXPLAINED = ("remark", "aside", "heading", "joins")
FOLDED = [kind for kind, it in SHARED_PHRASES.items() if isinstance(it, dict) and "several" in it]
Run = tuple[LogLine, ...]  # lines that are shown as one


def in_words(working: Working) -> str:
    """Return a sum as a line's text has it."""
    terms = [(term.name, term.value) for term in working.modifiers]
    return working_in_words(working.dice, working.faces, terms, [working.total])


def _tells_total(line: LogLine, roll: Working) -> bool:
    """Say whether a line gives a roll's total outside its sum. Digits in names don't count."""
    rest = line.text.replace(in_words(roll), "")
    for name in filter(None, (line.who, line.whom)):
        rest = rest.replace(name, "")
    is_amount = line.kind == HARM or line.amount == roll.total
    return is_amount and str(roll.total) in _NUMBER.findall(rest)


def briefly(line: LogLine) -> str:
    """Return a line's text with each sum cut down to its total."""
    text = line.text
    # An amount that has been told already need not end the line too.
    told = line.kind == HARM and line.amount is not None
    if line.roll and (told or _tells_total(line, line.roll)):
        text = re.sub(rf": {re.escape(in_words(line.roll))}\.( \[typed])?$", r".\1", text)
    for one in filter(None, (line.roll, line.against)):
        if " = " in (whole := in_words(one)):
            text = text.replace(whole, str(one.total), 1)
    return text


def without_typed_mark(line: LogLine) -> LogLine:
    """Return a line whose text does not say that its dice were real."""
    if not line.typed:
        return line
    return line.model_copy(update={"text": re.sub(r" \[typed](?=( \[secret])?$)", "", line.text)})


def runs(lines: list[LogLine], last: int | None = None) -> list[Run]:
    """Group neighbouring lines that are alike, so that many misses don't fill the screen."""

    def likeness(line: LogLine) -> object:
        folds = line.kind in FOLDED and line.whom and not (line.typed or line.override)
        return (line.kind, line.who, line.whom, line.thing) if folds else line.number

    latest_first = islice(groupby(reversed(lines), likeness), last)
    return [tuple(run)[::-1] for _, run in latest_first][::-1]


def run_in_words(run: Run) -> str:
    """Return the text of a run: its one line, or its action and how many times."""
    first, *more = run
    if not more:
        return briefly(first)
    action = first.text.partition(f": {in_words(first.roll)}")[0] if first.roll else first.text
    return f"{action.removesuffix('.')} {len(run)} times."


def _with_times(shown: list[Run], tick: str) -> Iterator[tuple[Run, int]]:
    """Yield each run with its time if that needs a heading, and otherwise with 0."""
    time = 0
    for run in shown:
        moves_on = bool(tick) and run[0].depth > 1 and run[0].time != time
        time = run[0].time if moves_on else time
        yield run, time if moves_on else 0


def plain_lines(shown: list[Run], tick: str) -> h.Node:
    """Render runs as lines that cannot be opened. `tick` is as for `log_lines`."""
    return [
        (
            bool(time) and h.p(".said.tone-name")[f"{sentence(tick)} {time}"],
            h.p(class_=_classes(run[0]), title=run[0].text)[run_in_words(run)],
        )
        for run, time in _with_times(shown, tick)
    ]


def log_lines(shown: list[Run], opened: int, rules: list[Entry], tick: str) -> h.Node:
    """Render runs as list items. The one numbered `opened` shows its sums and `rules`.

    In a game with no turns, `tick` is the unit of its clock, and each new time gets a heading.
    """
    items: list[h.Node] = []
    for run, time in _with_times(shown, tick):
        line = run[0]
        if time:
            items.append(_time_item(tick, time, line.number))
        items.append(
            h.li(data_key=opened, class_="opened")[_line_text(run, True), _explanation(run, rules)]
            if line.number == opened
            else _closed_item(run)
        )
    return items


@lru_cache(maxsize=512)
def _time_item(tick: str, time: int, number: int) -> Markup:
    return Markup(h.li(".said.tone-name", data_key=f"time {number}")[f"{sentence(tick)} {time}"])


@lru_cache(maxsize=2048)
def _closed_item(run: Run) -> Markup:
    return region(h.li(data_key=run[0].number)[_line_text(run, False)])


def _classes(line: LogLine) -> str:
    """Return a line's CSS classes."""
    return f"said depth-{line.depth} {line.tone and f'tone-{line.tone}'}"


def _line_text(run: Run, opened: bool) -> h.Element:
    """Render a run's text, as a button if it has figures. Digits in names are not figures."""
    line, text = run[0], run_in_words(run)
    names, opens = filter(None, (line.who, line.whom)), line.kind not in UNEXPLAINED
    pieces: list[h.Node] = []
    for at, part in enumerate(re.split(f"({'|'.join(map(re.escape, names)) or '$^'})", text)):
        split = [part] if at % 2 or not opens else _NUMBER.split(part)
        pieces += [h.b[one] if place % 2 else one for place, one in enumerate(split)]
    if all(isinstance(one, str) for one in pieces):
        return h.p(class_=_classes(line))[text]
    attributes = {"type": "button", "class": _classes(line), "aria-expanded": str(opened).lower()}
    # The log grows upwards, so what a line opens to would push it out of sight.
    return h.button(attributes, data_value=line.number, data_reveal=opened and line.number)[pieces]


def _explanation(run: Run, rules: list[Entry]) -> h.Element:
    """Render what an opened line shows: its sums, and the rules behind it."""
    line, *more = run
    sums = [_sum(one) for one in (line.roll, line.against) if one and not more]
    return h.div(".explained")[
        h.div(".sums")[sums[0], sums[1:] and (h.span["against"], sums[1])] if sums else None,
        [h.p[one.text] for one in run if more and one.roll],
        [
            h.details(open=at == 0)[
                h.summary[one.name, h.small[entry_source(one)]], entry_body(one)
            ]
            for at, one in enumerate(rules)
        ],
        not rules
        and h.p(".hint")["The GM's own word." if line.override else "No rule lies behind this."],
    ]


def _sum(working: Working) -> h.Element:
    """Render a total as a table of its terms."""
    rows = [(sentence(one.name), f"{one.value:+}") for one in working.modifiers]
    if working.dice:
        natural = working.total - sum(one.value for one in working.modifiers)
        faces = f" ({', '.join(map(str, working.faces[:20]))})" if working.faces else ""
        rows.insert(0, (working.dice + faces, str(natural)))
    return h.table[
        h.tbody[[h.tr[h.th(scope="row")[name], h.td[value]] for name, value in rows]],
        h.tfoot[h.tr[h.th(scope="row")["Total"], h.td[working.total]]],
    ]
