"""Builds an encounter's stat cards: one for each kind of combatant on each side."""

import re
from dataclasses import dataclass, replace
from typing import Any

from fracas.common.english import listing
from fracas.common.errors import Findings
from fracas.common.names import split_brackets
from fracas.files.encounters import Encounter
from fracas.gamekit.character.sheet import Cell, Section, Track

MOST_NAMES = 4  # in a card's title


@dataclass(frozen=True)
class CardEntry:
    """One combatant's line on a card that several may share."""

    name: str
    conditions: list[str]
    tracks: list[Track]


@dataclass(frozen=True)
class StatCard:
    """A stat card, ready to render."""

    title: Cell  # marked as a stand-in if the whole stat block is ours
    side: str
    summary: str
    sections: list[Section]
    members: list[CardEntry]


def stat_cards(encounter: Encounter) -> list[StatCard]:
    """Make a card for each group of combatants with the same side and profile."""
    groups: list[list[Any]] = []
    everyone: list[Any] = encounter.start.combatants
    for me in everyone:
        matching = (one for one in groups if (one[0].side, one[0].profile) == (me.side, me.profile))
        if group := next(matching, None):
            group.append(me)
        else:
            groups.append([me])
    enemies = [
        member.get("enemy")
        for side in encounter.written["sides"].values()
        for member in side
        for _ in range(member.get("count", 1))
    ]
    return [_card(encounter, alike, enemies[alike[0].id]) for alike in groups]


def _card(encounter: Encounter, alike: list[Any], enemy: object | None) -> StatCard:
    game, book, fight = encounter.game, encounter.book, encounter.start
    card = game.card(alike, book, enemy)
    character = encounter.characters.get(alike[0].id)
    sheet = game.sheet(character, book, Findings()) if isinstance(character, dict) else None
    members = [
        CardEntry(
            me.name, game.referee.status(fight, me).conditions + ["Hidden"] * me.hidden, tracks
        )
        for me, tracks in zip(alike, card.health, strict=True)
    ]
    return StatCard(
        Cell(_title([me.name for me in alike]), card.invented),
        fight.sides[alike[0].side],
        sheet.summary if sheet else card.summary,
        [_with_stand_in_marks(one, sheet.stand_ins if sheet else []) for one in card.sections],
        members,
    )


def _title(names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    kinds = list(dict.fromkeys(re.sub(r" \d+$", "", name) for name in names))
    if len(kinds) == 1:
        return f"{kinds[0]} \u00d7{len(names)}"
    return listing(kinds if len(kinds) <= MOST_NAMES else [*kinds[: MOST_NAMES - 1], "others"])


def _with_stand_in_marks(section: Section, stand_ins: list[str]) -> Section:
    """Mark the same stand-ins on a hero's card as on its sheet."""

    def mark(cell: Cell, name: str) -> Cell:
        is_stand_in = name in stand_ins or split_brackets(name)[0] in stand_ins
        return replace(cell, stand_in=True) if is_stand_in else cell

    if section.form == "figures":
        return replace(section, rows=[list(map(mark, section.rows[0], section.columns))])
    if section.form == "table":
        return replace(section, rows=[[mark(one, one.text), *rest] for one, *rest in section.rows])
    return section
