"""Checks that the tables are still consistent after house rules have changed them."""

from fracas.common.english import listing, quote
from fracas.common.errors import Findings
from fracas.common.models import choose
from fracas.common.names import fold, name_hint, split_brackets, unknown_name_message
from fracas.gamekit.effects.traits import TraitReader
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.martin.character.build import PARRY, UNARMED
from fracas.games.martin.effect_terms import TERMS
from fracas.games.martin.enemies import enemy_profile
from fracas.games.martin.tables import (
    ABILITIES,
    ENEMIES,
    EXPERTISE,
    SKILLS,
    SPECIES,
    TALENTS,
    TIERS,
    WEAPONS,
    Talent,
    item_name,
)


def check_book(book: Rulebook, printed: Rulebook, findings: Findings) -> None:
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
    for talent in book[TALENTS]:
        _check_talent(book, printed, talent, findings.at(TALENTS.name, talent.title))
    _check_weapons(book, findings.at(WEAPONS.name))
    for enemy in book[ENEMIES]:
        enemy_profile(enemy, book, findings.at(ENEMIES.name, enemy.title))


def _check_talent(book: Rulebook, printed: Rulebook, talent: Talent, findings: Findings) -> None:
    """Report figures that no rule would read, and a name that could not be bought."""
    name, original = talent.title, printed[TALENTS].find(talent.title)
    for tier, carrier in enumerate(talent.tiers(), 1):
        TraitReader(TERMS, book).add(name, carrier, findings.at(f"tier_{tier}"))
    if original is not None:
        for figure in talent.figures():
            if figure not in original.figures():
                known = [*original.figures(), *Talent.own_keys]
                findings.at(figure).unreadable(unknown_name_message("key", figure, known))
        return
    hint, gives = name_hint(name, printed[TALENTS].rows), talent.gives(TIERS)
    hint = hint if hint.endswith("?") else ""
    if figures := talent.figures():
        findings.unreadable(
            f"the new talent {quote(name)} cannot have {listing(map(quote, figures), 'or')}: "
            f"only the book's talents have figures, and a new one has effects and specials{hint}"
        )
    elif not (gives.effects or gives.specials or talent.summary):
        findings.error(f"the new talent {quote(name)} needs effects, specials or a summary{hint}")
    if split_brackets(name)[1]:
        findings.error("a talent's name cannot have brackets, which are for a hero's choices")
    for kind in (ABILITIES, SKILLS, EXPERTISE):
        if book.tables[kind.name].find(name):
            findings.error(f"{name} is already in the table of {kind.name}")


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
