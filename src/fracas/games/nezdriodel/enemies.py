"""Derives an enemy's fighting profile from its stat block."""

from fracas.common.errors import Findings
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.games.nezdriodel.character.build import resolve_build
from fracas.games.nezdriodel.character.derived import profile
from fracas.games.nezdriodel.character.legality import check_hands, check_traits, too_hefty
from fracas.games.nezdriodel.combat.profile import Profile
from fracas.games.nezdriodel.tables import Enemy


def enemy_profile(block: Enemy, book: Rulebook, findings: Findings) -> Profile:
    """Compute an enemy's profile. It has no budgets and needs no training, but only two hands."""
    build = resolve_build(block, book, findings)
    check_hands(build, findings)
    # Only a warning, since a GM's creature may be whatever the GM likes.
    for arm in build.arms:
        if reason := too_hefty(build, arm.name, arm.row):
            arm.findings.warning(reason)
    if build.armor and (reason := too_hefty(build, build.armor.title, build.armor)):
        findings.at("armor").warning(reason)
    facts = profile(build, block)
    check_traits(block.title or "this enemy", facts, findings)
    return facts
