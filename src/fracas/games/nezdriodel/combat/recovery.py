"""Second Wind, items, and reviving a friend."""

from dataclasses import replace

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.effects.active import ActiveEffect
from fracas.engine.effects.definitions import Effect
from fracas.engine.effects.sums import roll_amount, show
from fracas.engine.effects.timing import (
    add_effect,
    find_effect,
    give_effect,
    has_room_for,
    remove_effect,
)
from fracas.engine.modifiers import at_least
from fracas.games.nezdriodel.combat.health import heal, revival_refusal, revive
from fracas.games.nezdriodel.combat.numbers import FREE, FULL
from fracas.games.nezdriodel.combat.profile import Item
from fracas.games.nezdriodel.combat.rolls import roll_dice
from fracas.games.nezdriodel.combat.state import Battle, Fighter, HalfAction
from fracas.games.nezdriodel.combat.strikes import reach_refusal


def one_fewer(counts: list[int], index: i64) -> list[int]:
    """Return the counts with one used up. The list is new, since copies share the old one."""
    counts = counts.copy()
    if counts[index] > 0:
        counts[index] -= 1
    return counts


class SecondWind(Action):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FREE

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return "" if me.winds else f"{me.name} has no Second Wind left this Adventure"

    def perform(self, fight: Battle, me: Fighter) -> None:
        if me.winds:
            me.winds -= 1
        fight.tell("second wind", me)
        numbers = fight.numbers
        heal(fight, me, roll_dice(fight, me, "Second Wind", numbers.wind_dice, numbers.wind_die))


class UseItem(HalfAction):
    """Using an item. `target` is who drinks it: its owner, or an adjacent friend."""

    def __init__(self, item: i64, target: Fighter) -> None:
        self.item: i64 = item
        self.target = target

    def refusal(self, fight: Battle, me: Fighter) -> str:
        item, drinker = me.profile.items[self.item], self.target
        if not me.items[self.item]:
            return f"{me.name} has no {item.name} left"
        if drinker is me:
            return ""
        if not is_potion(item):
            return f"only its holder can use the {item.name}"
        if drinker.down:
            return f"{drinker.name} is down, and cannot drink"
        if drinker.side != me.side:
            return f"{drinker.name} will not drink it"
        return reach_refusal(fight, me.x, me.y, drinker, 0)

    def perform(self, fight: Battle, me: Fighter) -> None:
        item = me.profile.items[self.item]
        if item.switch:
            _flip(fight, me, item)
            return
        if item.crumbles is None:
            _drink(fight, me, self.target, item)
        else:
            roll = roll_amount(fight, me, item.name, item.crumbles)
            fight.tell("writes", me, None, item.name, 0, roll)
            if roll.total != 1:
                return
            fight.tell("crumbles", me, None, item.name)
        me.items = one_fewer(me.items, self.item)


def is_potion(item: Item) -> bool:
    return not item.switch and item.crumbles is None


def _flip(fight: Battle, me: Fighter, item: Item) -> None:
    if find_effect(me, item.effect) is not None:
        remove_effect(me, item.effect)
        fight.tell("switches off", me, None, item.name)
    elif has_room_for(me, item.effect):
        add_effect(me, ActiveEffect(lasting(item.gives or Effect(item.effect), 0)))
        show(me, item.effect)
        fight.tell("switches on", me, None, item.name)


def _drink(fight: Battle, me: Fighter, drinker: Fighter, item: Item) -> None:
    fight.tell("drinks", me, None if drinker is me else drinker, item.name)
    if item.healing is not None:
        heal(fight, drinker, roll_amount(fight, me, "healing", item.healing))
    if item.minutes is not None:
        minutes = at_least(1, roll_amount(fight, me, "minutes", item.minutes).total)
        give_effect(fight, drinker, lasting(item.gives or Effect(item.effect), minutes), me)
    elif item.gives is not None:
        give_effect(fight, drinker, item.gives, me)


def lasting(effect: Effect, minutes: int) -> Effect:
    """Return an effect with this time in place of its own. With 0, it has no end."""
    return replace(effect, rounds=0, turns=0, minutes=minutes)


class Revive(Action):
    def __init__(self, target: Fighter) -> None:
        self.target = target

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FULL

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return revival_refusal(me, self.target) or reach_refusal(fight, me.x, me.y, self.target, 0)

    def perform(self, fight: Battle, me: Fighter) -> None:
        if self.target.down:
            revive(fight, me, self.target)
