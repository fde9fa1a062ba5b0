"""Everything that a party can do between fights."""

from typing import Annotated

from fracas.engine.events import OVERRIDE
from fracas.games.martin.camp import scene as camp
from fracas.games.martin.camp.growth import Improve
from fracas.games.martin.camp.state import RUINED, Hero
from fracas.games.martin.combat.state import Battle
from fracas.games.martin.downtime import sleep
from fracas.games.martin.tables import (
    BASICS,
)
from fracas.kit.camp import packs, state
from fracas.kit.camp.activities import SHARED_ACTIVITIES
from fracas.kit.camp.packs import Outfitter
from fracas.kit.camp.scene import Activity
from fracas.kit.camp.state import DAY_HOURS
from fracas.kit.names import plural
from fracas.kit.problems import IllegalError
from fracas.kit.schema import Count, Flag, Name, Number, between

NIGHT = 8  # hours


class Rest(Activity):
    """The whole party sleeps, once in each day. A `healer` tries Heal Wound on each who is hurt."""

    verb = "rest"
    hours: Count | None = None
    days: Annotated[Number, between(0, 1000)] = 0
    healer: Name | None = None

    def apply(self, scene: "Scene") -> None:
        hours = self.days * DAY_HOURS + (
            NIGHT * (not self.days) if self.hours is None else self.hours
        )
        needed = scene.book[BASICS]["Recovery"]["sleep_hours"]
        days, over = divmod(hours, DAY_HOURS)
        nights = [needed] * min(days, 1000) + [over] * (over >= needed or not days)
        fight: Battle = scene.party()
        healer = None
        if self.healer is not None:
            healer = fight.fighters[scene.names().index(scene.able(self.healer).name)]
        scene.tell("time passes", None, plural(hours, "hour"))
        for night in nights:
            for me in fight.fighters:
                if not me.dead and me.health < me.most_health:
                    sleep(fight, scene.book, me, night, healer)
        for hero, me in zip(scene.camp.heroes, fight.fighters, strict=True):
            scene.carry_out(hero, me)
        scene.pass_time(hours * state.HOUR)


class Repair(packs.Repair):
    """Mends a damaged weapon, at what cost the GM likes. A ruined one is past it."""

    forced: Flag = False

    def apply(self, scene: Outfitter[Hero]) -> None:
        hero, name = scene.hero(self.who), scene.item_name(self.item)
        losses = hero.weapon_damage.get(name, [])
        ruined = [lost for lost in losses if lost == RUINED]
        if ruined and ruined == losses:
            reason = f"the {name} is ruined past repair"
            if not self.forced:
                raise IllegalError(f"{reason}; unequip and discard it, or force the repair")
            scene.tell(OVERRIDE, hero, f"allowed, although {reason}")
        super().apply(scene)
        if ruined and not self.forced:
            hero.weapon_damage[name] = ruined


class Scene(camp.Scene):
    activities = [*SHARED_ACTIVITIES, packs.Equip, packs.Unequip, Repair, Rest, Improve]
