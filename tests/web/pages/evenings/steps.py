"""The screens and the steps that the tests of a whole evening share."""

import re

from tests.web.browsing import PHONE

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


def join(gm, tab, name, *, makes_hero=True):
    """Join a campaign that has no heroes yet, as a player or else as a shared screen."""
    tab.go(gm.page.get_by_role("link", name="Join from this computer").get_attribute("href"))
    tab.fill("Your name", name).press("Ask to join" if makes_hero else "Join as a shared screen")
    with tab.page.expect_navigation():
        gm.press(f"Let in {name}")
    tab.ready()


def four_screens(site, tabs, table):
    """Return the GM's laptop, Ann's and Ben's phones and a shared screen, all let in."""
    gm = tabs(site.port, LAPTOP).with_gm_session().go(f"{table.path}/players")
    ann, ben, screen = (tabs(site.port, size) for size in (PHONE, SMALL_PHONE, LAPTOP))
    join(gm, ann, "Ann")
    join(gm, ben, "Ben")
    join(gm, screen, "TV", makes_hero=False)
    return gm, ann, ben, screen


def start_hero(phone, starting_point, name):
    phone.press(re.compile(f"^{starting_point}")).press("Next")
    return phone.act(lambda: phone.fill("Name", name).page.keyboard.press("Tab"))
