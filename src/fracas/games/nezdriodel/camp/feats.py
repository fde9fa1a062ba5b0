"""Skill rolls, with their retries, and swinging on a whip."""

from typing import Any

from fracas.games.nezdriodel.camp.scene import Scene
from fracas.games.nezdriodel.combat.swinging import latch
from fracas.games.nezdriodel.commands.actions import tangling_weapon
from fracas.games.nezdriodel.tables import BASICS
from fracas.kit.camp.activities import AnyScene, SkillTest
from fracas.kit.camp.scene import Activity
from fracas.kit.problems import IllegalError
from fracas.kit.rows import target_number
from fracas.kit.schema import Count, Name


class SkillRoll(SkillTest):
    """A Skill roll. `failures` is how many tries at this very task have gone before."""

    failures: Count = 0

    def apply(self, scene: AnyScene) -> dict[str, Any]:
        if not self.failures:
            return super().apply(scene)
        rules = scene.book[BASICS]["Rolls"]
        target = target_number(scene.book, self.difficulty) + self.failures * rules["retry_step"]
        if target > rules["hardest_retry"]:
            raise IllegalError(f"another try would be harder than {rules['hardest_retry']}")
        return SkillTest.apply(self.model_copy(update={"difficulty": str(target)}), scene)


class Swing(Activity):
    """Across a gap, on a weapon with Tangle."""

    verb, for_players = "swing", True
    who: Name

    def apply(self, scene: Scene) -> dict[str, Any]:
        fight, me = scene.fighter(scene.able(self.who))
        return {"success": latch(fight, me, tangling_weapon(me))}
