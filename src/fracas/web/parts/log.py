"""The story so far. A line shows only its totals, and opens to its sums and its rules."""

import re
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from fracas.engine.events import HARM
from fracas.printing.narration import working_in_words
from fracas.printing.reference import Entry
from fracas.table.views import LogLine, Working
from fracas.web.live.events import Attributes
from fracas.web.parts.entries import entry_body, entry_source
from fracas.web.parts.widgets import sentence

_NUMBER = re.compile(r"(?<![\w/])([+-]?\d+(?:[,/.]\d+)*)(?![\w/])")
UNEXPLAINED = ("remark", "aside", "heading", "joins")


def briefly(line: LogLine) -> str:
    text = line.text
    for one in filter(None, (line.roll, line.against)):
        terms = [(term.name, term.value) for term in one.modifiers]
        if " = " in (whole := working_in_words(one.dice, one.faces, terms, [one.total])):
            text = text.replace(whole, str(one.total), 1)
    # The damage has been told already, and need not end the line too.
    if line.roll and line.amount == line.roll.total and line.kind == HARM and " takes " in text:
        return re.sub(rf": {line.roll.total}\.( \[typed])?$", r".\1", text)
    return text


def log_lines(
    lines: list[LogLine], opening: Attributes, opened: int, rules: list[Entry]
) -> h.Element:
    return h.ol(opening)[
        [
            h.li(data_key=line.number, class_="opened")[_words(line, True), _explained(line, rules)]
            if line.number == opened
            else _shut(line.number, _words(line, False))
            for line in lines
        ]
    ]


@lru_cache(maxsize=2048)
def _shut(number: int, words: Markup) -> Markup:
    return Markup(h.li(data_key=number)[words])


def _words(line: LogLine, opened: bool) -> Markup:
    names = tuple(filter(None, (line.who, line.whom)))
    looks = f"said depth-{line.depth} {line.tone and f'tone-{line.tone}'}"
    return _drawn(line.number, briefly(line), names, looks, line.kind not in UNEXPLAINED, opened)


@lru_cache(maxsize=2048)
def _drawn(
    number: int, text: str, names: tuple[str, ...], looks: str, opens: bool, opened: bool
) -> Markup:
    """The number in a name is no figure."""
    pieces: list[h.Node] = []
    for at, part in enumerate(re.split(f"({'|'.join(map(re.escape, names)) or '$^'})", text)):
        split = [part] if at % 2 or not opens else _NUMBER.split(part)
        pieces += [h.b[one] if place % 2 else one for place, one in enumerate(split)]
    if all(isinstance(one, str) for one in pieces):
        return Markup(h.p(class_=looks)[text])
    attributes = {"type": "button", "class": looks, "aria-expanded": str(opened).lower()}
    return Markup(h.button(attributes, data_value=number)[pieces])


def _explained(line: LogLine, rules: list[Entry]) -> h.Element:
    sums = [_sum(one) for one in (line.roll, line.against) if one]
    return h.div(".explained")[
        h.div(".sums")[sums[0], sums[1:] and (h.span["against"], sums[1])] if sums else None,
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
    rows = [(sentence(one.name), f"{one.value:+}") for one in working.modifiers]
    if working.dice:
        natural = working.total - sum(one.value for one in working.modifiers)
        rows.insert(
            0, (f"{working.dice} ({', '.join(map(str, working.faces[:20]))})", str(natural))
        )
    return h.table[
        h.tbody[[h.tr[h.th(scope="row")[name], h.td[value]] for name, value in rows]],
        h.tfoot[h.tr[h.th(scope="row")["Total"], h.td[working.total]]],
    ]
