"""Time, healing, waking and repairs."""

from functools import partial
from typing import Annotated, Any

from fracas.common.english import plural
from fracas.common.errors import IllegalError
from fracas.common.models import Flag, Name
from fracas.common.names import match
from fracas.engine.effects.specials import aimed_at
from fracas.gamekit.commands.fields import (
    Dropdown,
    HeroOptions,
    HeroRef,
    Positional,
    RowOf,
    Subject,
    Target,
)
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.downtime.durations import NIGHT, Timed
from fracas.gamekit.downtime.effect_commands import UseSpecial
from fracas.gamekit.downtime.state import DAY, HOUR
from fracas.gamekit.rulebook.shared_rows import Size
from fracas.games.nezdriodel.combat.health import revival_refusal, revive
from fracas.games.nezdriodel.combat.recovery import SecondWind
from fracas.games.nezdriodel.combat.rolls import BLUNDER, judge, roll_dice, skill_roll
from fracas.games.nezdriodel.downtime.file_state import LIT, SAT
from fracas.games.nezdriodel.downtime.party import DowntimeRules
from fracas.games.nezdriodel.downtime.skill_and_rest_rules import (
    care_from,
    convalesce,
    usable_skill,
)
from fracas.games.nezdriodel.downtime.state import Hero
from fracas.games.nezdriodel.referee import heal_by
from fracas.games.nezdriodel.tables import COMBAT, LODGINGS, QUALITIES, SECRETS, WEAPONS


