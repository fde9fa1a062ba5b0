"""The `casual` tactic, our model of a newcomer: plain attacks with the obvious weapon."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.effects.obvious_choice import obvious_special
from fracas.games.martin.combat.movement import Rise
from fracas.games.martin.combat.numbers import QUARTER, WHOLE
from fracas.games.martin.combat.profile import BARE, Strike
from fracas.games.martin.combat.quick_attacks import can_dual
from fracas.games.martin.combat.readying import Draw, Drop, PickUp
from fracas.games.martin.combat.state import Battle, Fighter, MartinTactic
from fracas.games.martin.combat.tactics.basic import go_for, nearest_target, usual_strike
from fracas.games.martin.combat.turns import EndTurn, refusal


class Casual(MartinTactic):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if me.prone and not me.in_pit:
            return Rise(False) if me.left == WHOLE else EndTurn()
        foe = nearest_target(fight, me)
        engaged = foe is not None and fight.adjacent(me, foe)
        if me.left >= QUARTER and not me.grapple:
            if (change := _take_up_a_weapon(fight, me, engaged)) is not None:
                return change
        if me.has_specials():
            if (special := obvious_special(fight, me, foe, me.held == BARE)) is not None:
                return special
        if foe is None:
            return EndTurn()
        strike = _obvious_strike(fight, me, foe, engaged)
        dual = me.profile.talents.dual_trained and can_dual(me, strike)
        return go_for(fight, me, foe, strike, dual)

    def uses_both_weapons(self) -> bool:
        return True


def _take_up_a_weapon(fight: Battle, me: Fighter, engaged: bool) -> Action | None:
    """Fill an empty paw, or drop a bow for a blade once a foe is adjacent."""
    if me.held != BARE:
        useless = engaged and me.weapon().melee is None and not me.weapon().natural
        return Drop(me.held) if useless and _spare_weapon(me, True) != BARE else None
    if me.profile.first == BARE:
        return None
    spare = _spare_weapon(me, engaged)
    if spare == BARE:
        spare = _spare_weapon(me, False)
    if spare != BARE:
        return Draw(spare)
    for index in range(1, i64(len(me.arms))):
        if me.arms[index].dropped and not refusal(fight, me, PickUp(index)):
            return PickUp(index)
    return None


def _spare_weapon(me: Fighter, for_melee: bool) -> i64:
    """Return the first listed weapon that `me` carries and could hold, or BARE."""
    for index in range(1, i64(len(me.arms))):
        weapon = me.profile.weapons[index]
        if me.carries(index) and not weapon.natural and (weapon.melee is not None or not for_melee):
            return index
    return BARE


def _obvious_strike(fight: Battle, me: Fighter, foe: Fighter, engaged: bool) -> Strike:
    """Return the usual strike, but never throw a melee weapon, or shoot with one in melee."""
    strike, melee = usual_strike(fight, me, foe), me.weapon().melee
    if strike.range and melee is not None and (engaged or strike.thrown):
        return melee
    return strike
