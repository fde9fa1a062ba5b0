"""One attack from start to finish, with the parries and prompt attacks that it sets off."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.answers import Choice, yes_or_no
from fracas.engine.effects.specials import after_hit
from fracas.engine.effects.sums import add_to_damage
from fracas.engine.events import HIT, NOBODY
from fracas.engine.modifiers import Sum
from fracas.engine.sight import reveal
from fracas.games.martin.combat.dodge import declare_dodge, finish_dodge
from fracas.games.martin.combat.health import hurt, stun_damage
from fracas.games.martin.combat.holds import grapplers, together
from fracas.games.martin.combat.paws import lose_weapon
from fracas.games.martin.combat.profile import Strike
from fracas.games.martin.combat.quick_attacks import can_dual
from fracas.games.martin.combat.rolls import d10
from fracas.games.martin.combat.state import Battle, Blow, Fighter
from fracas.games.martin.combat.totals import (
    add_manner,
    against,
    cover,
    damage_bonus,
    defense,
    parry_bonus,
    to_hit,
)

# How a beast comes to open its defenses, in words for the log.
OPENING: Final = "leaves an opening"
SHOOTS: Final = "shoots at close quarters"
FROM_THE_GROUND: Final = "strikes from the ground"

PARRY: Final = yes_or_no("parry")
_PROMPT_OPTIONS: Final = ["no", "yes", "Mighty Blow 1", "Mighty Blow 2", "Mighty Blow 3"]
PROMPT_BY_TIER: Final = [Choice("prompt attack", _PROMPT_OPTIONS[: 2 + tier]) for tier in range(4)]


def attack(fight: Battle, me: Fighter, foe: Fighter, blow: Blow) -> None:
    strike = blow.strike
    if strike.range or me.prone:
        if not survives_opening(fight, me, SHOOTS if strike.range else FROM_THE_GROUND):
            return
    if foe.health == 0:
        return
    reveal(fight, me)
    x, y = foe.x, foe.y
    aimed = strike.range != 0 and me.aim_at == foe.id
    dodge = declare_dodge(fight, foe, me) if strike.range and not foe.helpless() else None
    roll = add_manner(fight, me, blow, to_hit(fight, me, foe, strike))
    victim = roll_to_hit(fight, me, foe, strike, in_words(fight, strike), roll, dodge)
    if victim is not None:
        wound(fight, me, victim, blow, roll.natural, aimed)
    if dodge is not None:
        finish_dodge(fight, foe, me, victim is not None)
    if strike.thrown:
        lose_weapon(me, strike.weapon, x, y)


def in_words(fight: Battle, strike: Strike) -> str:
    """Return a strike's name for the log. It goes in brackets, so it must lose its own."""
    if fight.log is None:
        return strike.name
    return strike.name.replace(" (Ranged)", ", ranged").replace(" (Melee)", "")


def spend_aid_and_aim(me: Fighter, foe: Fighter, strike: Strike, roll: Sum) -> Sum:
    """Add a companion's aid to an attack roll, and use up that aid and any aim."""
    roll.add("aid", me.aid)
    me.aid = 0
    if strike.range and me.aim_at == foe.id:
        me.aim_at = NOBODY
    return roll


def roll_to_hit(
    fight: Battle,
    me: Fighter,
    foe: Fighter,
    strike: Strike,
    name: str,
    roll: Sum,
    dodge: Sum | None,
) -> Fighter | None:
    """Roll an attack against Defense, and then any parry. Return whoever it lands on."""
    reveal(fight, me)
    spend_aid_and_aim(me, foe, strike, roll)
    if foe.helpless():
        reveal(fight, foe)
        fight.tell(HIT, me, foe, name)
        return foe
    d10(fight, me, "attack", roll)
    if foe.grapple and (victim := stray_hit(fight, me, foe, name, roll.natural)) is not None:
        return victim
    guard = against(fight, foe, me, strike, defense(fight, foe) if dodge is None else dodge)
    if not fight.succeeds(me, roll.total >= guard.total):
        fight.tell("miss", me, foe, name, 0, roll, guard)
        return None
    reveal(fight, foe)
    fight.tell(HIT, me, foe, name, 0, roll, guard)
    if strike.range == 0 and parried(fight, foe, me, roll.total):
        return None
    return foe