class RestWithCare(DowntimeCommand):
    """A command in which the party rests, perhaps tended by a carer."""

    synonyms = {"healer": "carer"}
    carer: Annotated[HeroRef, Positional()] | None = None
    outside_care: Size = 0

    def rest(self, downtime: DowntimeRules, minutes: int) -> None:
        carer = None if self.carer is None else downtime.able(self.carer)
        level = 0 if carer is None else care_from(downtime.alone(carer)[1])
        downtime.roll_knockout_times()
        start, end = downtime.camp.clock, downtime.camp.clock + minutes
        awake_from = [max(start, hero.wakes_at or start) for hero in downtime.camp.heroes]
        downtime.pass_time(end - start)
        fight = downtime.party()
        for hero, me, since in zip(downtime.camp.heroes, fight.fighters, awake_from, strict=True):
            if not me.down:
                care = max(self.outside_care, 0 if hero is carer else level)
                convalesce(fight, downtime.book, me, (end - since) // HOUR, care)
                downtime.carry_out(hero, me)


class Rest(RestWithCare, Timed):
    """The whole party rests somewhere clean and calm, by default for a night. A `carer` tends the
    others. `outside_care` is the level in Heal of somebody who is not in the party.
    """

    verb, default_minutes = "rest", NIGHT

    def apply(self, downtime: DowntimeRules) -> None:
        self.rest(downtime, self.span())


class Lodge(RestWithCare):
    """Lodges the whole party, which `who` pays for. Each night is eight hours, a day apart."""

    verb = "lodge"
    who: Subject[HeroRef]
    lodging: Annotated[Name, RowOf(LODGINGS.name), Dropdown()]
    nights: Size = 1

    def apply(self, downtime: DowntimeRules) -> None:
        inn = downtime.book[LODGINGS].require(self.lodging)
        guests = sum(not hero.dead for hero in downtime.camp.heroes)
        stay = f"{plural(self.nights, 'night')} at the {inn.title}"
        downtime.pay(downtime.able(self.who), inn.cost * self.nights * guests, stay)
        for night in range(self.nights):
            downtime.pass_time(DAY - NIGHT if night else 0)
            if inn.restful:
                self.rest(downtime, NIGHT)
            else:
                downtime.pass_time(NIGHT)


class Campfire(DowntimeCommand):
    """Spends Luck, and heals everyone who is awake. Each can be healed by one Campfire a day."""

    verb = "campfire"
    who: Subject[HeroRef]
    safe: Flag = True

    def apply(self, downtime: DowntimeRules) -> None:
        rules, host = downtime.book[COMBAT]["Campfire"], downtime.able(self.who)
        fight, me = downtime.fighter(host)
        if not self.safe:
            raise IllegalError("a Campfire needs a fairly safe place")
        if me.luck < rules["campfire_cost"]:
            raise IllegalError(f"{host.name} has too little Luck for a Campfire")
        if not downtime.try_once_in(host, LIT, rules["campfire_hours"]):
            raise IllegalError(
                f"{host.name} has lit a Campfire within {rules['campfire_hours']} hours"
            )
        host.luck_spent += rules["campfire_cost"]
        hours = roll_dice(fight, me, "hours at the Campfire", 1, rules["campfire_die"])
        fight.tell("campfire", me, None, "", hours.total, hours)
        hurt = [not one.down and one.health < one.most_health for one in fight.fighters]
        passed_over = [
            one.down or (needs and not downtime.try_once_in(hero, SAT, rules["campfire_hours"]))
            for hero, one, needs in zip(downtime.camp.heroes, fight.fighters, hurt, strict=True)
        ]
        downtime.pass_time(hours.total * HOUR)
        fight = downtime.party()
        for hero, one, passed in zip(
            downtime.camp.heroes, fight.fighters, passed_over, strict=True
        ):
            if passed:
                fight.tell("no campfire", one)
            elif one.health < one.most_health:
                heal_by(fight, one, one.most_health - one.health)
                downtime.carry_out(hero, one)


class Revive(DowntimeCommand):
    """Makes a Heal roll on a hero who is Knocked Out."""

    verb, for_players = "revive", True
    who: Subject[HeroRef]
    patient: Target[HeroRef]

    def apply(self, downtime: DowntimeRules) -> dict[str, Any]:
        patient = downtime.hero(self.patient)
        fight, me = downtime.fighter(downtime.able(self.who))
        fallen = fight.fighters[downtime.camp.heroes.index(patient)]
        if reason := revival_refusal(me, fallen):
            raise IllegalError(reason)
        success = revive(fight, me, fallen)
        downtime.carry_out(patient, fallen)
        return {"success": success}


class TakeSecondWind(DowntimeCommand):
    """Regains Hit Points with a Second Wind, as in a fight."""

    verb, for_players = "second wind", True
    who: Subject[HeroRef]

    def apply(self, downtime: DowntimeRules) -> None:
        hero = downtime.able(self.who)
        downtime.perform_on(hero, hero, lambda _: SecondWind())


def _known_secrets(downtime: DowntimeRules, hero: Hero, offered: list[str]) -> list[str]:
    return [name for name in offered if match(name, hero.character.secrets)]


class WorkSecret(DowntimeCommand):
    """Uses a Secret, on its user or on another hero."""

    verb, for_players = "secret", True
    who: Subject[HeroRef]
    secret: Annotated[Name, RowOf(SECRETS.name), HeroOptions(_known_secrets), Dropdown()]
    target: Target[HeroRef] | None = None

    def apply(self, downtime: DowntimeRules) -> None:
        hero, other = downtime.able(self.who), downtime.hero(self.target or self.who)
        known = {secret.name: secret for secret in downtime.alone(hero)[1].profile.secrets}
        if (name := match(self.secret, known)) is None:
            raise IllegalError(f"{hero.name} has no Secret {self.secret} to use")
        if known[name].is_peaceful():
            UseSpecial(who=self.who, special=name, target=self.target).apply(downtime)
        else:
            downtime.perform_on(hero, other, partial(aimed_at, known[name]))


class Repair(DowntimeCommand):
    """Tries once to repair a backfired gun. For another hero's gun, name its `owner`."""

    verb = "repair"
    who: Subject[HeroRef]
    weapon: Annotated[Name, RowOf(WEAPONS.name)]
    owner: HeroRef | None = None

    def apply(self, downtime: DowntimeRules) -> dict[str, Any]:
        rules, owner = downtime.book[QUALITIES]["Volatile"], downtime.hero(self.owner or self.who)
        row = downtime.book[WEAPONS].require(self.weapon)
        guns = sorted(
            (gun for gun in owner.guns if downtime.book[WEAPONS].find(gun.name) is row),
            key=lambda gun: gun.ruined,
        )
        if not guns or guns[0].ruined:
            raise IllegalError(f"the {row.title} is {'beyond repair' if guns else 'not broken'}")
        gun = guns[0]
        fight, me = downtime.fighter(downtime.able(self.who))
        skill = usable_skill(downtime.book, me, "Tinker")
        hours = roll_dice(fight, me, "hours of repair", 1, rules["repair_die"])
        fight.tell("works", me, None, gun.name, hours.total, hours)
        roll = skill_roll(fight, me, skill)
        success = judge(
            fight, me, skill, roll, rules["repair_target"] + rules["repair_step"] * gun.failures
        )
        if success and roll.natural != BLUNDER:
            owner.guns.remove(gun)
            fight.tell("repaired", me, None, gun.name)
        else:
            gun.failures += 1
            gun.ruined = roll.natural == BLUNDER or gun.failures >= rules["repair_tries"]
            if gun.ruined:
                fight.tell("ruined", me, None, gun.name)
        downtime.pass_time(hours.total * HOUR)
        return {"success": success and not gun.ruined, "ruined": gun.ruined}
