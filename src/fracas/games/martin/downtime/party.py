"""A party between fights: its packs, its purses, and what fights cost it."""

import re
from collections import Counter
from typing import Any

from fracas.common.english import plural
from fracas.common.errors import Findings, IllegalError
from fracas.common.models import require_valid
from fracas.engine.answers import Pool
from fracas.engine.skirmish import UNTIL_CLEARED
from fracas.gamekit.downtime import file_state
from fracas.gamekit.downtime.base import character_data, within_limit
from fracas.gamekit.downtime.belongings import in_pack
from fracas.gamekit.downtime.build_history import Data
from fracas.gamekit.downtime.file_state import capped, check_at_most
from fracas.gamekit.downtime.inventory import InventoryDowntime
from fracas.gamekit.downtime.state import DAY, span_in_words
from fracas.gamekit.types import Status
from fracas.games.martin.character.build import resolve_build
from fracas.games.martin.character.file_model import Character, State, WeaponChoice
from fracas.games.martin.combat.paws import let_go, set_state
from fracas.games.martin.combat.profile import BARE
from fracas.games.martin.combat.state import Battle, Fighter, WeaponState
from fracas.games.martin.downtime.state import RUINED, Camp, Hero
from fracas.games.martin.referee import REFEREE
from fracas.games.martin.tables import (
    ARMOR,
    SHIELDS,
    WEAPONS,
    item_name,
    weapon_rows,
)

# The book has no coins, so `money` is any text. A number at its start is what changes.
_PURSE = re.compile(r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})\b(.*)", re.DOTALL | re.ASCII)


def _purse(money: str) -> tuple[int, str]:
    """Split `money` into its number, and the words that follow the number."""
    if found := _PURSE.fullmatch(money := money.strip()):
        return int(found[1].replace(",", "")), found[2]
    return 0, f" and {money}" if money else ""


