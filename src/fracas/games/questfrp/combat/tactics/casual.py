"""The `casual` tactic, our model of a newcomer: plain attacks with the obvious weapon."""

from fracas.engine.actions import Action
from fracas.engine.effects.obvious_choice import obvious_special
from fracas.games.questfrp.combat.actions import CARRY_ON, ReadyShield
from fracas.games.questfrp.combat.dropped_weapons import Find, fetchable
from fracas.games.questfrp.combat.hands import carries, good_arms, holds
from fracas.games.questfrp.combat.profile import BARE, HANDHELD, Weapon
from fracas.games.questfrp.combat.state import Battle, Fighter, QuestTactic
from fracas.games.questfrp.combat.tactics.basic import (
    fetch,
    fight_with,
    keep_at_it,
    nearest_foe,
    usual_weapon,
)


class Casual(QuestTactic):
    def action(self, fight: Battle, me: Fighter) -> Action:
        if me.reacting():
            return keep_at_it(fight, me)
        foe = nearest_foe(fight, me)
        weapon = _obvious_weapon(me, foe is not None and me.beside(foe))
        if me.has_specials():
            if (special := obvious_special(fight, me, foe, weapon.index == BARE)) is not None:
                return special
        if foe is None:
            return CARRY_ON
        if weapon.index == BARE and me.lost and (find := _nearest_find(fight, me)) is not None:
            return fetch(fight, me, find)
        if me.profile.shield != "" and not me.shield_on and holds(me, weapon) and weapon.hands < 2:
            if not (ready := ReadyShield()).refusal(fight, me):
                return ready
        return fight_with(fight, me, foe, weapon)

    def scavenges(self) -> bool:
        return True

    def uses_specials(self) -> bool:
        return True


def _obvious_weapon(me: Fighter, engaged: bool) -> Weapon:
    """Return the usual weapon until melee, and then a blade. It never throws a blade in hand."""
    weapons = me.profile.weapons
    for index in me.profile.listed:
        weapon = weapons[index]
        blade = weapon if weapon.kind == HANDHELD else weapons[weapon.twin]
        if blade.kind == HANDHELD and carries(me, blade) and blade.hands <= good_arms(me):
            if engaged or holds(me, blade):
                return blade
    return usual_weapon(me)


def _nearest_find(fight: Battle, me: Fighter) -> Find | None:
    nearest: Find | None = None
    for find in fetchable(fight, me):
        if nearest is None or find.distance(me) < nearest.distance(me):
            nearest = find
    return nearest