def stray_hit(
    fight: Battle, me: Fighter, foe: Fighter, weapon: str, natural: i64
) -> Fighter | None:
    """Return the grappler that an outsider's low roll hits, if any.

    The natural roll is the number of the grappler, whoever the attack was meant for.
    """
    if foe.grapple == 0 or together(me, foe):
        return None
    tangle = grapplers(fight, foe)
    if natural > len(tangle):
        return None
    victim = tangle[natural - 1]
    reveal(fight, victim)
    fight.tell("stray", me, victim, weapon, natural)
    fight.tell(HIT, me, victim, weapon)
    return victim


def may_parry(me: Fighter) -> bool:
    return me.parries > 0 and not me.surprised and not me.helpless() and me.pinned_by == NOBODY


def parried(fight: Battle, me: Fighter, attacker: Fighter, attack_total: i64) -> bool:
    """Offer `me` a parry, and return whether it stops the attack."""
    roll = parry_bonus(fight, me) if may_parry(me) else None
    if roll is None or not fight.confirm(
        me, PARRY, me.reaction_tactic().parries(fight, me, attack_total)
    ):
        return False
    me.parries -= 1
    held = fight.succeeds(me, d10(fight, me, "parry", roll).total >= attack_total)
    fight.tell("parried" if held else "parry failed", me, attacker, "", attack_total, roll)
    return held


def roll_damage(
    fight: Battle, me: Fighter, victim: Fighter, blow: Blow, natural: i64, aimed: bool
) -> Sum:
    damage = damage_bonus(fight, me, blow, aimed)
    die = blow.strike.die
    if victim.helpless():
        damage.add("highest roll", die.highest())
        add_to_damage(fight, me, victim, blow.strike.weapon, damage, True)
        return damage
    fight.roll(me, "damage", die, damage)
    add_to_damage(fight, me, victim, blow.strike.weapon, damage, False)
    talents = me.profile.talents
    if natural >= talents.critical_from and damage.total > 0:
        damage.add("Critical Hit", damage.total * talents.critical_percent // 100 - damage.total)
    return damage


def wound(
    fight: Battle, me: Fighter, victim: Fighter, blow: Blow, natural: i64, aimed: bool
) -> None:
    damage = roll_damage(fight, me, victim, blow, natural, aimed)
    if blow.strike.range:
        damage.add("cover", -cover(fight, victim, me).resistance)
    amount = hurt(fight, victim, me, damage)
    if blow.strike.stuns:
        stun_damage(fight, victim, amount)
    if blow.dual:  # one blow, so what hurts an attacker does so only once
        after_hit(fight, me, victim, me.off_paw, False)
    after_hit(fight, me, victim, blow.strike.weapon, blow.strike.range == 0)


def free_to_prompt(me: Fighter) -> bool:
    """Return whether `me` is in a state to make a prompt attack, if it has one left."""
    return not me.helpless() and me.grapple == 0


def may_prompt(me: Fighter) -> bool:
    return me.prompts > 0 and free_to_prompt(me)


def exposed(fight: Battle, me: Fighter) -> bool:
    """Return whether any foe in view could take a prompt attack on `me`."""
    for foe in fight.fighters:
        if fight.sees_foe(me, foe) and may_prompt(foe) and fight.adjacent(foe, me):
            return True
    return False


def offer_prompt(fight: Battle, me: Fighter, foe: Fighter, how: str) -> None:
    """Offer `me` a prompt attack on `foe`, who has opened its defenses."""
    if not may_prompt(me) or foe.down or not fight.sees(me, foe):
        return
    reaction_tactic, talents = me.reaction_tactic(), me.profile.talents
    choice = PROMPT_BY_TIER[len(talents.mighty_blows)]
    option = fight.choose(me, choice, 1 + reaction_tactic.prompt_trade(fight, me, foe))
    if option == 0:
        return
    me.prompts -= 1
    strike = me.melee_strike()
    dual = talents.dual_trained and can_dual(me, strike) and reaction_tactic.uses_both_weapons()
    fight.tell("prompt", me, foe, how)
    attack(fight, me, foe, Blow(strike, 0, option - 1, dual, False))


def survives_opening(fight: Battle, me: Fighter, how: str, spared: Fighter | None = None) -> bool:
    """Provoke every adjacent foe but `spared`, and return whether `me` can still act."""
    stunned = me.stunned  # the GM may have forced the action on one who was Stunned already
    for foe in fight.fighters:
        if foe.side != me.side and foe is not spared and fight.adjacent(foe, me):
            offer_prompt(fight, foe, me, how)
    return not me.down and me.stunned == stunned
