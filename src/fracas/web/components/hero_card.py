"""A hero's card, which shows how it is between fights."""

import htpy as h

from fracas.campaign.views.models import HeroView
from fracas.common.english import several
from fracas.common.errors import Problem
from fracas.web.components.effects import effect_tags
from fracas.web.components.tokens import badge
from fracas.web.components.widgets import gauges, health, problem, tag


def condition_tags(hero: HeroView, conditions: list[str]) -> list[h.Element]:
    """Render conditions as tags. One with a gauge, such as a potion's effect, shows its time."""
    return [
        tag(f"{one}: {hero.gauges[one]}", "good") if one in hero.gauges else tag(one, "bad")
        for one in conditions
    ]


def hero_state(hero: HeroView, effects: h.Node = None) -> h.Node:
    """Render a hero's health, conditions, gauges, pack and problems.

    Its effects are tags, unless they are given in full as `effects`.
    """
    pack = ", ".join(several(count, name) for name, count in hero.pack.items())
    tags = condition_tags(hero, ["Dead"] * hero.dead + hero.conditions)
    tags += [] if effects else effect_tags(hero.effects)
    readings = {name: it for name, it in hero.gauges.items() if name not in hero.conditions}
    return (
        health(hero.health, hero.most_health),
        h.p[tags] if tags else None,
        effects,
        gauges(readings | ({"pack": pack} if pack else {})),
        [problem(Problem("error", one)) for one in hero.problems],
    )


def hero_card(
    hero: HeroView, address: str | None, *actions: h.Node, effects: h.Node = None
) -> h.Element:
    """Render a hero's card, with its name linked to `address` if there is one."""
    return h.section(".card.hero", data_key=hero.name)[
        h.header[badge(hero.name, 0), h.h2[h.a(href=address)[hero.name] if address else hero.name]],
        hero_state(hero, effects),
        actions,
    ]
