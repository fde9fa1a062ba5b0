"""A hero between fights, at a glance."""

import htpy as h

from fracas.kit.names import several
from fracas.kit.problems import Problem
from fracas.table.views import HeroView
from fracas.web.parts.tokens import badge
from fracas.web.parts.widgets import gauges, health, problem, tag


def hero_state(hero: HeroView) -> h.Node:
    conditions = ["Dead"] * hero.dead + hero.conditions
    pack = ", ".join(several(count, name) for name, count in hero.pack.items())
    return (
        health(hero.health, hero.most_health),
        h.p[[tag(one, "bad") for one in conditions]] if conditions else None,
        gauges(hero.gauges | ({"pack": pack} if pack else {})),
        [problem(Problem("error", one)) for one in hero.problems],
    )


def hero_card(hero: HeroView, address: str | None, *deeds: h.Node) -> h.Element:
    return h.section(".card.hero", data_key=hero.name)[
        h.header[badge(hero.name, 0), h.h2[h.a(href=address)[hero.name] if address else hero.name]],
        hero_state(hero),
        deeds,
    ]
