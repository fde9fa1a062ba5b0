"""Destroy, Disarm and Trip."""

from mypy_extensions import i64

from fracas.engine.headings import east, south
from fracas.engine.modifiers import Sum
from fracas.engine.sight import reveal
from fracas.games.martin.combat.attacks import (
    OPENING,
    in_words,
    offer_prompt,
    roll_damage,
    roll_to_hit,
    spend_aid_and_aim,
    survives_opening,
)
from fracas.games.martin.combat.health import knock_down
from fracas.games.martin.combat.paws import let_go, lose_weapon, set_state
from fracas.games.martin.combat.places import room_behind
from fracas.games.martin.combat.profile import Strike
from fracas.games.martin.combat.rolls import margin, score
from fracas.games.martin.combat.state import Battle, Blow, Fighter, Targeted, WeaponState
from fracas.games.martin.combat.targets import strike_refusal
from fracas.games.martin.combat.totals import add_manner, to_hit


class Manoeuvre(Targeted):
    """An attack with a weapon, for something other than a wound."""

    def __init__(self, target: Fighter, strike: Strike) -> None:
        super().__init__(target)
        self.strike = strike

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if self.strike.range:
            return "this needs a melee attack"
        return strike_refusal(fight, me, self.target, self.strike)

    def attack_roll(self, fight: Battle, me: Fighter) -> Sum:
        return to_hit(fight, me, self.target, self.strike)


def _unarmed(foe: Fighter) -> str:
    return f"{foe.name} holds no weapon" if foe.weapon().natural else ""


class Destroy(Manoeuvre):
    def __init__(self, target: Fighter, strike: Strike, trade: i64) -> None:
        super().__init__(target, strike)
        self.trade: i64 = trade

    def refusal(self, fight: Battle, me: Fighter) -> str:
        return super().refusal(fight, me) or _unarmed(self.target)

    def perform(self, fight: Battle, me: Fighter) -> None:
        foe, strike = self.target, self.strike
        fight.tell("tries destroy", me, foe, foe.weapon().name)
        if not survives_opening(fight, me, OPENING) or foe.weapon().natural:
            return
        destructive = me.profile.weapons[strike.weapon].destructive
        blow = Blow(strike, 0, self.trade, False, False)
        roll = add_manner(fight, me, blow, self.attack_roll(fight, me))
        roll.add("destroy", fight.numbers.destroy_to_hit)
        roll.add("Destructive", destructive)
        struck = roll_to_hit(fight, me, foe, strike, in_words(fight, strike), roll, None)
        if struck is None or struck.weapon().natural:
            return
        foe = struck
        damage = roll_damage(fight, me, foe, blow, roll.natural, False)
        damage.add("Destructive", destructive)
        weapon, name = foe.held, foe.weapon().name
        left = max(0, foe.arms[weapon].hit_points - max(0, damage.total))
        set_state(foe, weapon, WeaponState(left))
        if left == 0:
            let_go(foe, weapon)
        fight.tell("weapon damaged" if left else "weapon ruined", foe, me, name, left, damage)


class Disarm(Manoeuvre):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        reach = fight.numbers.disarm_paces
        if self.strike.range and me.squares_to(self.target) > reach:
            return f"a ranged weapon disarms only within {reach} paces"
        return strike_refusal(fight, me, self.target, self.strike) or _unarmed(self.target)

    def perform(self, fight: Battle, me: Fighter) -> None:
        foe, strike = self.target, self.strike
        fight.tell("tries disarm", me, foe, foe.weapon().name)
        if not survives_opening(fight, me, OPENING):
            return
        reveal(fight, me)
        reveal(fight, foe)
        if self._wins(fight, me) and not foe.weapon().natural:
            fight.tell("disarmed", foe, me, foe.weapon().name)
            away = room_behind(fight, foe, me)
            lose_weapon(foe, foe.held, foe.x + east(away), foe.y + south(away))
        if strike.thrown:
            lose_weapon(me, strike.weapon, foe.x, foe.y)

    def _wins(self, fight: Battle, me: Fighter) -> bool:
        foe, strike = self.target, self.strike
        upgrade = me.profile.weapons[strike.weapon].disarm
        roll = spend_aid_and_aim(me, foe, strike, self.attack_roll(fight, me))
        roll.add("Disarm", upgrade)
        if strike.range:
            roll.add("ranged disarm", fight.numbers.ranged_disarm)
        reply = foe.melee_strike()
        answer = spend_aid_and_aim(foe, me, reply, to_hit(fight, foe, me, reply))
        if margin(fight, me, foe, "disarm", roll, "weapon skill", answer) <= 0:
            return False
        twist = score(fight, me, "Coordination")
        twist.add("Disarm", upgrade)
        return margin(fight, me, foe, "twist", twist, "Power", score(fight, foe, "Power")) > 0


class Trip(Manoeuvre):
    def refusal(self, fight: Battle, me: Fighter) -> str:
        if self.target.prone:
            return f"{self.target.name} is prone already"
        return super().refusal(fight, me)

    def perform(self, fight: Battle, me: Fighter) -> None:
        foe = self.target
        fight.tell("tries trip", me, foe)
        if not survives_opening(fight, me, OPENING, None if me.prone else foe):
            return
        if (fallen := self._toppled(fight, me)) is not None:
            knock_down(fight, fallen)
        elif not me.prone:
            offer_prompt(fight, foe, me, "is off balance")

    def _toppled(self, fight: Battle, me: Fighter) -> Fighter | None:
        hooked = me.profile.weapons[self.strike.weapon].hooked
        roll = self.attack_roll(fight, me)
        roll.add("Hooked", hooked)
        foe = roll_to_hit(fight, me, self.target, self.strike, "trip", roll, None)
        if foe is None:
            return None
        heave = score(fight, me, "Power")
        heave.add("Hooked", hooked)
        won = margin(fight, me, foe, "trip", heave, "Grace", score(fight, foe, "Grace")) > 0
        return foe if won else None
