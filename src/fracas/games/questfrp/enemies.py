"""Derives an enemy's fighting profile from its stat block."""

from fracas.common.errors import Findings
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.character.build import resolve_build
from fracas.games.questfrp.character.derived import profile, with_pickup_weapons
from fracas.games.questfrp.combat.profile import Profile
from fracas.games.questfrp.tables import Enemy


def enemy_profile(block: Enemy, book: Rulebook, findings: Findings) -> Profile:
    """Compute an enemy's profile. It has no budgets, and needs no prerequisites."""
    for name, score in block.statistics.items():
        if score < 1:
            findings.at("statistics", name).error(f"{name} must be at least 1")
    build = resolve_build(block, book, findings)
    return with_pickup_weapons(build, profile(build, findings))
