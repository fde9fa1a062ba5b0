"""Derives an enemy's fighting profile from its stat block."""

from fracas.common.errors import Findings
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.questfrp.character.build import look_up
from fracas.games.questfrp.character.derived import fit_to_fight, profile
from fracas.games.questfrp.combat.profile import Profile
from fracas.games.questfrp.tables import Enemy


def enemy_profile(block: Enemy, book: Rulebook, findings: Findings) -> Profile:
    """Compute an enemy's profile. It has no budgets, and needs no prerequisites."""
    for name, score in block.statistics.items():
        if score < 1:
            findings.at("statistics", name).error(f"{name} must be at least 1")
    build = look_up(block, book, findings)
    return fit_to_fight(build, profile(build, findings))
