"""The `casual` tactic, our model of a newcomer: plain attacks with the obvious weapon."""

from mypy_extensions import i64

from fracas.engine.actions import Action
from fracas.engine.effects.obvious_choice import obvious_special
from fracas.games.nezdriodel.combat.hands import free_hands
from fracas.games.nezdriodel.combat.movement import Stand
from fracas.games.nezdriodel.combat.profile import UNARMED
from fracas.games.nezdriodel.combat.readying import Stow
from fracas.games.nezdriodel.combat.recovery import SecondWind, UseItem
from fracas.games.nezdriodel.combat.state import Battle, Fighter, NezdriodelTactic
from fracas.games.nezdriodel.combat.tactics.basic import fight_with, nearest_foe, usual_weapon
from fracas.games.nezdriodel.combat.turns import EndTurn


class Casual(NezdriodelTactic):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if me.winds and me.badly_hurt():
            return SecondWind()
        if me.left == 0:
            return EndTurn()
        if me.prone:
            return Stand()
        if me.badly_hurt() and (potion := _healing_potion(me)) is not None:
            return potion
        index, foe = _obvious_weapon(me), nearest_foe(fight, me, False)
        if me.has_specials():
            if (special := obvious_special(fight, me, foe, index == UNARMED)) is not None:
                return special
        weapon = me.profile.weapons[index]
        if foe is not None and not me.loaded(weapon) and fight.adjacent(me, foe):
            # Nobody stands reloading in melee with a blade at their belt.
            if (blade := _blade(me, free_hands(me))) != UNARMED:
                index = blade
            elif me.ready & weapon.bit and _blade(me, free_hands(me) + weapon.hands) != UNARMED:
                return Stow(index)
        return fight_with(fight, me, index)


def _healing_potion(me: Fighter) -> Action | None:
    for index in range(i64(len(me.items))):
        if me.items[index] and me.profile.items[index].healing is not None:
            return UseItem(index, me)
    return None


def _obvious_weapon(me: Fighter) -> i64:
    """Return the first listed weapon that is in hand and works, or else the one to draw."""
    for index in range(1, i64(len(me.profile.weapons))):
        weapon = me.profile.weapons[index]
        if me.holds(weapon) and me.intact(weapon):
            return index
    return usual_weapon(me)


def _blade(me: Fighter, hands: i64) -> i64:
    """Return the first listed melee weapon that is in hand or fits these hands, or UNARMED."""
    for index in range(1, i64(len(me.profile.weapons))):
        weapon = me.profile.weapons[index]
        if weapon.range == 0 and me.intact(weapon) and (me.holds(weapon) or weapon.hands <= hands):
            return index
    return UNARMED
