"""Effects and specials as lists that say what each does."""

from collections.abc import Callable

import htpy as h

from fracas.campaign.views.effects import origin_of, time_left_on
from fracas.campaign.views.models import CombatantView, EffectView, HeroView, SpecialView
from fracas.common.english import plural
from fracas.web.components.widgets import button
from fracas.web.live.handlers import Attributes


def _entry(name: str, aside: str, words: str, action: h.Node) -> h.Element:
    return h.li(data_key=name)[
        h.div[h.b[name], aside and h.small[f" {aside}"], words and h.p(".hint")[words]], action
    ]


def effect_list(
    effects: list[EffectView], bearer: str, ending: Callable[[EffectView], Attributes | None]
) -> h.Node:
    """Render effects in words. `ending` gives the handler that ends one, if the viewer can."""
    entries = [
        _entry(
            one.name,
            time_left_on(one) or origin_of(one),
            one.does,
            (action := ending(one))
            and button("End", action, "small quiet", aria_label=f"End {bearer}'s {one.name}"),
        )
        for one in effects
    ]
    return entries and h.ul(".wares.traits", aria_label="Effects")[entries]


def with_uses(one: CombatantView | HeroView) -> dict[str, str]:
    """Return someone's gauges, with a unit for each that is a bare count of a special's uses."""
    return one.gauges | {
        it.name: f"{plural(int(left), 'use')} left"
        for it in one.specials
        if (left := one.gauges.get(it.name, "")).isdigit()
    }


def special_list(
    specials: list[SpecialView], using: Callable[[SpecialView], Attributes | None]
) -> h.Node:
    """Render specials in words. `using` gives the handler that uses one, if the viewer can."""
    entries = [
        _entry(
            one.name,
            one.left or ("" if one.does else "seen in use"),
            one.does,
            (action := using(one)) and button("Use", action, "small", aria_label=f"Use {one.name}"),
        )
        for one in specials
    ]
    return entries and h.ul(".wares.traits", aria_label="Specials")[entries]
