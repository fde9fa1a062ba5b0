"""Swinging on a weapon with Tangle."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.headings import apart
from fracas.games.nezdriodel.combat.attacks import attack_roll
from fracas.games.nezdriodel.combat.conditions import FUMBLING, held_by, impose
from fracas.games.nezdriodel.combat.numbers import FULL, SQUARE
from fracas.games.nezdriodel.combat.profile import Weapon
from fracas.games.nezdriodel.combat.rolls import BLUNDER, PLAIN, reaches
from fracas.games.nezdriodel.combat.state import Battle, Fighter


def swinging_weapon(me: Fighter) -> Weapon | None:
    """Return the first weapon with Tangle that is in hand, or else the first that is carried."""
    whips = [weapon for weapon in me.profile.weapons if weapon.tangle]
    for weapon in whips:
        if me.holds(weapon):
            return weapon
    return whips[0] if whips else None


def latch(fight: Battle, me: Fighter, weapon: Weapon) -> bool:
    """Roll to catch hold with a weapon, and return whether it does."""
    target = fight.numbers.swing_target
    roll = attack_roll(fight, me, PLAIN, weapon.to_hit, weapon.slot)
    caught = fight.succeeds(me, reaches(fight, roll.natural, roll.total, target))
    fight.tell("swings" if caught else "fails to swing", me, None, weapon.name, target, roll)
    if roll.natural == BLUNDER and fight.time:  # between fights, nobody can take advantage
        impose(fight, me, FUMBLING, 0)
    return caught


class Swing(Action):
    """A swing to `x`, `y`, over any drops and heads in the way."""

    def __init__(self, weapon: Weapon, x: i64, y: i64) -> None:
        self.weapon = weapon
        self.x: i64 = x
        self.y: i64 = y

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FULL

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if not me.holds(self.weapon):
            return f"the {self.weapon.name} is not in hand"
        if condition := held_by(me):
            return f"{me.name} is {condition}, and cannot move"
        if apart(me.x, me.y, self.x, self.y) > me.speed():
            return f"{me.name} can swing at most {me.speed() * SQUARE} feet"
        return "" if fight.grid.open_line(me.x, me.y, self.x, self.y) else "a wall is in the way"

    def perform(self, fight: Battle, me: Fighter) -> None:
        if latch(fight, me, self.weapon) and (self.x != me.x or self.y != me.y):
            me.x, me.y = self.x, self.y
            fight.tell("lands", me)
