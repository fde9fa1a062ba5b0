"""The d10: tests, opposed tests, and the modifiers that apply to all of them."""

from mypy_extensions import i64

from fracas.engine.effects.sums import add_to_initiative, add_to_test
from fracas.engine.modifiers import Sum, at_least
from fracas.games.martin.combat.numbers import D10
from fracas.games.martin.combat.state import Battle, Fighter


def hindrance(fight: Battle, me: Fighter) -> i64:
    """Return the modifiers that `d10` will add, for tactics to allow for."""
    total = me.penalty + me.modifier
    return total + fight.numbers.stun_penalty if me.dazed else total


def d10(fight: Battle, me: Fighter, purpose: str, total: Sum) -> Sum:
    """Roll a d10 onto `total`, with the modifiers for wounds, stun damage and the GM."""
    total.add("wounds", me.penalty)
    if me.dazed:
        total.add("stun damage", fight.numbers.stun_penalty)
    total.add("GM's modifier", me.modifier)
    me.modifier = 0
    return fight.roll(me, purpose, D10, total)


def named(fight: Battle, name: str, value: i64) -> Sum:
    total = fight.sum()
    total.add(name, value)
    return total


def score(fight: Battle, me: Fighter, name: str) -> Sum:
    total = named(fight, name, me.profile.scores[name])
    if me.is_affected():
        add_to_test(me, "Athletics" if name.startswith("Athletics (") else name, total)
    return total


def rating(fight: Battle, me: Fighter, name: str) -> i64:
    """Return the total of `score`, without making a sum unless there are effects."""
    return score(fight, me, name).total if me.is_affected() else me.profile.scores[name]


def test(fight: Battle, me: Fighter, name: str) -> Sum:
    return d10(fight, me, name, score(fight, me, name))


def passes(fight: Battle, me: Fighter, name: str, target: i64) -> bool:
    """Test an ability or skill, and return whether it reaches the target number."""
    roll = test(fight, me, name)
    passed = fight.succeeds(me, roll.total >= target)
    fight.tell("test passed" if passed else "test failed", me, None, name, target, roll)
    return passed


def nimblest(fight: Battle, me: Fighter) -> str:
    """Return the better of Athletics and Acrobatics, for where the book allows either."""
    nimbler = rating(fight, me, "Acrobatics") > rating(fight, me, "Athletics")
    return "Acrobatics" if nimbler else "Athletics"


def margin(
    fight: Battle, me: Fighter, foe: Fighter, what: str, mine: Sum, counter: str, theirs: Sum
) -> i64:
    """Make an opposed roll, and return by how much `me` wins.

    `counter` names what `foe` rolls. A tie goes to the defender. The Stunned do not roll.
    """
    d10(fight, me, what, mine)
    if foe.helpless():
        lead = at_least(1, mine.total)
        fight.tell("unopposed", me, foe, what, lead, mine)
        return lead
    purpose = what if fight.log is None or counter == what else f"{counter} against {what}"
    lead = mine.total - d10(fight, foe, purpose, theirs).total
    if fight.succeeds(me, lead > 0) != (lead > 0):
        lead = 0 if lead > 0 else 1
    fight.tell("contest won" if lead > 0 else "contest lost", me, foe, what, lead, mine, theirs)
    return lead


def power_margin(fight: Battle, me: Fighter, foe: Fighter, what: str) -> i64:
    return margin(
        fight, me, foe, what, score(fight, me, "Power"), "Power", score(fight, foe, "Power")
    )


def reaction(fight: Battle, me: Fighter) -> Sum:
    total = fight.sum()
    total.include(me.profile.reaction)
    add_to_initiative(me, total)
    return total
