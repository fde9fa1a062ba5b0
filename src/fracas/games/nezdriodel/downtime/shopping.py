"""Buying, selling, making, equipping and using things."""

from functools import partial
from typing import Annotated

from fracas.common.english import several
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.models import Listed, Name, Positive
from fracas.common.names import match
from fracas.engine.effects.definitions import MOST_EFFECTS
from fracas.engine.effects.sums import roll_amount
from fracas.gamekit.commands.fields import (
    Dropdown,
    HeroRef,
    ItemName,
    Positional,
    RowOf,
    Subject,
    Target,
)
from fracas.gamekit.downtime.base import DowntimeCommand
from fracas.gamekit.downtime.belongings import EQUIPPABLE, EQUIPPED, IN_PACK, SALEABLE
from fracas.gamekit.downtime.effect_commands import UseSpecial
from fracas.gamekit.downtime.state import DAY_HOURS, HOUR, LastingEffect
from fracas.games.nezdriodel.character.build import Build
from fracas.games.nezdriodel.character.derived import amount
from fracas.games.nezdriodel.character.meals import meal_effect
from fracas.games.nezdriodel.combat.recovery import UseItem
from fracas.games.nezdriodel.combat.rolls import PLAIN
from fracas.games.nezdriodel.combat.state import Battle
from fracas.games.nezdriodel.downtime.file_state import FED
from fracas.games.nezdriodel.downtime.party import DowntimeRules
from fracas.games.nezdriodel.downtime.state import Gun, Hero
from fracas.games.nezdriodel.tables import (
    ARMOR,
    BASICS,
    FOODS,
    MOST_WEAPONS,
    MOUNTS,
    SHIELDS,
    Food,
    Gear,
    Goods,
    WeaponChoice,
    WeaponRow,
    find_ware,
)


class OnItem(DowntimeCommand):
    for_players = True
    who: Subject[HeroRef]
    item: ItemName

    def ware(self, downtime: DowntimeRules) -> tuple[Hero, Goods, str]:
        """Return the hero, the item's row and the item's proper name."""
        name = downtime.name_for(self.item)
        if (row := find_ware(downtime.book, name)) is None:
            raise IllegalError(f"no table has the {name}, so its price and use are for the GM")
        return downtime.able(self.who), row, name


class Buy(OnItem):
    """Buys something for the pack. Anyone may own what only the trained can equip."""

    verb = "buy"
    count: Annotated[Positive, Positional()] = 1

    def apply(self, downtime: DowntimeRules) -> None:
        if mount := downtime.book[MOUNTS].find(self.item):
            hero = downtime.able(self.who)
            if hero.character.mount or self.count > 1:
                raise IllegalError(f"{hero.name} can have only one mount")
            downtime.alter(hero, mount=mount.title)
            downtime.pay(hero, mount.cost, mount.title)
            return
        hero, row, name = self.ware(downtime)
        downtime.pay(hero, row.cost * self.count, several(self.count, name))
        downtime.stock(hero, name, self.count)


class Sell(OnItem):
    """Sells something from the pack. Working guns go first, since a broken one is worth nothing."""

    verb = "sell"
    item: Annotated[ItemName, SALEABLE]
    count: Annotated[Positive, Positional()] = 1

    def apply(self, downtime: DowntimeRules) -> None:
        if mount := downtime.book[MOUNTS].find(self.item):
            hero = downtime.able(self.who)
            if downtime.build(hero).mount is not mount or self.count > 1:
                raise IllegalError(f"{hero.name} has no such mount to sell")
            downtime.change(hero, mount=None)
            downtime.earn(hero, downtime.resale(mount.cost), mount.title)
            return
        hero, row, name = self.ware(downtime)
        downtime.stock(hero, name, -self.count)
        scrap = _broken(downtime, hero, row, packed=True)[downtime.carried(hero, name) :]
        for gun in scrap:
            hero.guns.remove(gun)
        price = downtime.resale(row.cost * (self.count - len(scrap)))
        downtime.earn(hero, price, several(self.count, name))


