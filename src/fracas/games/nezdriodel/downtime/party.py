"""A party between fights: its clock, its ledgers, and what fights cost it."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from fracas.common.errors import Findings, IllegalError, UnreadableError
from fracas.common.models import require_valid
from fracas.common.names import fold, match
from fracas.common.scalars import LARGEST_NUMBER, read_as
from fracas.engine.actions import Action
from fracas.engine.effects.specials import uses_left
from fracas.engine.effects.timing import find_effect
from fracas.gamekit.downtime import base
from fracas.gamekit.downtime.build_history import Data
from fracas.gamekit.downtime.state import HOUR, LastingEffect, span_in_words
from fracas.gamekit.types import Status
from fracas.games.nezdriodel.character import legality
from fracas.games.nezdriodel.character.budgets import accounts, possessions
from fracas.games.nezdriodel.character.build import Build, resolve_build
from fracas.games.nezdriodel.character.file_model import Character, State
from fracas.games.nezdriodel.character.meals import apply_meal
from fracas.games.nezdriodel.coins import GOLD, in_coins, read_coins
from fracas.games.nezdriodel.combat.health import roll_hours_out, wake
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.downtime import file_state
from fracas.games.nezdriodel.downtime.state import Camp, Gun, Hero, LedgerLine
from fracas.games.nezdriodel.referee import REFEREE
from fracas.games.nezdriodel.status import item_specials
from fracas.games.nezdriodel.tables import (
    BASICS,
    COMBAT,
    FOODS,
    GEAR,
    MOUNTS,
    Food,
    WeaponChoice,
    find_ware,
    name_as_typed,
    unknown_ware,
)


class DowntimeRules(base.Downtime[Hero]):
    """The game's rules between fights, on which its commands are built."""

    state = Camp
    passing_state = (
        *("x", "y", "dealt", "taken", "turn", "left", "turns_begun", "turns_ended"),
        *("prone", "defending", "fumbled", "second_strike", "just_moved"),
    )
    equipment_keys = ("weapons", "armor", "shield")
    unpackable_keys = ("mount",)
    amount_keys = (*base.Downtime.amount_keys, "adventures", "feast_hit_points")
    item_tables = (*base.Downtime.item_tables, FOODS.name, MOUNTS.name)

    def newcomer(self, character: dict[str, Any]) -> Hero:
        choices = require_valid(Character, character).model_copy(update={"state": State()})
        build = resolve_build(choices, self.book, Findings())
        if len(build.arms) > len(choices.weapons):
            # From here on, `off_hand` only points at one of the listed weapons.
            weapons = [*choices.weapons, WeaponChoice(name=build.arms[-1].name)]
            choices = choices.model_copy(update={"weapons": weapons})
        budgets = accounts(build, choices).budgets
        gold, xp = budgets["Gold"], budgets["XP"]
        lines = {"funds": gold.allowed} | {name: -price for name, price in gold.items.items()}
        ledger = [LedgerLine(time=self.camp.clock, what=it, copper=n) for it, n in lines.items()]
        return Hero(character=choices, ledger=ledger, xp=xp.allowed - xp.spent)

    def rebuild(self, hero: Hero, character: dict[str, Any]) -> None:
        fresh = self.newcomer(character)
        hero.character, hero.xp = fresh.character, fresh.xp
        if change := fresh.purse - hero.purse:
            hero.ledger.append(LedgerLine(time=self.camp.clock, what="a new sheet", copper=change))
        self.tidy(hero)

    def save_state(self, hero: Hero) -> State:
        return file_state.save(hero, self.book, self.camp.clock)

    def load_state(self, hero: Hero, state: State) -> None:
        file_state.load(hero, state, self.book, self.camp.clock)

    def check_state(self, hero: Hero, state: State, findings: Findings) -> None:
        file_state.check(self.build(hero), self.alone(hero)[1], state, findings)

    def tidy(self, hero: Hero) -> None:
        file_state.tidy(hero, self.build(hero), self.camp.clock)

    def build(self, hero: Hero) -> Build:
        return resolve_build(hero.character, self.book, Findings())

    def broken_items(self, hero: Hero, *, packed: bool) -> dict[str, base.BrokenItem]:
        wielded = Counter(one.name for one in hero.character.weapons)
        found = {}
        for name, count in (hero.character.gear if packed else wielded).items():
            guns = [it for it in hero.guns if it.packed == packed and self.same_item(it.name, name)]
            share = f"{len(guns)} of {count} " * (len(guns) < count)
            if any(not gun.ruined for gun in guns):
                repair = {"who": hero.name, "owner": hero.name, "weapon": guns[0].name}
                found[name] = base.BrokenItem(f"{share}backfired", repair)
            elif guns:
                found[name] = base.BrokenItem(f"{share}ruined")
        return found

    def effect_names(self) -> list[str]:
        return file_state.effect_names(self.book)

    def meal(self, hero: Hero) -> tuple[Food, LastingEffect] | None:
        return file_state.current_meal(hero, self.book, self.camp.clock)

    def carry_in(self, hero: Hero, fight: Battle, me: Fighter) -> None:
        facts = me.profile
        me.dead = hero.dead
        REFEREE.set_health(fight, me, me.most_health - hero.wounds)
        me.luck = max(0, facts.luck - hero.luck_spent)
        me.winds = max(0, facts.winds - hero.winds_spent)
        used = {one.name: self._recent_uses(hero, one.name) for one in facts.secrets if one.uses}
        me.specials_used = me.specials_used | used
        now = self.camp.clock
        if meal := self.meal(hero):
            food, effect = meal
            apply_meal(fight, me, self.book, food, 0 if effect.ends is None else effect.ends - now)
        me.failed_revivals = hero.failed_revivals
        me.revival_barred = now < hero.next_revival
        me.backfired = self._broken(hero, me)
        me.ready &= ~me.backfired

    def _recent_uses(self, hero: Hero, secret: str) -> int:
        return len(file_state.recent_uses(hero, secret, self.book, self.camp.clock))

    def _broken(self, hero: Hero, me: Fighter) -> int:
        """Return the bits of the fighter's weapons that have backfired."""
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
        """Write back to the hero all that its fighter has lost or gained."""
        facts, now = me.profile, self.camp.clock
        hero.wounds, hero.dead = me.most_health - me.health, me.dead
        hero.luck_spent, hero.winds_spent = facts.luck - me.luck, facts.winds - me.winds
        for secret in facts.secrets:
            spent = me.specials_used.get(secret.name, 0) - self._recent_uses(hero, secret.name)
            if spent > 0:
                hero.secrets_used.setdefault(secret.name, []).extend([now] * spent)
        for item, left in zip(facts.items, me.items, strict=True):
            if left < item.count:
                self.stock(hero, item.name, left - item.count)
            if item.switch and (light := find_effect(me, item.effect)) and not light.innate:
                self.lasting.put(hero, light.effect)  # lit in a fight, it stays lit
        fresh = me.backfired & ~self._broken(hero, me)
        hero.guns += [Gun(name=weapon.name) for weapon in facts.weapons if fresh & weapon.bit]
        if me.failed_revivals > hero.failed_revivals:
            hero.next_revival = now + self.book[COMBAT]["Knocked Out"]["revive_wait_hours"] * HOUR
        hero.failed_revivals = me.failed_revivals
        if not me.down:
            hero.wakes_at, hero.next_revival = None, 0
        elif me.knocked_out:
            hero.wakes_at = now + me.knocked_out * HOUR

    def take_back(self, hero: Hero, me: Fighter, *, after_fight: bool = False) -> None:
        super().take_back(hero, me, after_fight=after_fight)
        # A meal's figures come from its food, so only its time is kept.
        if meal := self.meal(hero):
            meal[1].cells, meal[1].from_table = {}, True
        else:
            hero.meal = None

    def perform_on(self, hero: Hero, other: Hero, deed: Callable[[Fighter], Action]) -> None:
        """Have one hero take a fight's action on another, as on a friend within reach."""
        fight, me = self.fighter(hero)
        target = fight.fighters[self.camp.heroes.index(other)]
        target.x, target.side = me.x, me.side
        action = deed(target)
        if reason := action.refusal(fight, me):
            raise IllegalError(reason)
        action.perform(fight, me)
        for one, fighter in zip(self.camp.heroes, fight.fighters, strict=False):
            self.take_back(one, fighter)

    def roll_knockout_times(self) -> None:
        """Roll the hours out for each Knocked Out hero who has no time to wake yet."""
        fight = self.party()
        for hero, me in zip(self.camp.heroes, fight.fighters, strict=False):
            if me.down and hero.wakes_at is None and not hero.dead:
                roll_hours_out(fight, me)
                self.carry_out(hero, me)

    def pass_time(self, minutes: int) -> None:
        """Move the clock on, so that the Knocked Out come round."""
        self.roll_knockout_times()
        self.camp.clock += minutes
        now, fight = self.camp.clock, None
        for at, hero in enumerate(self.camp.heroes):
            if hero.wakes_at is not None and hero.wakes_at <= now and not hero.dead:
                fight = fight or self.party()
                wake(fight, fight.fighters[at])
                self.carry_out(hero, fight.fighters[at])

    def end_effect(self, hero: Hero, effect: str) -> None:
        if name := match(effect, [one.name for one in self.lasting.on(hero)]):
            self.lasting.remove(hero, name)
            self.tell("effect ends", hero, name)

    def try_once_in(self, hero: Hero, what: str, hours: int) -> bool:
        """Record that `what` is done now. Return False if it was done within these hours."""
        if what in hero.last and self.camp.clock - hero.last[what] < hours * HOUR:
            return False
        hero.last[what] = self.camp.clock
        return True

    def pay(self, hero: Hero, copper: int, what: str) -> None:
        if copper > hero.purse:
            short = in_coins(copper - hero.purse)
            raise IllegalError(f"{hero.name} is {short} short of the {in_coins(copper)} for {what}")
        self.remember(hero)
        hero.ledger.append(LedgerLine(time=self.camp.clock, what=what, copper=-copper))
        self.tell("pays", hero, f"{in_coins(copper)} for {what}")

    def earn(self, hero: Hero, copper: int, what: str) -> None:
        self.remember(hero)
        hero.ledger.append(LedgerLine(time=self.camp.clock, what=what, copper=copper))
        self._limit_worth(hero)
        self.tell("receives", hero, f"{in_coins(copper)} for {what}")

    def _worth(self, hero: Hero, build: Build) -> int:
        return hero.purse + sum(possessions(build).values())

    def _limit_worth(self, hero: Hero) -> None:
        """Refuse more than the `money` of a character file can hold."""
        if self._worth(hero, self.build(hero)) // GOLD > LARGEST_NUMBER:
            raise UnreadableError(
                f"{hero.name} would be worth more than the limit of {LARGEST_NUMBER:,}g"
            )

    def read_money(self, amount: str) -> int:
        return read_as("the money", read_coins, amount)

    def add_money(self, hero: Hero, amount: str, sign: int, reason: str) -> None:
        copper = self.read_money(amount)
        (self.earn if sign > 0 else self.pay)(hero, copper, reason)

    def add_experience(self, hero: Hero, xp: int, advances: int) -> None:
        if advances:
            raise IllegalError("this game has no advances; award xp instead")
        base.within_limit(self._all_xp(hero, self.build(hero)) + xp)
        self.remember(hero)
        hero.xp += xp
        self.tell("gains", hero, f"{xp:,} XP")

    def item_name(self, typed: str) -> str:
        if (row := find_ware(self.book, typed)) is None:
            raise UnreadableError(unknown_ware(self.book, typed))
        return name_as_typed(row, typed)

    def item_key(self, name: str) -> str:
        return fold(row.title if (row := find_ware(self.book, name)) else name)

    def read_amounts(self, data: Data) -> Data:
        return data | {
            "money": read_coins(data.get("money", self.book[BASICS]["Money"]["starting_gold"]))
        }

    def write_amounts(self, data: Data) -> Data:
        return data | {"money": in_coins(data.get("money", 0))}

    def after_refit(self, hero: Data, before: Data, after: Data) -> Data:
        """Sell a mount that an edit replaces, for the usual share, since it cannot be packed."""
        mounts = self.book[MOUNTS]
        own, old, new = (mounts.find(one.get("mount", "")) for one in (hero, before, after))
        if own is None or (old is own) == (new is own):
            return after
        loss = own.cost - self.resale(own.cost)
        money = self.read_amounts(after)["money"] + (loss if new is own else -loss)
        return after | {"money": in_coins(max(0, money))}

    def resale(self, copper: int) -> int:
        percent: int = self.book[BASICS]["Money"]["resale_percent"]
        return copper * percent // 100

    def stock(self, hero: Hero, name: str, change: int) -> None:
        """Change the number in the pack. A Lantern's light ends when the last one leaves."""
        super().stock(hero, name, change)
        if change > 0:
            self._limit_worth(hero)
        light = gear.switches if (gear := self.book[GEAR].find(name)) else None
        if light and not self.carried(hero, name):
            self.end_effect(hero, light)

    def discard(self, hero: Hero, name: str, count: int) -> None:
        """Throw items away, starting with broken guns."""
        super().discard(hero, name, count)
        for gun in [it for it in hero.guns if it.packed and self.same_item(it.name, name)][:count]:
            hero.guns.remove(gun)

    def hand_over(self, giver: Hero, taker: Hero, name: str, count: int) -> None:
        """Move items between packs, whole guns first. A Lunchbox opened today stays empty."""
        super().hand_over(giver, taker, name, count)
        if name in giver.last:
            taker.last[name] = max(giver.last[name], taker.last.get(name, giver.last[name]))
        broken = [gun for gun in giver.guns if gun.packed and self.same_item(gun.name, name)]
        for gun in broken[self.carried(giver, name) :]:
            giver.guns.remove(gun)
            taker.guns.append(gun)

    def spoils(self, me: Fighter) -> list[str]:
        facts = me.profile
        names = [one.name for one in facts.weapons if one.bit and me.intact(one)] + [facts.shield]
        for item, left in zip(facts.items, me.items, strict=True):
            names += [item.name] * left
        for special in {one.item: one for one in item_specials(me)}.values():
            names += [special.item] * uses_left(me, special)
        for name, count in facts.lasting_gear.items():
            names += [] if name in names else [name] * count
        return [name for name in names if find_ware(self.book, name)]

    def status(self, hero: Hero, fight: Battle, me: Fighter) -> Status:
        gauges = REFEREE.status(fight, me).gauges
        gauges |= {"in hand": "", "XP": f"{hero.xp:,}", "money": in_coins(hero.purse)}
        gauges |= dict.fromkeys((item.name for item in me.profile.items), "")
        gauges |= dict.fromkeys((one.item for one in item_specials(me)), "")
        gauges["backfired"] = ", ".join(gun.name + " (ruined)" * gun.ruined for gun in hero.guns)
        now = self.camp.clock
        gauges["wakes in"] = (
            span_in_words(hero.wakes_at - now) if hero.wakes_at and not me.dead else ""
        )
        conditions = {"Knocked Out": me.down and not me.dead}
        return Status.of(conditions, gauges)

    def _all_xp(self, hero: Hero, build: Build) -> int:
        priced = hero.character.model_copy(update={"xp": LARGEST_NUMBER})
        return hero.xp + accounts(build, priced).budgets["XP"].spent

    def choices(self, hero: Hero) -> dict[str, Any]:
        """Return the hero as a file holds it, with `money` and `xp` that fit its budgets."""
        build = self.build(hero)
        totals = {"money": self._worth(hero, build), "xp": self._all_xp(hero, build)}
        return base.character_data(hero.character.model_copy(update=totals))

    def errors(self, hero: Hero) -> list[str]:
        """List the rules that the build breaks, other than budgets, which the ledger replaces."""
        findings = Findings()
        legality.check_rules(resolve_build(hero.character, self.book, findings), findings)
        return [error.message for error in findings.errors()]
