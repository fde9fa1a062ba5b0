"""What a combatant's foes know of its effects and specials."""

from dataclasses import replace

from fracas.engine.combatant import Combatant


def forget_unseen_traits(me: Combatant) -> None:
    """Leave a combatant only the effects and specials that its foes have seen at work."""
    effects, specials = me.seen_effects, me.seen_specials
    me.set_effects([one for one in me.active_effects if one.effect.name in effects])
    known = [
        replace(
            traits,
            effects=[one for one in traits.effects if one.name in effects],
            specials=[one for one in traits.specials if one.name in specials],
            on_hit=[one for one in traits.on_hit if one.name in specials],
        )
        for traits in me.carried_traits
    ]
    me.set_traits([one for one in known if one.effects or one.specials or one.on_hit])
