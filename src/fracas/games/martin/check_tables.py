"""Checks that the tables are still consistent after house rules have changed them."""

from fracas.common.errors import Findings
from fracas.common.models import choose
from fracas.common.names import fold
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.build import PARRY, UNARMED
from fracas.games.martin.enemies import enemy_profile
from fracas.games.martin.tables import (
    ABILITIES,
    ENEMIES,
    EXPERTISE,
    SKILLS,
    SPECIES,
    WEAPONS,
    item_name,
)


def check_book(book: Rulebook, findings: Findings) -> None:
    """Report rows that refer to unknown names, or that the rules could not use."""
    for skill in book[SKILLS]:
        here = findings.at(SKILLS.name, skill.title)
        book[ABILITIES].look_up(skill.ability, here.at("ability"))
        if book[ABILITIES].find(skill.title):
            here.error(f"{skill.title} is already the name of an ability")
    for species in book[SPECIES]:
        here = findings.at(SPECIES.name, species.title)
        for name in species.abilities:
            book[ABILITIES].look_up(name, here.at("abilities", name))
        for name in species.skills:
            book[SKILLS].look_up(name, here.at("skills", name))
    _check_weapons(book, findings.at(WEAPONS.name))
    for enemy in book[ENEMIES]:
        enemy_profile(enemy, book, findings.at(ENEMIES.name, enemy.title))


def _check_weapons(book: Rulebook, findings: Findings) -> None:
    groups = [group for group in book[EXPERTISE].rows if group != PARRY]
    uses: set[tuple[str, bool]] = set()
    for row in book[WEAPONS]:
        here = findings.at(row.title)
        if row.group and not (book[EXPERTISE].find(row.group) and fold(row.group) != fold(PARRY)):
            choose("weapon group", row.group, groups, here.at("group"))
        if row.thrown and not row.range:
            here.error(f"the {row.title} is thrown, so it needs a range")
        if row.title == UNARMED and (row.range or row.paws != "1"):
            here.error("Unarmed must stay a one-pawed melee attack")
        name = item_name(row.title)
        if (fold(name), row.range > 0) in uses:
            use = "Ranged" if row.range else "Melee"
            here.error(f'the {name} has that row already; change "{name} ({use})" instead')
        uses.add((fold(name), row.range > 0))
