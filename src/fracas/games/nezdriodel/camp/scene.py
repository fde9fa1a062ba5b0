"""A party between fights. Its heroes become fighters, so every roll uses the fight's rules."""

from typing import Any, ClassVar

from fracas.engine.events import Event
from fracas.engine.questions import Answers
from fracas.games.nezdriodel.camp.state import DAY, HOUR, Camp, Gun, Hero, LedgerLine
from fracas.games.nezdriodel.character import legality
from fracas.games.nezdriodel.character.budgets import accounts, possessions
from fracas.games.nezdriodel.character.build import Build, look_up
from fracas.games.nezdriodel.character.choices import Character
from fracas.games.nezdriodel.character.derived import profile
from fracas.games.nezdriodel.coins import in_coins
from fracas.games.nezdriodel.combat.health import wake
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.muster import REFEREE
from fracas.games.nezdriodel.tables import COMBAT, FOODS, SECRETS, find_ware
from fracas.kit.game import Deed, Recruit
from fracas.kit.names import fold, unknown
from fracas.kit.problems import Findings, IllegalError, UnreadableError
from fracas.kit.referee import awake
from fracas.kit.schema import LARGEST_NUMBER, Model
from fracas.kit.tables import Rulebook

PERIODS = {"hour": HOUR, "day": DAY}


class Activity(Model):
    """One thing done between fights."""

    verb: ClassVar[str]

    def apply(self, scene: "Scene") -> dict[str, Any] | None:
        """Changes the scene's camp, and may give facts about how it went."""
        raise NotImplementedError


def perform(camp: Camp, activity: Activity, book: Rulebook, dice: Answers) -> tuple[Camp, Deed]:
    """The camp as it is afterwards. The one given is never changed, so a refusal costs nothing."""
    scene = Scene(camp.model_copy(deep=True), book, dice)
    facts = activity.apply(scene) or {}
    return scene.camp, Deed([hero.name for hero in scene.camp.heroes], scene.events, facts)


