"""The actions that deal blows, and those that line one up."""

from mypy_extensions import i64, mypyc_attr

from fracas.engine.events import NOBODY
from fracas.engine.sight import reveal
from fracas.games.martin.combat.attacks import attack, spend_aid_and_aim, survives_opening
from fracas.games.martin.combat.health import update
from fracas.games.martin.combat.mob import single_attack_refusal
from fracas.games.martin.combat.numbers import QUARTER, WHOLE
from fracas.games.martin.combat.paws import wields
from fracas.games.martin.combat.quick_attacks import declared, dual_refusal, timing_refusal
from fracas.games.martin.combat.rolls import d10, margin, score
from fracas.games.martin.combat.state import Battle, Blow, Fighter, Targeted
from fracas.games.martin.combat.targets import (
    shot_refusal,
    strike_refusal,
    target_refusal,
    trade_refusal,
)
from fracas.games.martin.combat.totals import skill_with


@mypyc_attr(acyclic=True, free_list_len=1)
class Attack(Targeted):
    def __init__(self, target: Fighter, blow: Blow) -> None:
        super().__init__(target)
        self.blow = blow

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return self.blow.time

    def refusal(self, fight: Battle, me: Fighter) -> str:
        blow, target = self.blow, self.target
        return (
            strike_refusal(fight, me, target, blow.strike)
            or (dual_refusal(me, blow.strike) if blow.dual else "")
            or trade_refusal(fight, me, blow.strike, blow.trade)
            or timing_refusal(fight.numbers, me, blow)
            or (single_attack_refusal(fight, me, target) if fight.adjacent(me, target) else "")
        )

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.slice = declared(me, self.blow.strike, self.blow.time)
        attack(fight, me, self.target, self.blow)


class KillingBlow(Targeted):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return WHOLE

    def refusal(self, fight: Battle, me: Fighter) -> str:
        target = self.target
        if target.dead:
            return f"{target.name} is dead"
        if not target.helpless():
            return f"{target.name} can still put up a defense"
        if not fight.adjacent(me, target):
            return f"{target.name} is not adjacent"
        if target.down:
            return f"{me.name} is in a grapple" if me.grapple else ""
        return target_refusal(fight, me, target)

    def perform(self, fight: Battle, me: Fighter) -> None:
        if survives_opening(fight, me, "raises a Killing Blow"):
            target = self.target
            reveal(fight, me)
            reveal(fight, target)
            target.lose_health(target.health, me)
            target.dead = True
            fight.tell("kills", me, target)
            update(fight, target)


class Aid(Targeted):
    def attacks(self) -> bool:
        return False

    def refusal(self, fight: Battle, me: Fighter) -> str:
        ally = self.target
        if ally.side != me.side or ally.down:
            return f"{ally.name} is not an ally who is still up"
        return "" if fight.adjacent(me, ally) else f"{ally.name} is not adjacent"

    def perform(self, fight: Battle, me: Fighter) -> None:
        numbers, ally = fight.numbers, self.target
        strike = me.melee_strike()
        roll = d10(
            fight, me, "aid", spend_aid_and_aim(me, ally, strike, skill_with(fight, me, strike))
        )
        if fight.succeeds(me, roll.total >= numbers.aid_target):
            ally.aid += numbers.aid_bonus
            fight.tell("aids", me, ally, "", ally.aid, roll)
        else:
            fight.tell("aid failed", me, ally, "", numbers.aid_target, roll)


def _can_shoot(me: Fighter) -> bool:
    for index in range(i64(len(me.arms))):
        if me.profile.weapons[index].ranged is not None and wields(me, index):
            return True
    return False


class Aim(Targeted):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return QUARTER

    def attacks(self) -> bool:
        return False

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if not _can_shoot(me):
            return "aiming needs a ranged weapon in paw"
        if me.aim_at == self.target.id:
            return f"{me.name} has that shot lined up already"
        return shot_refusal(fight, me, self.target)

    def perform(self, fight: Battle, me: Fighter) -> None:
        me.aim_at = self.target.id
        fight.tell("aims", me, self.target, "", me.profile.talents.aim_to_hit)


class Feint(Targeted):
    def attacks(self) -> bool:
        return False

    def refusal(self, fight: Battle, me: Fighter) -> str:
        foe = self.target
        if not fight.grid.open_line(me.x, me.y, foe.x, foe.y):
            return f"a wall hides {foe.name}"
        return target_refusal(fight, me, foe)

    def perform(self, fight: Battle, me: Fighter) -> None:
        foe = self.target
        reveal(fight, me)
        bluff, wits = score(fight, me, "Convince"), score(fight, foe, "Discern Lies")
        me.feinted = NOBODY
        if margin(fight, me, foe, "feint", bluff, "Discern Lies", wits) > 0:
            me.feinted = foe.id
            fight.tell("feinted", me, foe, "", fight.numbers.feint_defense)
