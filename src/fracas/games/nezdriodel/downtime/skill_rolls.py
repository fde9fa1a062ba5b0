"""Skill rolls, with their retries, and swinging on a whip."""

from typing import Any

from fracas.common.errors import IllegalError
from fracas.common.models import Count
from fracas.gamekit.commands.fields import HeroRef, Subject
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.downtime.commands import AnyDowntime, SkillTest
from fracas.gamekit.rulebook.shared_rows import target_number
from fracas.games.nezdriodel.combat.swinging import latch
from fracas.games.nezdriodel.commands.actions import tangling_weapon
from fracas.games.nezdriodel.downtime.party import DowntimeRules
from fracas.games.nezdriodel.tables import BASICS


class SkillRoll(SkillTest):
    """Makes a Skill roll. `failures` is how many tries at this same task have gone before."""

    failures: Count = 0

    def apply(self, downtime: AnyDowntime) -> dict[str, Any]:
        if not self.failures:
            return super().apply(downtime)
        rules = downtime.book[BASICS]["Rolls"]
        target = target_number(downtime.book, self.difficulty) + self.failures * rules["retry_step"]
        if target > rules["hardest_retry"]:
            raise IllegalError(f"another try would be harder than {rules['hardest_retry']}")
        return SkillTest.apply(self.model_copy(update={"difficulty": str(target)}), downtime)


class Swing(DowntimeCommand):
    """Swings across a gap, on a weapon with Tangle."""

    verb, for_players = "swing", True
    who: Subject[HeroRef]

    def apply(self, downtime: DowntimeRules) -> dict[str, Any]:
        fight, me = downtime.fighter(downtime.able(self.who))
        return {"success": latch(fight, me, tangling_weapon(me))}
