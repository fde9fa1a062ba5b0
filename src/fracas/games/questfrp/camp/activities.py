"""Everything that a party can do between fights."""

from typing import Annotated

from fracas.games.questfrp.camp import scene as camp
from fracas.games.questfrp.character.build import look_up, read_skill
from fracas.games.questfrp.combat.state import Battle
from fracas.games.questfrp.downtime import convalesce
from fracas.kit.camp.activities import SHARED_ACTIVITIES
from fracas.kit.camp.packs import OUTFITTING
from fracas.kit.camp.scene import Activity
from fracas.kit.camp.spans import Timed, hours_in_words
from fracas.kit.camp.state import DAY, DAY_HOURS
from fracas.kit.problems import Findings, IllegalError
from fracas.kit.schema import Name, Number, between


class Rest(Timed):
    """The whole party. Wounds mend only with whole days."""

    verb, usual = "rest", DAY

    def apply(self, scene: "Scene") -> None:
        minutes = self.span()
        fight: Battle = scene.party()
        scene.tell("time passes", None, hours_in_words(minutes))
        if minutes < DAY:
            scene.tell("too short", None, "", DAY_HOURS)
        for hero, me in zip(scene.camp.heroes, fight.fighters, strict=True):
            if hero.wounds and not hero.dead and minutes >= DAY:
                convalesce(fight, scene.book, me, minutes // DAY)
                scene.carry_out(hero, me)
        scene.pass_time(minutes)


class Improve(Activity):
    """Spends XP on the next rank of a skill, such as `Handheld Weapon CR (Longsword)`."""

    verb, for_players = "improve", True
    who: Name
    name: Name
    ranks: Annotated[Number, between(1, 100)] = 1

    def apply(self, scene: "Scene") -> None:
        hero, findings = scene.able(self.who), Findings()
        wanted = read_skill(self.name, 1, scene.book, findings)
        findings.raise_errors()
        assert wanted is not None
        learnt = look_up(hero.character, scene.book, findings).learnt
        key = next((one.key for one in learnt if one.name == wanted.name), wanted.name)
        before, skills = scene.unspent(hero), hero.character.skills
        rank = skills.get(key, 0) + self.ranks
        cost = before - scene.unspent(hero, skills=skills | {key: rank})
        if cost > before:
            raise IllegalError(
                f"{wanted.name} {rank} costs {cost:,} XP, and {hero.name} has {before:,}"
            )
        scene.alter(hero, skills=skills | {key: rank})
        scene.tell("gains", hero, f"{wanted.name} {rank}, for {cost:,} XP")


class Scene(camp.Scene):
    activities = [*SHARED_ACTIVITIES, *OUTFITTING, Rest, Improve]
