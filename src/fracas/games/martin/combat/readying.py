"""Drawing, stowing, dropping and picking up."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.games.martin.combat.attacks import survives_opening
from fracas.games.martin.combat.numbers import FREE, HALF, QUARTER
from fracas.games.martin.combat.paws import let_go, lose_weapon, set_state, take_in_paw
from fracas.games.martin.combat.profile import BARE
from fracas.games.martin.combat.state import Battle, Fighter, WeaponState


class Handling(Action):
    """An action on one of the fighter's own weapons."""

    def __init__(self, weapon: i64) -> None:
        self.weapon: i64 = weapon

    def name(self, me: Fighter) -> str:
        return me.profile.weapons[self.weapon].name

    def in_paw(self, me: Fighter) -> bool:
        return self.weapon == me.held or self.weapon == me.off_paw


class Draw(Handling):
    """Drawing a weapon: into the main paw if that is empty, and otherwise into the off paw."""

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return QUARTER

    def refusal(self, fight: Battle, me: Fighter) -> str:
        second = me.profile.weapons[self.weapon]
        if second.natural:
            return f"{me.name} has no need to draw its {self.name(me)}"
        if self.in_paw(me):
            return f"the {self.name(me)} is drawn already"
        if not me.carries(self.weapon):
            return f"{me.name} no longer has the {self.name(me)}"
        first = me.weapon()
        if first.natural:
            return ""
        crowded = me.off_paw != BARE or first.least_paws > 1 or second.least_paws > 1
        if crowded or second.melee is None:
            return f"the {first.name} must be stowed or dropped first"
        return "" if me.paws == 1 else f"the {first.name} is in both paws; change grip first"

    def perform(self, fight: Battle, me: Fighter) -> None:
        if not me.carries(self.weapon):  # the GM has allowed it, and so handed the weapon back
            left = me.arms[self.weapon].hit_points
            whole = me.profile.weapons[self.weapon].hit_points
            set_state(me, self.weapon, WeaponState(left if left > 0 else whole))
        if me.weapon().natural:
            take_in_paw(me, self.weapon)
        elif self.weapon != me.held:
            me.off_paw = self.weapon
            me.paws = 1
        fight.tell("draws", me, None, self.name(me))


class Stow(Handling):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return QUARTER

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if me.profile.weapons[self.weapon].natural:
            return f"{me.name} cannot be parted from its {self.name(me)}"
        return "" if self.in_paw(me) else f"the {self.name(me)} is not in paw"

    def perform(self, fight: Battle, me: Fighter) -> None:
        let_go(me, self.weapon)
        fight.tell("stows", me, None, self.name(me))


class Drop(Stow):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FREE

    def perform(self, fight: Battle, me: Fighter) -> None:
        lose_weapon(me, self.weapon, me.x, me.y)
        fight.tell("drops", me, None, self.name(me))


class PickUp(Handling):
    """Picking a weapon up. It goes into an empty main paw, or else is put away."""

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return HALF

    def refusal(self, fight: Battle, me: Fighter) -> str:
        state = me.arms[self.weapon]
        if state.hit_points == 0:
            return f"the {self.name(me)} is ruined"
        if not state.dropped:
            return f"the {self.name(me)} is not on the ground"
        below = fight.grid.terrain(state.x, state.y).drop > 0
        if not fight.grid.adjacent(me.x, me.y, state.x, state.y) or below != me.in_pit:
            return f"the {self.name(me)} lies out of reach, at column {state.x}, row {state.y}"
        return f"{me.name} is in a grapple" if me.grapple else ""

    def perform(self, fight: Battle, me: Fighter) -> None:
        if survives_opening(fight, me, "stoops for a weapon"):
            set_state(me, self.weapon, WeaponState(me.arms[self.weapon].hit_points))
            if me.weapon().natural:
                take_in_paw(me, self.weapon)
            fight.tell("picks up", me, None, self.name(me))


class ChangeGrip(Action):
    """Changing from one paw to two, or back."""

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FREE

    def refusal(self, fight: Battle, me: Fighter) -> str:
        weapon = me.weapon()
        if weapon.least_paws == weapon.most_paws:
            return "the weapon in paw allows only one grip"
        if me.paws == 1 and me.shield_ready:
            return "the shield must be stowed first"
        return "" if me.off_paw == BARE else "the other paw holds a weapon"

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.paws = 3 - me.paws
        fight.tell("grips", me, None, me.weapon().name, me.paws)


class ShiftShield(Action):
    """Readying the shield, or stowing it."""

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return QUARTER

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return "" if me.profile.shield else f"{me.name} has no shield"

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.shield_ready = not me.shield_ready
        fight.tell("readies" if me.shield_ready else "stows", me, None, me.profile.shield)
