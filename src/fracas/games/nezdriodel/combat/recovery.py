"""Second Wind, potions, and reviving a friend."""

from mypy_extensions import i64

from fracas.games.nezdriodel.combat.health import heal, revival_refusal, revive
from fracas.games.nezdriodel.combat.numbers import FREE, FULL
from fracas.games.nezdriodel.combat.rolls import roll_amount, roll_dice
from fracas.games.nezdriodel.combat.state import Action, Battle, Fighter
from fracas.games.nezdriodel.combat.strikes import reach_refusal


def one_fewer(counts: list[int], index: i64) -> list[int]:
    """A new list, since copies of a fight share the old one."""
    counts = counts.copy()
    if counts[index] > 0:
        counts[index] -= 1
    return counts


class SecondWind(Action):
    def cost(self, me: Fighter) -> i64:
        return FREE

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return "" if me.winds else f"{me.name} has no Second Wind left this Adventure"

    def perform(self, fight: Battle, me: Fighter) -> None:
        if me.winds:
            me.winds -= 1
        fight.tell("second wind", me)
        numbers = fight.numbers
        heal(fight, me, roll_dice(fight, me, "Second Wind", numbers.wind_dice, numbers.wind_die))


class UseItem(Action):
    def __init__(self, item: i64) -> None:
        self.item: i64 = item

    def refusal(self, fight: Battle, me: Fighter) -> str:
        name = me.profile.items[self.item].name
        return "" if me.items[self.item] else f"{me.name} has no {name} left"

    def perform(self, fight: Battle, me: Fighter) -> None:
        item = me.profile.items[self.item]
        me.items = one_fewer(me.items, self.item)
        fight.tell("drinks", me, None, item.name)
        if item.healing is not None:
            heal(fight, me, roll_amount(fight, me, "healing", item.healing))
        if item.minutes is not None:
            minutes = roll_amount(fight, me, "minutes", item.minutes).total
            me.effects = me.effects | {item.effect: int(minutes)}
            fight.tell("effect", me, None, item.effect, minutes)


class Revive(Action):
    def __init__(self, target: Fighter) -> None:
        self.target = target

    def cost(self, me: Fighter) -> i64:
        return FULL

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return revival_refusal(me, self.target) or reach_refusal(fight, me.x, me.y, self.target, 0)

    def perform(self, fight: Battle, me: Fighter) -> None:
        if self.target.down:
            revive(fight, me, self.target)