class Scene:
    def __init__(self, camp: Camp, book: Rulebook, dice: Answers) -> None:
        self.camp, self.book, self.dice = camp, book, dice
        self.events: list[Event] = []

    def hero(self, name: str) -> Hero:
        found = next((hero for hero in self.camp.heroes if fold(hero.name) == fold(name)), None)
        if found is None:
            raise UnreadableError(unknown("hero", name, [hero.name for hero in self.camp.heroes]))
        return found

    def able(self, name: str) -> Hero:
        """The hero, who must be awake."""
        hero = self.hero(name)
        awake(self.fighter(hero)[1])
        return hero

    def build(self, hero: Hero) -> Build:
        return look_up(hero.character, self.book, Findings())

    def recruit(self, hero: Hero) -> Recruit:
        """The hero as it would enter a fight now; `carry_in` then gives it its wounds."""
        meal = self.book[FOODS].find(hero.meal) if hero.meal else None
        return Recruit(hero.name, profile(self.build(hero), meal=meal))

    def party(self) -> Battle:
        """Everyone as a fighter, in the camp's order. `carry_out` keeps what happens to one."""
        fight: Battle = REFEREE.gathering(list(map(self.recruit, self.camp.heroes)), self.book)
        for hero, fighter in zip(self.camp.heroes, fight.fighters, strict=True):
            self.carry_in(hero, fight, fighter)
        fight.answers, fight.log, fight.time = self.dice, self.events, self.camp.clock
        return fight

    def fighter(self, hero: Hero) -> tuple[Battle, Fighter]:
        fight = self.party()
        return fight, fight.fighters[[one.name for one in self.camp.heroes].index(hero.name)]

    def tell(self, kind: str, hero: Hero, thing: str = "", amount: int = 0) -> None:
        fight, me = self.fighter(hero)
        fight.tell(kind, me, None, thing, amount)

    def carry_in(self, hero: Hero, fight: Battle, me: Fighter) -> None:
        facts = me.profile
        me.dead = hero.dead
        REFEREE.set_health(fight, me, me.most_health - hero.wounds)
        me.luck = max(0, facts.luck - hero.luck_spent)
        me.winds = max(0, facts.winds - hero.winds_spent)
        me.uses = [self._uses_left(hero, secret.name, secret.uses) for secret in facts.secrets]
        me.failed_revivals = hero.failed_revivals
        me.revival_barred = self.camp.clock < hero.next_revival
        me.backfired = self._broken(hero, me)
        me.ready &= ~me.backfired

    def _uses_left(self, hero: Hero, name: str, uses: int) -> int:
        period = PERIODS.get(self.book[SECRETS][name].per)
        recent = [
            at
            for at in hero.secrets_used.get(name, [])
            if not period or self.camp.clock - at < period
        ]
        return max(0, uses - len(recent)) if uses > 0 else uses

    def _broken(self, hero: Hero, me: Fighter) -> int:
        broken = 0
        for gun in (gun for gun in hero.guns if not gun.packed):
            alike = (
                one.bit
                for one in me.profile.weapons
                if one.name == gun.name and not broken & one.bit
            )
            broken |= next(alike, 0)
        return broken

    def carry_out(self, hero: Hero, me: Fighter) -> None:
        """Writes back all that a fight, or a deed at camp, has cost or given."""
        facts, now = me.profile, self.camp.clock
        hero.wounds, hero.dead = me.most_health - me.health, me.dead
        hero.luck_spent, hero.winds_spent = facts.luck - me.luck, facts.winds - me.winds
        for secret, left in zip(facts.secrets, me.uses, strict=True):
            spent = self._uses_left(hero, secret.name, secret.uses) - left
            hero.secrets_used[secret.name] = hero.secrets_used.get(secret.name, []) + [now] * spent
        for item, left in zip(facts.items, me.items, strict=True):
            if left < item.count:
                self.stock(hero, item.name, left - item.count)
        hero.effects |= {effect: now + minutes for effect, minutes in me.effects.items()}
        fresh = me.backfired & ~self._broken(hero, me)
        hero.guns += [Gun(name=weapon.name) for weapon in facts.weapons if fresh & weapon.bit]
        if me.failed_revivals > hero.failed_revivals:
            hero.next_revival = now + self.book[COMBAT]["Knocked Out"]["revive_wait_hours"] * HOUR
        hero.failed_revivals = me.failed_revivals
        if not me.down:
            hero.wakes_at, hero.next_revival = None, 0
        elif me.knocked_out or hero.wakes_at is None:
            hero.wakes_at = now + me.knocked_out * HOUR

    def pass_time(self, minutes: int) -> None:
        """Effects wear off, and the Knocked Out come round."""
        self.camp.clock += minutes
        for hero in self.camp.heroes:
            for effect, ends in list(hero.effects.items()):
                if ends is not None and ends <= self.camp.clock:
                    self.end_effect(hero, effect)
            if hero.wakes_at is not None and hero.wakes_at <= self.camp.clock and not hero.dead:
                fight, me = self.fighter(hero)
                wake(fight, me)
                self.carry_out(hero, me)

    def end_effect(self, hero: Hero, effect: str) -> None:
        del hero.effects[effect]
        if hero.meal and self.book[FOODS][hero.meal].effect == effect:
            hero.meal = None
        self.tell("wears off", hero, effect)

    def once_in(self, hero: Hero, what: str, hours: int) -> bool:
        """Notes that `what` is done now, unless it was done too recently."""
        if what in hero.last and self.camp.clock - hero.last[what] < hours * HOUR:
            return False
        hero.last[what] = self.camp.clock
        return True

    def pay(self, hero: Hero, copper: int, what: str) -> None:
        if copper > hero.purse:
            short = in_coins(copper - hero.purse)
            raise IllegalError(f"{hero.name} is {short} short of the {in_coins(copper)} for {what}")
        hero.ledger.append(LedgerLine(time=self.camp.clock, what=what, copper=-copper))
        self.tell("pays", hero, f"{in_coins(copper)} for {what}")

    def earn(self, hero: Hero, copper: int, what: str) -> None:
        hero.ledger.append(LedgerLine(time=self.camp.clock, what=what, copper=copper))
        self.tell("receives", hero, f"{in_coins(copper)} for {what}")

    def carried(self, hero: Hero, name: str) -> int:
        """How many are in the hero's gear, under any of the item's names."""
        row = find_ware(self.book, name)
        return sum(
            n for typed, n in hero.character.gear.items() if find_ware(self.book, typed) is row
        )

    def stock(self, hero: Hero, name: str, change: int) -> None:
        row, have = find_ware(self.book, name), self.carried(hero, name)
        if have + change < 0:
            raise IllegalError(f"{hero.name} has {have or 'no'} {name} in the pack")
        if have + change > LARGEST_NUMBER:
            raise UnreadableError(f"that is past the limit of {LARGEST_NUMBER:,} of one item")
        gear = {
            typed: n
            for typed, n in hero.character.gear.items()
            if find_ware(self.book, typed) is not row
        }
        hero.change(gear=gear | ({name: have + change} if have + change else {}))

    def export(self, hero: Hero) -> Character:
        """The hero as a character file, with the `money` and `xp` that make its budgets add up.

        A file holds no wounds, meals or broken guns.
        """
        build = self.build(hero)
        priced = hero.character.model_copy(update={"xp": LARGEST_NUMBER})
        spent = accounts(build, priced).budgets["XP"].spent
        worth = hero.purse + sum(possessions(build).values())
        return hero.character.model_copy(update={"money": worth, "xp": hero.xp + spent})

    def alter(self, hero: Hero, **choices: Any) -> None:
        """Changes the hero's choices, unless that breaks a rule that was not broken before."""
        before = self._errors(hero)
        hero.change(**choices)
        if broken := [message for message in self._errors(hero) if message not in before]:
            raise IllegalError("; ".join(broken))

    def _errors(self, hero: Hero) -> list[str]:
        findings = Findings()
        legality.check_rules(look_up(hero.character, self.book, findings), findings)
        return [error.message for error in findings.errors()]