class Craft(OnItem):
    """Has an Artisan make something, for the cost of its materials."""

    verb = "craft"
    count: Annotated[Positive, Positional()] = 1

    def apply(self, downtime: DowntimeRules) -> None:
        hero, row, name = self.ware(downtime)
        if row.craft is None:
            raise IllegalError(f"no Artisan can make the {name}")
        if not match(f"Artisan ({row.craft})", downtime.build(hero).edges):
            raise IllegalError(f"making the {name} needs the Edge Artisan ({row.craft})")
        cost = row.cost * self.count * downtime.book[BASICS]["Money"]["crafting_percent"] // 100
        downtime.pay(hero, cost, f"the materials for {several(self.count, name)}")
        downtime.stock(hero, name, self.count)


class Equip(OnItem):
    """Equips something from the pack. A weapon becomes the first; anything replaced is packed."""

    verb = "equip"
    item: Annotated[ItemName, EQUIPPABLE]

    def apply(self, downtime: DowntimeRules) -> None:
        hero, row, name = self.ware(downtime)
        downtime.stock(hero, name, -1)
        if isinstance(row, WeaponRow):
            if len(hero.character.weapons) == MOST_WEAPONS:
                raise UnreadableError(f"that is past the limit of {MOST_WEAPONS} weapons")
            downtime.alter(hero, weapons=[WeaponChoice(name=name), *hero.character.weapons])
            for gun in _broken(downtime, hero, row, packed=True)[downtime.carried(hero, name) :]:
                gun.packed = False
        else:
            if old := getattr(hero.character, _slot(downtime, name)):
                downtime.stock(hero, old, 1)
            downtime.alter(hero, **{_slot(downtime, name): name})
        downtime.tell("equips", hero, name)


class Unequip(OnItem):
    """Packs something that is worn or wielded. Of two weapons alike, a broken one goes first."""

    verb = "unequip"
    item: Annotated[ItemName, EQUIPPED]

    def apply(self, downtime: DowntimeRules) -> None:
        hero, row, name = self.ware(downtime)
        build = downtime.build(hero)
        places = [at for at, arm in enumerate(build.arms) if arm.row is row]
        if places:
            build.arms.pop(places[-1])
            spare = [arm.row for arm in build.arms[1:]]
            paired = build.off_hand is not None and any(one is build.off_hand.row for one in spare)
            weapons = [one for at, one in enumerate(hero.character.weapons) if at != places[-1]]
            downtime.alter(
                hero, weapons=weapons, off_hand=hero.character.off_hand if paired else None
            )
            for gun in _broken(downtime, hero, row, packed=False)[:1]:
                gun.packed = True
        elif row is build.armor or row is build.shield:
            downtime.change(hero, **{_slot(downtime, name): None})
        else:
            raise IllegalError(f"{hero.name} has no {name} equipped")
        downtime.stock(hero, name, 1)
        downtime.tell("stows", hero, name)


def _broken(downtime: DowntimeRules, hero: Hero, row: Goods, *, packed: bool) -> list[Gun]:
    return [
        gun
        for gun in hero.guns
        if gun.packed == packed and find_ware(downtime.book, gun.name) is row
    ]


def _slot(downtime: DowntimeRules, name: str) -> str:
    if downtime.book[ARMOR].find(name) or downtime.book[SHIELDS].find(name):
        return "armor" if downtime.book[ARMOR].find(name) else "shield"
    raise IllegalError(f"the {name} is not a weapon, armor or a shield")


