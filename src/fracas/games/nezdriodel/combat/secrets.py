"""Secrets, whose costs and effects each group defines for itself."""

from mypy_extensions import i64

from fracas.engine.events import HIT
from fracas.engine.fight import Action
from fracas.engine.modifiers import at_least
from fracas.engine.sight import reveal
from fracas.games.nezdriodel.combat.advantage_log import tell_why
from fracas.games.nezdriodel.combat.attacks import (
    attack_roll,
    has_advantage,
    has_disadvantage,
    hits,
    roll_damage,
    wound,
)
from fracas.games.nezdriodel.combat.conditions import DEFENDING, FUMBLING, PRONE, impose
from fracas.games.nezdriodel.combat.health import heal
from fracas.games.nezdriodel.combat.profile import Secret
from fracas.games.nezdriodel.combat.recovery import one_fewer
from fracas.games.nezdriodel.combat.rolls import BLUNDER, TRIUMPH, d20_for, roll_amount
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.strikes import reach_refusal


def harms(secret: Secret) -> bool:
    """Return whether a Secret is one to use on a foe."""
    if secret.damage is not None:
        return True
    return secret.healing is None and secret.condition != "" and secret.condition != DEFENDING


def shrugs_off(foe: Fighter, secret: Secret) -> bool:
    """Return whether `foe` is immune to a Secret."""
    return secret.fire and foe.profile.fireproof


def can_pay_for(me: Fighter, index: i64) -> bool:
    return me.uses[index] != 0 and me.luck >= me.profile.secrets[index].luck


def secret_refusal(me: Fighter, index: i64) -> str:
    if can_pay_for(me, index):
        return ""
    secret = me.profile.secrets[index]
    if me.uses[index] == 0:
        return f"{secret.name} is used up for now"
    return f"{secret.name} costs {secret.luck} Luck"


class UseSecret(Action):
    def __init__(self, secret: i64, target: Fighter) -> None:
        self.secret: i64 = secret
        self.target = target

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return me.profile.secrets[self.secret].cost

    def refusal(self, fight: Battle, me: Fighter) -> str:
        if self.target.down:
            return f"{self.target.name} is down"
        secret = me.profile.secrets[self.secret]
        if self.target is me and harms(secret):
            return f"{secret.name} does harm, so it needs another target"
        return secret_refusal(me, self.secret) or reach_refusal(
            fight, me.x, me.y, self.target, secret.range
        )

    def perform(self, fight: Battle, me: Fighter) -> None:
        secret = me.profile.secrets[self.secret]
        me.uses = one_fewer(me.uses, self.secret)
        me.luck = at_least(0, me.luck - secret.luck)
        if harms(secret) or self.target.side != me.side:
            reveal(fight, me)
        fight.tell("secret", me, None if self.target is me else self.target, secret.name)
        work(fight, me, self.target, secret)


def work(fight: Battle, me: Fighter, target: Fighter, secret: Secret) -> None:
    """Apply a Secret's effects, with any roll to hit. Its cost has been paid."""
    triumph = False
    if secret.to_hit is not None:
        helped = has_advantage(fight, target, secret.range != 0)
        hindered = has_disadvantage(fight, me, target, False, 0)
        if fight.log is not None:
            tell_why(fight, me, target, helped, hindered)
        roll = attack_roll(fight, me, d20_for(helped, hindered), secret.to_hit)
        triumph = roll.natural == TRIUMPH
        hit = hits(fight, me, target, secret.name, roll)
        if roll.natural == BLUNDER:
            impose(fight, me, FUMBLING, 0)
        if not hit:
            return
    elif secret.damage is not None:
        reveal(fight, target)
        fight.tell(HIT, me, target, secret.name)
    elif harms(secret):
        reveal(fight, target)
    if shrugs_off(target, secret):
        fight.tell("fireproof", target)
        return
    if secret.damage is not None:
        wound(fight, me, target, roll_damage(fight, me, secret.damage, triumph), triumph)
    elif triumph:
        impose(fight, target, PRONE, 0)
    if secret.healing is not None:
        # One that also wounds feeds its user.
        patient = target if secret.damage is None else me
        heal(fight, patient, roll_amount(fight, me, "healing", secret.healing))
    if secret.condition:
        impose(fight, target, secret.condition, secret.rounds)
