"""Equipment for the games that have no shop: a pack holds anything that has a name."""

from abc import abstractmethod
from collections.abc import Collection
from typing import Annotated, Any, ClassVar

from fracas.common.english import quote
from fracas.common.errors import Findings, IllegalError
from fracas.common.models import require_valid
from fracas.common.names import fold, match
from fracas.gamekit.commands.fields import HeroRef, ItemName, Subject
from fracas.gamekit.downtime.base import Downtime, DowntimeCommand, character_data, within_limit
from fracas.gamekit.downtime.belongings import EQUIPPABLE, EQUIPPED
from fracas.gamekit.downtime.state import H
from fracas.gamekit.rulebook.tables import TableKind


class InventoryDowntime(Downtime[H]):
    """Rules between fights with equipping, repairs and a purse, but no shop."""

    slots: ClassVar[dict[str, TableKind[Any]]]  # a character's keys for what it wears and wields
    equipment_keys = ("weapons", "armor", "shield")
    item_verbs = ("equip", *Downtime.item_verbs)
    pack_verbs = ("repair", *Downtime.pack_verbs)

    @abstractmethod
    def repair(self, hero: H, weapon: str) -> bool:
        """Repair a weapon, and return whether it was damaged."""

    @abstractmethod
    def damaged(self, hero: H) -> Collection[str]: ...

    def owned(self, hero: H, name: str) -> int:
        """Count the weapons of this name that the hero has, in use or in the pack."""
        wielded = (self.item_name(one.name) == name for one in hero.character.weapons)
        return sum(wielded) + self.carried(hero, name)

    def check_owned(self, hero: H, typed: str, count: int, findings: Findings) -> None:
        """Report a file that has more damaged weapons of one name than its hero owns."""
        name = self.item_name(typed)
        if count > (owned := self.owned(hero, name)):
            findings.error(
                f"{hero.name} has only {owned} of the {name}, so {count} cannot be damaged"
                if owned
                else f"{hero.name} has no {quote(name)} to be damaged"
            )

    def pack_weapon(self, hero: H, weapon: Any) -> None:
        """Record whatever sets a weapon apart from others of its name, as it is packed."""

    def unpack_weapon(self, hero: H, name: str) -> object:
        """Return a packed weapon as a character lists it, and drop any record of it."""
        return name

    def discard(self, hero: H, name: str, count: int) -> None:
        """Throw items away, starting with a damaged one."""
        super().discard(hero, name, count)
        self.repair(hero, name)

    def hand_over(self, giver: H, taker: H, name: str, count: int) -> None:
        if name in self.damaged(giver):
            raise IllegalError(f"the {name} must be repaired first")
        super().hand_over(giver, taker, name, count)

    def slot_for(self, typed: str) -> tuple[str, str] | None:
        """Return the character's key for a piece of equipment and its proper name, or None."""
        rows = ((slot, self.book[kind].find(typed)) for slot, kind in self.slots.items())
        return next(((slot, row.title) for slot, row in rows if row is not None), None)

    def item_name(self, typed: str) -> str:
        return found[1] if (found := self.slot_for(typed)) else typed

    def item_key(self, name: str) -> str:
        return fold(self.item_name(name))

    def purse_after(self, hero: H, purse: int, amount: str, sign: int, reason: str) -> int:
        """Log a payment or a receipt, and return what the purse then holds."""
        change = self.read_money(amount)
        if (left := purse + sign * change) < 0:
            has = f"only {purse:,}" if purse else "no money"
            raise IllegalError(f"{hero.name} has {has}, and cannot pay {change:,}")
        self.tell("receives" if sign > 0 else "pays", hero, f"{change:,} for {reason}")
        return within_limit(left)

    def refit(self, hero: H, slot: str, value: object) -> None:
        """Change what the hero has in one slot, unless that breaks a rule."""
        changed = character_data(hero.character) | {slot: value}
        fitted = require_valid(type(hero.character), changed)
        self.alter(hero, **{slot: getattr(fitted, slot)})


class OnEquipment(DowntimeCommand):
    for_players = True
    who: Subject[HeroRef]
    item: ItemName

    def find(self, downtime: InventoryDowntime[Any]) -> tuple[Any, str, str]:
        """Return the hero, the item's slot and the item's proper name."""
        if (found := downtime.slot_for(self.item)) is None:
            raise IllegalError(f"the {self.item} is not a weapon, armor or a shield")
        return downtime.able(self.who), found[0], found[1]


class Equip(OnEquipment):
    """Equips something from the pack. A weapon becomes the first; anything replaced is packed."""

    verb = "equip"
    item: Annotated[ItemName, EQUIPPABLE]

    def apply(self, downtime: InventoryDowntime[Any]) -> None:
        hero, slot, name = self.find(downtime)
        downtime.remember(hero)
        item = downtime.unpack_weapon(hero, name)
        downtime.stock(hero, name, -1)
        old = getattr(hero.character, slot)
        if isinstance(old, list):
            downtime.refit(hero, slot, [item, *old])
        else:
            downtime.refit(hero, slot, name)
            if old:
                downtime.stock(hero, downtime.item_name(old), 1)
        downtime.tell("equips", hero, name)


class Unequip(OnEquipment):
    """Puts something that is worn or wielded into the pack."""

    verb = "unequip"
    item: Annotated[ItemName, EQUIPPED]

    def apply(self, downtime: InventoryDowntime[Any]) -> None:
        hero, slot, name = self.find(downtime)
        old = getattr(hero.character, slot)
        worn = old if isinstance(old, list) else [old] if old else []
        alike = [
            at
            for at, one in enumerate(worn)
            if match(downtime.item_name(getattr(one, "name", one)), [name])
        ]
        if not alike:
            raise IllegalError(f"{hero.name} has no {name} equipped")
        rest = [one for at, one in enumerate(worn) if at != alike[-1]]
        downtime.refit(hero, slot, rest if isinstance(old, list) else None)
        downtime.stock(hero, name, 1)
        if slot == "weapons":
            downtime.pack_weapon(hero, worn[alike[-1]])
        downtime.tell("stows", hero, name)


class Repair(OnEquipment):
    """Repairs a weapon. The book has no rule for it, so the GM decides what it costs."""

    verb, for_players = "repair", False

    def apply(self, downtime: InventoryDowntime[Any]) -> None:
        hero, name = downtime.hero(self.who), downtime.item_name(self.item)
        if not downtime.repair(hero, name):
            raise IllegalError(f"{hero.name} has no damaged {name}")
        downtime.tell("repaired", hero, name)


EQUIPMENT_COMMANDS: list[type[DowntimeCommand]] = [Equip, Unequip, Repair]