class Use(OnItem):
    """Uses something in the pack. A potion can go to a `target`."""

    verb = "use"
    item: Annotated[ItemName, IN_PACK]
    target: Target[HeroRef] | None = None

    def apply(self, downtime: DowntimeRules) -> None:
        hero, row, name = self.ware(downtime)
        other = downtime.hero(self.target or self.who)
        if not downtime.carried(hero, name):
            raise IllegalError(f"{hero.name} has no {name} in the pack")
        items = [item.name for item in downtime.fighter(hero)[1].profile.items]
        if name in items:
            downtime.perform_on(hero, other, partial(UseItem, items.index(name)))
        elif isinstance(row, Gear) and row.used_up and (row.effects or row.specials):
            UseSpecial(who=self.who, special=name, target=self.target).apply(downtime)
        elif other is not hero:
            raise IllegalError(f"only its holder can use the {name}")
        elif isinstance(row, Food):
            Eat(who=hero.name, food=name).apply(downtime)
        elif not isinstance(row, Gear):
            raise IllegalError(f"the {name} is something to equip")
        elif row.needed_for:
            raise IllegalError(f"a test of {row.needed_for} uses the {name} by itself")
        elif row.feeds_hours:
            if not downtime.try_once_in(hero, name, DAY_HOURS):
                raise IllegalError(f"the {name} opens only once a day")
            _give_timed_effect(downtime, hero, FED, row.feeds_hours)
        else:
            # The book gives it no figures, so the table is reminded of what it does.
            downtime.tell("uses", hero, f"{name}. {row.text()}".strip())


def _give_timed_effect(downtime: DowntimeRules, hero: Hero, effect: str, hours: int) -> None:
    downtime.lasting.remove(hero, effect)
    if len(downtime.lasting.on(hero)) >= MOST_EFFECTS:
        raise UnreadableError(f"{hero.name} is at the limit of {MOST_EFFECTS} effects")
    ends = downtime.camp.clock + hours * HOUR
    hero.lasting.append(LastingEffect(name=effect, ends=ends, from_table=True))
    downtime.tell("effect for hours", hero, effect, hours)


class Eat(DowntimeCommand):
    """Serves food that `who` has packed or pays for. With no `diners`, only a feast is shared."""

    verb, for_players = "eat", True
    who: Subject[HeroRef]
    food: Annotated[Name, RowOf(FOODS.name), Dropdown()]
    diners: Annotated[list[HeroRef], Listed, Positional()] = []

    def apply(self, downtime: DowntimeRules) -> None:
        host, food = downtime.able(self.who), downtime.book[FOODS].require(self.food)
        fight = downtime.party()
        usual = [one.name for one in fight.fighters if not one.down]
        guests = self.diners or (usual if food.feeds > 1 else [self.who])
        diners = {hero.name: hero for hero in map(downtime.able, guests)}
        dishes = -(-len(diners) // food.feeds)
        packed = min(dishes, downtime.carried(host, food.title))
        downtime.stock(host, food.title, -packed)
        if dishes > packed:
            downtime.pay(host, food.cost * (dishes - packed), several(dishes - packed, food.title))
        for hero in diners.values():
            downtime.tell("eats", hero, food.title)
            _eat(downtime, fight, hero, food)


def _eat(downtime: DowntimeRules, fight: Battle, hero: Hero, food: Food) -> None:
    me = fight.fighters[downtime.names().index(hero.name)]
    if food.grows_on:
        roll = fight.roll(me, food.title, PLAIN, fight.sum())
        fight.tell("feast", me, None, "", 0, roll)
        if roll.total >= food.grows_on:
            downtime.change(hero, feast_hit_points=hero.character.feast_hit_points + food.grows_by)
            fight.tell("gains", me, None, f"{food.grows_by} Hit Point for good")
    if food.effect_name() and food.hours and _is_affected_by(downtime.build(hero), food):
        if last := downtime.meal(hero):
            downtime.end_effect(hero, last[1].name)
        hours = roll_amount(fight, me, "hours", amount(food.hours, {})).total
        hero.meal = food.title
        _give_timed_effect(downtime, hero, meal_effect(downtime.book, food).name, hours)


def _is_affected_by(build: Build, food: Food) -> bool:
    gifted = food.needs_edge is None or match(food.needs_edge, build.edges) is not None
    return gifted and food.effect_name() != build.species.born_with
