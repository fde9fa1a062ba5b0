"""Drawing, stowing and reloading."""

from mypy_extensions import i64, mypyc_attr

from fracas.games.nezdriodel.combat.hands import free_hands
from fracas.games.nezdriodel.combat.numbers import HALF
from fracas.games.nezdriodel.combat.profile import Weapon
from fracas.games.nezdriodel.combat.state import Battle, Fighter, HalfAction


@mypyc_attr(acyclic=True)
class Handling(HalfAction):
    """An action on one of the fighter's own weapons."""

    def __init__(self, weapon: i64) -> None:
        self.weapon: i64 = weapon

    def of(self, me: Fighter) -> Weapon:
        """Return the weapon that is handled."""
        return me.profile.weapons[self.weapon]


class Draw(Handling):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        weapon = self.of(me)
        if me.holds(weapon):
            return f"the {weapon.name} is ready already"
        if not me.intact(weapon):
            return f"the {weapon.name} has backfired, and needs repair"
        if weapon.hands > free_hands(me):
            return f"the {weapon.name} needs {'both hands' if weapon.hands == 2 else 'a hand'} free"
        return ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.ready |= self.of(me).bit
        fight.tell("draws", me, None, self.of(me).name)


class Stow(Handling):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        return "" if me.ready & self.of(me).bit else f"the {self.of(me).name} is not in hand"

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.ready &= ~self.of(me).bit
        fight.tell("stows", me, None, self.of(me).name)


@mypyc_attr(acyclic=True, free_list_len=1)
class Reload(Handling):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return self.of(me).reload or i64(HALF)

    def refusal(self, fight: Battle, me: Fighter) -> str:
        weapon = self.of(me)
        if not me.holds(weapon):
            return f"the {weapon.name} is not in hand"
        return f"the {weapon.name} needs no reloading" if me.loaded(weapon) else ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.unloaded &= ~self.of(me).bit
        fight.tell("reloads", me, None, self.of(me).name)


class ShiftShield(HalfAction):
    """Drawing the shield, or stowing it."""

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if not me.shield_ready and me.profile.shield_hands > free_hands(me):
            return f"the {me.profile.shield} needs a hand free"
        return ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.shield_ready = not me.shield_ready
        fight.tell("readies" if me.shield_ready else "stows", me, None, me.profile.shield)
