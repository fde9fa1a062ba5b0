"""A hero's card, which shows how it is between fights."""

import htpy as h

from fracas.campaign.views.models import HeroView
from fracas.common.english import several
from fracas.common.errors import Problem
from fracas.gamekit.game import Game
from fracas.web.components.effects import with_uses
from fracas.web.components.marks import mark_tags
from fracas.web.components.tokens import badge
from fracas.web.components.widgets import gauges, health, problem


def hero_state(hero: HeroView, effects: h.Node = None, game: Game | None = None) -> h.Node:
    """Render a hero's health, conditions, gauges, pack and problems.

    Its effects are tags, unless they are given in full as `effects`.
    """
    pack = ", ".join(several(count, name) for name, count in hero.pack.items())
    tags = mark_tags(one for one in hero.marks if not (effects and one.effect))
    return (
        health(hero.health, hero.most_health),
        h.p[tags] if tags else None,
        effects,
        gauges(with_uses(hero) | ({"pack": pack} if pack else {}), game),
        [problem(Problem("error", one)) for one in hero.problems],
    )


def hero_card(
    hero: HeroView,
    address: str | None,
    *actions: h.Node,
    effects: h.Node = None,
    game: Game | None = None,
) -> h.Element:
    """Render a hero's card, with its name linked to `address` if there is one."""
    return h.section(".card.hero", data_key=hero.name)[
        h.header[
            badge(hero.token, 0), h.h2[h.a(href=address)[hero.name] if address else hero.name]
        ],
        hero_state(hero, effects, game),
        actions,
    ]
