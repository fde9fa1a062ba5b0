"""Collects the effects and specials of a hero or an enemy, from all that can carry them."""

from collections import Counter

from fracas.common.errors import Findings
from fracas.common.names import close_matches
from fracas.engine.effects.definitions import Traits
from fracas.gamekit.effects.traits import OWN, TraitReader, check_limits
from fracas.games.questfrp.character.build import Build
from fracas.games.questfrp.character.file_model import Character
from fracas.games.questfrp.character.ratings import all_arms
from fracas.games.questfrp.combat.profile import SHIELD_SLOT
from fracas.games.questfrp.effect_terms import TERMS
from fracas.games.questfrp.tables import GEAR, RACES, Enemy


def items(build: Build, findings: Findings) -> dict[str, int]:
    """Count the things in the pack that the `gear` table has. A hero may carry others too."""
    table, counts = build.book[GEAR], Counter[str]()
    for name, count in build.choices.gear.items():
        enemy = isinstance(build.choices, Enemy)
        if row := table.look_up(name, findings.at("gear", name)) if enemy else table.find(name):
            counts[row.title] += count
    return dict(+counts)


def traits(build: Build, pack: dict[str, int], findings: Findings) -> list[Traits]:
    """List a fighter's traits. A weapon's slot is its bit."""
    choices, reader = build.choices, TraitReader(TERMS, build.book)
    reader.add(OWN, choices, findings)
    if isinstance(choices, Character):
        _add_race(reader, choices.race, findings.at("race"))
    for row in [*(one.skill for one in build.learnt), *(piece.row for piece in build.armor)]:
        reader.add(row.title, row)
    if build.shield:
        reader.add(build.shield.title, build.shield, slot=SHIELD_SLOT)
    places = {id(choice): at for at, choice in enumerate(choices.weapons)}
    for number, arm in enumerate(all_arms(build)):
        reader.add_weapon(arm.name, arm.row, 1 << number)
        if arm.given:
            here = findings.at("weapons", places[id(arm.given)])
            reader.add_weapon(arm.name, arm.given, 1 << number, here)
    for name, count in pack.items():
        reader.add_item(name, build.book[GEAR][name], count)
    check_limits(
        choices.title if isinstance(choices, Enemy) else choices.name, reader.traits, findings
    )
    return reader.traits


def _add_race(reader: TraitReader, typed: str, findings: Findings) -> None:
    """Add what a race gives. One that the table lacks is only a label."""
    table = reader.book[RACES]
    if row := table.find(typed):
        reader.add(row.title, row)
    elif like := close_matches(typed, [one.title for one in table if one.effects or one.specials]):
        findings.warning(f"the race {typed} is only a label, and has nothing of the {like[0]}'s")
