"""Everything that a party can do between fights."""

from typing import Annotated

from fracas.common.errors import IllegalError
from fracas.engine.events import OVERRIDE
from fracas.gamekit.commands.fields import Forced, HeroRef, Positional
from fracas.gamekit.downtime import inventory
from fracas.gamekit.downtime.commands import SHARED_DOWNTIME_COMMANDS
from fracas.gamekit.downtime.durations import NIGHT, Timed, hours_in_words
from fracas.gamekit.downtime.inventory import InventoryDowntime
from fracas.gamekit.downtime.state import DAY, HOUR, span_in_words
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.downtime.advancement import Improve
from fracas.games.martin.downtime.party import DowntimeRules
from fracas.games.martin.downtime.skill_and_rest_rules import sleep
from fracas.games.martin.downtime.state import RUINED, Hero
from fracas.games.martin.tables import BASICS

MOST_NIGHTS = 1000  # of healing in one rest, which bounds the loop if a hero never recovers


class Rest(Timed):
    """The whole party sleeps, for a night unless a time is given. It heals at most once a day. A
    `healer` tries Heal Wound on anyone hurt.
    """

    verb, default_minutes = "rest", NIGHT
    healer: Annotated[HeroRef, Positional()] | None = None

    def apply(self, downtime: DowntimeRules) -> None:
        minutes, start = self.span(), downtime.camp.clock
        fight: Battle = downtime.party()
        healer = None
        if self.healer is not None:
            healer = fight.fighters[downtime.names().index(downtime.able(self.healer).name)]
        downtime.tell("time passes", None, hours_in_words(minutes))
        party = list(zip(downtime.camp.heroes, fight.fighters, strict=True))
        needed = downtime.book[BASICS]["Recovery"]["sleep_hours"] * HOUR
        for night in range(min(minutes // DAY + 1, MOST_NIGHTS)):
            for hero, me in party:
                if me.dead or me.health == me.most_health:
                    continue
                begins = start if hero.slept_at is None else max(start, hero.slept_at + DAY)
                if (left := start + minutes - begins) >= max(1, needed):
                    hero.slept_at = begins
                    sleep(
                        fight, downtime.book, me, (needed if left >= DAY else left) // HOUR, healer
                    )
                elif night == 0:
                    _log_why_not_healed(fight, me, needed, begins - start, begins - start - minutes)
        for hero, me in party:
            downtime.carry_out(hero, me)
        downtime.pass_time(minutes)


def _log_why_not_healed(
    fight: Battle, me: Fighter, needed: int, delay: int, still_to_wait: int
) -> None:
    """Log why a rest has not healed."""
    if delay and still_to_wait > 0:
        fight.tell("slept already", me, None, span_in_words(still_to_wait))
    elif delay:
        fight.tell("slept too lately", me)
    else:
        fight.tell("too short", me, None, "", needed // HOUR)


class Repair(inventory.Repair):
    """Mends a damaged weapon, at whatever cost the GM likes. A ruined one is past repair."""

    forced: Forced = False

    def apply(self, downtime: InventoryDowntime[Hero]) -> None:
        hero, name = downtime.hero(self.who), downtime.item_name(self.item)
        losses = hero.weapon_damage.get(name, [])
        ruined = [lost for lost in losses if lost == RUINED]
        if ruined and ruined == losses:
            reason = f"the {name} is ruined, and cannot be repaired"
            if not self.forced:
                raise IllegalError(f"{reason}; unequip and discard it, or force the repair")
            downtime.tell(OVERRIDE, hero, f"allowed, although {reason}")
        super().apply(downtime)
        if ruined and not self.forced:
            hero.weapon_damage[name] = ruined


class MartinDowntime(DowntimeRules):
    """The game's rules between fights, together with its commands."""

    improve_verb = Improve.verb
    activities = [
        *SHARED_DOWNTIME_COMMANDS,
        inventory.Equip,
        inventory.Unequip,
        Repair,
        Rest,
        Improve,
    ]
