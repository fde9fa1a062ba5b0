"""Describes the effects on a combatant and its specials: in full, or as players know them."""

from fracas.campaign.views.models import EffectView, SpecialView
from fracas.common.english import plural
from fracas.engine.combatant import Combatant
from fracas.engine.effects.active import ActiveEffect
from fracas.engine.effects.definitions import Effect
from fracas.engine.effects.specials import specials_of
from fracas.engine.effects.timing import time_left
from fracas.engine.fight import Fight
from fracas.gamekit.downtime.state import span_in_words
from fracas.gamekit.effects.commands import special_gauges
from fracas.gamekit.effects.terms import EffectTerms
from fracas.gamekit.effects.wording import special_in_words, what_it_does


def effect_views(terms: EffectTerms | None, fight: Fight, me: Combatant) -> list[EffectView]:
    """Describe each effect that works on `me` now, with those of the gear that it is using."""
    if not (me.active_effects or me.carried_traits):
        return []
    active = {one.effect.name: one for one in me.active_effects}
    sources = {it.name: one.source for one in me.carried_traits for it in one.effects}
    sources |= {it.name: one.source for one in me.effect_totals().used for it in one.effects}

    def describe(effect: Effect, one: ActiveEffect | None) -> EffectView:
        left = time_left(fight, me, one) if one and one.until else None
        by_turns, innate = bool(one and one.by_turns), one is None or one.innate
        return EffectView(
            name=effect.name,
            rounds=None if by_turns else left,
            turns=left if by_turns else None,
            minutes=one.minutes or None if one else None,
            does=what_it_does(terms, effect),
            source=sources.get(effect.name) or None if innate else None,
            innate=innate,
            gear=one is None,
        )

    return [describe(it, active.get(it.name)) for it in me.effect_totals().effects]


def special_views(terms: EffectTerms | None, fight: Fight, me: Combatant) -> list[SpecialView]:
    if terms is None or not me.carried_traits:
        return []
    gauges = special_gauges(fight, me)
    return [
        SpecialView(
            name=one.name,
            does=special_in_words(terms, one),
            left=gauges[one.counter()],
            peaceful=one.is_peaceful(),
        )
        for one in specials_of(me)
    ]


def seen_effects(me: Combatant) -> list[EffectView]:
    """Name the effects on `me` that players have seen at work, in the order in which they did."""
    working = (name for name in me.seen_effects if me.effect_totals().has(name))
    return [EffectView(name=name, rounds=None, turns=None) for name in working]


def seen_specials(me: Combatant) -> list[SpecialView]:
    return [SpecialView(name=name) for name in me.seen_specials]


def time_left_on(effect: EffectView) -> str:
    """Say how long an effect has left, as in `3 rounds`, or return "" if that is not known."""
    if count := effect.rounds or effect.turns:
        return plural(count, "round" if effect.rounds else "turn")
    return span_in_words(effect.minutes) if effect.minutes else ""


def origin_of(effect: EffectView) -> str:
    """Say what an innate effect comes from, or return "" if it is not innate."""
    return f"from {effect.source}" if effect.source else "its own" * effect.innate


def label_of(effect: EffectView) -> str:
    left = time_left_on(effect)
    return effect.name + f" ({left})" * bool(left)
