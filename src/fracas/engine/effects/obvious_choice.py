"""How `casual` decides on a special: it takes the first that plainly fits, and weighs nothing."""

from fracas.engine.combatant import Combatant
from fracas.engine.effects.specials import UseSpecial, aimed_at, is_meant_for, specials_of
from fracas.engine.fight import Fight


def obvious_special(
    fight: Fight, me: Combatant, foe: Combatant | None, unarmed: bool
) -> UseSpecial | None:
    """Return a cure if `me` is badly hurt or, if it is `unarmed`, a special that damages `foe`."""
    if me.badly_hurt():
        for special in specials_of(me):
            if special.healing is not None and not special.harmful:
                if not fight.refusal(cure := aimed_at(special, me)):
                    return cure
    if unarmed and foe is not None:
        for special in specials_of(me):
            if special.damage is not None and is_meant_for(fight, me, special, foe):
                use = aimed_at(special, foe)
                if not fight.refusal(use) and _hits_only_foes(fight, me, use, foe):
                    return use
    return None


def _hits_only_foes(fight: Fight, me: Combatant, use: UseSpecial, foe: Combatant) -> bool:
    """Return whether a use would catch `foe`, and nobody on `me`'s side."""
    hits = False
    for one in use.caught(fight, me):
        if one.side == me.side:
            return False
        hits = hits or one is foe
    return hits
