"""Collects the effects and specials that a hero or an enemy has, from all that gives them."""

from fracas.engine.effects.definitions import FIRE, Effect, Traits
from fracas.gamekit.effects.traits import TraitReader
from fracas.games.nezdriodel.character.build import Arm, Build
from fracas.games.nezdriodel.combat.profile import SHIELD_SLOT
from fracas.games.nezdriodel.effect_terms import TERMS
from fracas.games.nezdriodel.tables import SECRETS, Edge, Enemy, Gear, WeaponRow

FIREPROOF = Effect("immunity to fire", immune=[FIRE])
POTION_COST = "Half"


def traits_of(build: Build, arms: list[Arm], block: Enemy | None) -> list[Traits]:
    """List a build's traits, apart from the Secrets that it uses as actions."""
    reader = TraitReader(TERMS, build.book, list(build.own_traits))
    if build.species.fireproof or (block and block.fireproof):
        reader.traits.append(Traits(build.species.title, [FIREPROOF], [], []))
    for row in (build.species, build.armor, build.mount):
        if row:
            reader.add(row.title, row)
    for name, edge in build.edges.items():
        reader.add(name, edge)
    for name in build.secrets:
        if (secret := build.book[SECRETS][name]).action == "Always":
            reader.add(name, Edge.model_construct(effects=secret.effect))
    if build.shield:
        reader.add(build.shield_name, build.shield, slot=SHIELD_SLOT)
    for slot, arm in enumerate(arms):
        reader.add_weapon(arm.name, _with_own_cells(arm), slot, arm.findings if arm.own else None)
    for name, (ware, count) in build.gear.items():
        if isinstance(ware, Gear):
            reader.add_item(name, ware, count, POTION_COST)
    return reader.traits


def _with_own_cells(arm: Arm) -> WeaponRow:
    """Return a weapon's row, with whatever an enemy's stat block adds to it."""
    if arm.own is None:
        return arm.row
    cells = ("effects", "specials", "on_hit")
    added = {cell: [*getattr(arm.own, cell), *getattr(arm.row, cell)] for cell in cells}
    return arm.row.model_copy(update=added)
