"""A party between fights: its packs, its purses, and what fights cost it."""

import re
from typing import Any

from fracas.games.martin.camp.state import RUINED, Camp, Hero
from fracas.games.martin.character.choices import Character, WeaponChoice
from fracas.games.martin.combat.paws import let_go, set_state
from fracas.games.martin.combat.profile import BARE
from fracas.games.martin.combat.state import Battle, Fighter, WeaponState
from fracas.games.martin.muster import REFEREE
from fracas.games.martin.tables import (
    ARMOR,
    SHIELDS,
    WEAPONS,
    item_name,
    weapon_rows,
)
from fracas.kit.camp.packs import Outfitter
from fracas.kit.camp.scene import within_limit
from fracas.kit.game import Status
from fracas.kit.names import plural
from fracas.kit.problems import IllegalError
from fracas.kit.schema import require_valid

# The book has no coins, so `money` is any text. A number at its start is what changes.
_PURSE = re.compile(r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,9})\b(.*)", re.DOTALL | re.ASCII)


class Scene(Outfitter[Hero]):
    state = Camp
    slots = {"weapons": WEAPONS, "armor": ARMOR, "shield": SHIELDS}

    def newcomer(self, character: dict[str, Any]) -> Hero:
        return Hero(character=require_valid(Character, character))

    def carry_in(self, hero: Hero, fight: Battle, me: Fighter) -> None:
        me.dead = hero.dead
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
        """Dropped weapons are gathered up, and those knocked out come round."""
        hero.wounds, hero.dead = me.most_health - me.health, me.dead
        carried = [weapon.name for weapon in me.profile.weapons]
        damage = {name: lost for name, lost in hero.weapon_damage.items() if name not in carried}
        for weapon, now in zip(me.profile.weapons, me.arms, strict=True):
            if now.hit_points < weapon.hit_points:
                lost = weapon.hit_points - now.hit_points if now.hit_points else RUINED
                damage.setdefault(weapon.name, []).insert(0, lost)
        hero.weapon_damage = damage

    def slot_for(self, typed: str) -> tuple[str, str] | None:
        """A sling is one item, though it has two rows."""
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
        """Plain weapons leave the pack first."""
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
        return [*weapons, *filter(None, [me.profile.shield])]

    def add_money(self, hero: Hero, amount: str, sign: int, reason: str) -> None:
        money = hero.character.money.strip()
        found = _PURSE.fullmatch(money)
        purse = int(found[1].replace(",", "")) if found else 0
        rest = found[2] if found else f" and {money}" if money else ""
        hero.change(money=f"{self.purse_after(hero, purse, amount, sign, reason)}{rest}")

    def add_experience(self, hero: Hero, xp: int, advances: int) -> None:
        if xp:
            raise IllegalError("this game has no XP; award advances instead")
        self.alter(hero, advances=within_limit(hero.character.advances + advances))
        self.tell("gains", hero, plural(advances, "advance"))