class DowntimeRules(InventoryDowntime[Hero]):
    """The game's rules between fights, on which its commands are built."""

    state = Camp
    passing_state = (
        "x",
        "y",
        "dealt",
        "taken",
        "turn",
        "left",
        "slice",
        "aid",
        "mobbed",
        "penalty",
    )
    slots = {"weapons": WEAPONS, "armor": ARMOR, "shield": SHIELDS}
    kept_if_unsaid = ("packed",)  # older exports never had it
    amount_keys = (*InventoryDowntime.amount_keys, "advances")

    def newcomer(self, character: dict[str, Any]) -> Hero:
        choices = require_valid(Character, character)
        hero = Hero(character=choices.model_copy(update={"packed": [], "state": State()}))
        for weapon in choices.packed:
            name = self.item_name(weapon.name)
            if sum(one.name == name for one in hero.packed) < self.carried(hero, name):
                self.pack_weapon(hero, weapon)
        return hero

    def choices(self, hero: Hero) -> dict[str, Any]:
        return character_data(hero.character.model_copy(update={"packed": hero.packed}))

    def rebuild(self, hero: Hero, character: dict[str, Any]) -> None:
        hero.packed = self.newcomer(character).packed
        super().rebuild(hero, character)

    def check(self, character: dict[str, Any], findings: Findings) -> None:
        """Check a file's `state`, and packed weapons' upgrades, which are free until equipped."""
        super().check(character, findings)
        choices, hero = require_valid(Character, character), self.newcomer(character)
        names = [self.item_name(one.name) for one in choices.packed]
        for at, weapon in enumerate(choices.packed):
            here, wielding = findings.at("packed", at), Findings()
            alone = choices.model_copy(update={"weapons": [weapon], "off_paw": None})
            resolve_build(alone, self.book, wielding)
            for error in wielding.errors():
                here.error(error.message)
            if names[: at + 1].count(names[at]) > self.carried(hero, names[at]):
                here.warning(f'"gear" has no {names[at]} for these upgrades, so they are ignored')

    def save_state(self, hero: Hero) -> State:
        since = DAY if hero.slept_at is None else self.camp.clock - hero.slept_at
        return State(
            wounds=capped(hero.wounds),
            dead=hero.dead,
            unconscious=hero.knocked_out != 0,
            wakes_in=capped(hero.knocked_out) or None,
            minutes_since_sleep=since if since < DAY else None,
            damaged={
                name: [file_state.RUINED if lost == RUINED else lost for lost in losses]
                for name, losses in hero.weapon_damage.items()
            },
        )

    def load_state(self, hero: Hero, state: State) -> None:
        hero.wounds, hero.dead = state.wounds, state.dead
        hero.knocked_out = state.wakes_in or (UNTIL_CLEARED if state.unconscious else 0)
        since = state.minutes_since_sleep
        hero.slept_at = None if since is None else self.camp.clock - since
        hero.weapon_damage = {}
        for name, losses in state.damaged.items():
            hero.weapon_damage.setdefault(self.item_name(name), []).extend(
                RUINED if lost == file_state.RUINED else lost for lost in losses
            )

    def check_state(self, hero: Hero, state: State, findings: Findings) -> None:
        check_at_most("wounds", state.wounds, self.alone(hero)[1].most_health, findings)
        for name, losses in state.damaged.items():
            self.check_owned(hero, name, len(losses), findings.at("damaged", name))

    def owned(self, hero: Hero, name: str) -> int:
        """Count the weapons of this name, including one in the off paw that is not listed."""
        items = resolve_build(hero.character, self.book, Findings()).items
        return sum(one.name == name for one in items) + self.carried(hero, name)

    def tidy(self, hero: Hero) -> None:
        kept = {it: lost[: self.owned(hero, it)] for it, lost in hero.weapon_damage.items()}
        hero.weapon_damage = {name: losses for name, losses in kept.items() if losses}

    def rouse(self, hero: Hero) -> None:
        hero.knocked_out = 0

    def pass_time(self, minutes: int) -> None:
        """Move the clock on, and wake the knocked out when their time is up.

        One whom the GM made Unconscious first rolls for how long.
        """
        super().pass_time(minutes)
        if not any(hero.knocked_out for hero in self.camp.heroes):
            return
        fight: Battle = self.party()
        for hero, me in zip(self.camp.heroes, fight.fighters, strict=False):
            if me.knocked_out == UNTIL_CLEARED:
                die = Pool(1, fight.numbers.knockout_die)
                roll = fight.roll(me, "unconsciousness", die, fight.sum())
                me.knocked_out = (roll.total + 1) * fight.numbers.knockout_minutes
                fight.tell("stays out", me, None, "", me.knocked_out, roll)
            if me.knocked_out:
                hero.knocked_out = me.knocked_out = max(0, me.knocked_out - minutes)
                REFEREE.update(fight, me)

    def carry_in(self, hero: Hero, fight: Battle, me: Fighter) -> None:
        me.dead, me.knocked_out = hero.dead, 0 if hero.dead else hero.knocked_out
        REFEREE.set_health(fight, me, 0 if hero.dead else me.most_health - hero.wounds)
        for name, losses in hero.weapon_damage.items():
            alike = [at for at, one in enumerate(me.profile.weapons) if one.name == name]
            # From the last, since a newly equipped weapon goes first.
            for at, lost in zip(reversed(alike), losses, strict=False):
                left = max(0, me.profile.weapons[at].hit_points - lost)
                set_state(me, at, WeaponState(left))
                if not left:
                    let_go(me, at)

    def carry_out(self, hero: Hero, me: Fighter) -> None:
        """Write back wounds and damage to weapons. Dropped weapons are gathered up."""
        hero.wounds, hero.dead = me.most_health - me.health, me.dead
        hero.knocked_out = 0 if me.dead else me.knocked_out
        carried = [weapon.name for weapon in me.profile.weapons]
        damage = {name: lost for name, lost in hero.weapon_damage.items() if name not in carried}
        for weapon, now in zip(me.profile.weapons, me.arms, strict=True):
            if now.hit_points < weapon.hit_points:
                lost = weapon.hit_points - now.hit_points if now.hit_points else RUINED
                damage.setdefault(weapon.name, []).insert(0, lost)
        hero.weapon_damage = damage

    def slot_for(self, typed: str) -> tuple[str, str] | None:
        """Find an item's slot and name. A sling is one item, although it has two rows."""
        rows = weapon_rows(self.book, typed)
        return ("weapons", item_name(rows[0].title)) if rows else super().slot_for(typed)

    def pack_weapon(self, hero: Hero, weapon: WeaponChoice) -> None:
        if weapon.upgrades:
            hero.packed.append(
                WeaponChoice(name=self.item_name(weapon.name), upgrades=weapon.upgrades)
            )

    def unpack_weapon(self, hero: Hero, name: str) -> object:
        upgraded = (at for at, one in enumerate(hero.packed) if one.name == name)
        return name if (at := next(upgraded, None)) is None else hero.packed.pop(at)

    def stock(self, hero: Hero, name: str, change: int) -> None:
        """Change the number in the pack. Plain weapons leave it before upgraded ones."""
        super().stock(hero, name, change)
        for gone in [one for one in hero.packed if one.name == name][self.carried(hero, name) :]:
            hero.packed.remove(gone)

    def hand_over(self, giver: Hero, taker: Hero, name: str, count: int) -> None:
        upgraded = [one for one in giver.packed if one.name == name]
        super().hand_over(giver, taker, name, count)
        taker.packed += upgraded[self.carried(giver, name) :]

    def damaged(self, hero: Hero) -> list[str]:
        return list(hero.weapon_damage)

    def repair(self, hero: Hero, weapon: str) -> bool:
        return hero.weapon_damage.pop(weapon, None) is not None

    def status(self, hero: Hero, fight: Battle, me: Fighter) -> Status:
        gauges = {
            "wounds": f"{me.penalty:+}" if me.penalty else "",
            "wakes in": span_in_words(me.knocked_out) if me.knocked_out > 0 else "",
            "advances": str(hero.character.advances or ""),
            "money": hero.character.money,
            "damaged": ", ".join(hero.weapon_damage),
            "ruined": ", ".join(it for it, lost in hero.weapon_damage.items() if RUINED in lost),
        }
        return Status.of({"Unconscious": me.down and not me.dead}, gauges)

    def spoils(self, me: Fighter) -> list[str]:
        weapons = [
            weapon.name
            for at, weapon in enumerate(me.profile.weapons)
            if at != BARE and not weapon.natural and me.arms[at].hit_points
        ]
        unused = Counter(me.profile.gear) - Counter(me.specials_used)
        return [*weapons, *filter(None, [me.profile.shield]), *unused.elements()]

    def add_money(self, hero: Hero, amount: str, sign: int, reason: str) -> None:
        purse, rest = _purse(hero.character.money)
        self.change(hero, money=f"{self.purse_after(hero, purse, amount, sign, reason)}{rest}")

    def read_amounts(self, data: Data) -> Data:
        number, words = _purse(data.get("money", ""))
        return data | {"money": {"number": number, "words": words}}

    def write_amounts(self, data: Data) -> Data:
        money = data["money"]
        return data | {"money": f"{money.get('number', 0)}{money['words']}"}

    def equipment(self, data: Data) -> list[tuple[str, Any]]:
        """List what is worn and wielded, including a further weapon in the off paw.

        A bare name under `off_paw` means a listed weapon, if the list has one to spare.
        """
        spare = [self.item_key(one["name"]) for one in data.get("weapons", [])[1:]]
        second = data.get("off_paw")
        if second and (
            second.get("upgrades") or self.item_key(second["name"]) not in [*spare, "none"]
        ):
            return [*super().equipment(data), ("off_paw", second)]
        return super().equipment(data)

    def after_refit(self, hero: Data, before: Data, after: Data) -> Data:
        """Move a weapon's upgrades into the pack with it, and out again with it."""
        packed, weapons = list(after.get("packed", [])), list(after.get("weapons", []))
        had, has = in_pack(self, before), in_pack(self, after)
        in_use = [item for _, item in self.equipment(after)]
        for key, item in self.equipment(before):
            if item in in_use:
                in_use.remove(item)
            elif key in ("weapons", "off_paw") and "upgrades" in item:
                if has[name := self.item_key(item["name"])] > had[name]:
                    packed.append({"name": item["name"], "upgrades": item["upgrades"]})
        for name in had - has:
            for gone in [it for it in packed if self.item_key(it["name"]) == name][has[name] :]:
                packed.remove(gone)
                drawn = [it for it in in_use if it in weapons and self.item_key(it["name"]) == name]
                if drawn:
                    weapons[weapons.index(drawn[0])] = gone
                    in_use.remove(drawn[0])
        return after | {"packed": packed, "weapons": weapons}

    def add_experience(self, hero: Hero, xp: int, advances: int) -> None:
        if xp:
            raise IllegalError("this game has no XP; award advances instead")
        self.alter(hero, advances=within_limit(hero.character.advances + advances))
        self.tell("gains", hero, plural(advances, "advance"))
