"""The GM's buttons that bring one of the party into the fight under way."""

from collections.abc import Collection

import htpy as h

from fracas.campaign.views.models import HeroView, View
from fracas.web.components.widgets import button, card
from fracas.web.pages.campaign_base import CampaignPage


def is_left_out(view: View, hero: HeroView) -> bool:
    """Say whether a fight is under way without this hero, who could join it."""
    if view.fight is None or hero.dead:
        return False
    return all(one.hero != hero.name for one in view.fight.combatants)


def bring_button(page: CampaignPage, hero: HeroView) -> h.Node:
    """Render the button for a hero who is left out. They arrive beside the party."""
    if not (page.gm and is_left_out(page.view, hero)):
        return None
    bring = page.controls.give("bring", hero=hero.name)
    return button("Bring in", bring, "small primary", aria_label=f"Bring in {hero.name}")


def left_out_card(page: CampaignPage, names: Collection[str]) -> h.Node:
    """Render those of these heroes who are left out, if any is."""
    view = page.view
    rows = [
        h.li(data_key=one.id)[h.div[h.b[one.name]], bring_button(page, one)]
        for one in view.heroes
        if one.name in names and is_left_out(view, one)
    ]
    if not (view.fight and rows):
        return None
    return card(
        f"Not yet in {view.fight.name}",
        h.ul(".wares")[rows],
        h.p(".hint")["They arrive beside the party. On the table, you can drag them elsewhere."],
    )
