"""Checks that the tables are still consistent after house rules have changed them."""

from collections.abc import Iterable
from typing import Any

from fracas.common.errors import Findings
from fracas.common.models import choose
from fracas.common.names import unknown_name_message
from fracas.gamekit.effects.tables import EFFECTS
from fracas.gamekit.rulebook.tables import Rulebook, TableKind
from fracas.games.nezdriodel.effect_terms import TERMS
from fracas.games.nezdriodel.enemies import enemy_profile
from fracas.games.nezdriodel.tables import (
    EDGES,
    ENEMIES,
    FOODS,
    MOUNTS,
    SECRETS,
    SKILLS,
    SPECIES,
    STATS,
    WEAPONS,
)

# Each cell that names rows of other tables: its table, the cell, and the tables to look in.
REFERENCES: list[tuple[TableKind[Any], str, list[TableKind[Any]]]] = [
    (SKILLS, "stat", [STATS]),
    (SPECIES, "least", [STATS]),
    (SPECIES, "craft_needs", [STATS, SKILLS]),
    (EDGES, "needs", [STATS, SKILLS]),
    (EDGES, "skills", [SKILLS]),
    (SECRETS, "stat", [STATS]),
    (SECRETS, "skill", [SKILLS]),
    (SECRETS, "species", [SPECIES]),
    (MOUNTS, "species", [SPECIES]),
    (MOUNTS, "needs_edge", [EDGES]),
    (FOODS, "needs_edge", [EDGES]),
    (FOODS, "advantage", [STATS, SKILLS]),
]


def check_book(book: Rulebook, findings: Findings) -> None:
    """Report rows that refer to unknown names, or that the rules could not use."""
    for kind, cell, targets in REFERENCES:
        for row in book[kind]:
            value = getattr(row, cell)
            names: Iterable[str] = [value] if isinstance(value, str) else value or []
            for name in names:
                if not any(book[target].find(name) for target in targets):
                    known = [title for target in targets for title in book[target].rows]
                    noun = " or ".join(target.noun for target in targets)
                    findings.at(kind.name, row.title, cell).error(
                        unknown_name_message(noun, name, known)
                    )
    for secret in book[SECRETS]:
        here = findings.at(SECRETS.name, secret.title)
        for at, name in enumerate(secret.effect):
            book[EFFECTS].look_up(name, here.at("effect", at))
        if secret.save:
            choose("test", secret.save.test, TERMS.tests(book), here.at("save", "test"))
    for skill in book[SKILLS]:
        if book[STATS].find(skill.title):
            findings.at(SKILLS.name, skill.title).error(f"{skill.title} is already a Stat")
    if {"Reload", "Volatile", "Two Handed"} & set(book[WEAPONS]["Unarmed"].qualities):
        findings.at(WEAPONS.name, "Unarmed").error(
            "Unarmed cannot need reloading, repair or both hands"
        )
    # Enemies' profiles can be built only if every name in the tables resolves.
    if not findings.errors():
        for enemy in book[ENEMIES]:
            enemy_profile(enemy, book, findings.at(ENEMIES.name, enemy.title))
