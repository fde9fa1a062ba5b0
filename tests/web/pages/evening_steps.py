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


def start_hero(phone, starting_point, name):
    phone.press(re.compile(f"^{starting_point}")).press("Next")
    return phone.act(lambda: phone.fill("Name", name).page.keyboard.press("Tab"))
