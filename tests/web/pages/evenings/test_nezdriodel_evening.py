"""An evening of Nezdriodel in the dark theme, on a GM's screen, two phones and a shared screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, Table, seat
from tests.web.pages.evenings.steps import SMALL_PHONE

# Whether a finger would land on the element, just inside both its top and its bottom edge.
UNCOVERED = """(selector) => {
    const element = document.querySelector(selector);
    const { x, width, top, bottom } = element.getBoundingClientRect();
    return [top + 4, bottom - 4].every(
        (y) => element.contains(document.elementFromPoint(x + width / 2, y)),
    );
}"""
MILL = {
    "game": "nezdriodel",
    "name": "The mill",
    "map": ["." * 8] * 5,
    "sides": {
        "Heroes": [{"character": "Ana", "at": [1, 1]}, {"character": "Bo", "at": [3, 0]}],
        "Foes": [{"enemy": {"like": "Bandit", "name": "Miller", "hit_points": 12}, "at": [3, 2]}],
    },
}


def make_hero(gm, phone, table, player, starting_point, name):
    seat(gm, phone, table.id, player, "I'll make my own hero")
    phone.press(re.compile(f"^{starting_point}")).step("Who you are")
    phone.act(lambda: phone.fill("Name", name).page.keyboard.press("Tab"))
    phone.press("Skip to the end").press("Send to the GM")
    gm.follow(f"Read {name}", role="link")
    with phone.page.expect_navigation():
        gm.follow("Approve")
    phone.ready().go(f"/play/{table.id}/table")


def shows_with_card_and_map(phone, selector):
    for one in (".last-action", ".viewport", selector):
        phone.page.wait_for_function(UNCOVERED, arg=one)


def type_roll(phone, total):
    box = phone.page.locator(".prompt input:visible")
    box.fill(str(total))
    phone.act(lambda: box.press("Enter"))


def end_turns(table, *turns):
    """End these combatants' turns from their screens, unless the turn has ended by itself."""
    for tab, name in turns:
        if (view := table.view)["fight"]["up"] == name:
            tab.at(view["revision"]).press("End turn")


@pytest.mark.slow
def test_a_gunner_and_a_healer_play_an_evening(site, tabs):
    table = Table.made(site, "nezdriodel")
    gm = tabs(site.port, color_scheme="dark").with_gm_session()
    gunner, healer = (tabs(site.port, it, color_scheme="dark") for it in (SMALL_PHONE, PHONE))
    make_hero(gm, gunner, table, "Sam", "Gunner", "Ana")
    make_hero(gm, healer, table, "Pat", "Healer", "Bo")
    screen = tabs(site.port, color_scheme="dark").with_gm_session().go(f"{table.path}/screen")
    table.begin(MILL).do("dice real ana", "dice real bo")
    gm.go(f"{table.path}/table")
    everyone = (gunner, "Ana"), (healer, "Bo"), (gm, "Miller")
    full_health = table["Ana"]["health"]

    # The only foe needs no picking, and nothing covers the map on the smallest phone.
    gunner.see("Your turn, Ana")
    shows_with_card_and_map(gunner, ".attack")
    gunner.press(re.compile("^Attack: Black Powder Pistol"))
    shows_with_card_and_map(gunner, ".prompt")
    type_roll(gunner, 15)
    type_roll(gunner, 7)
    assert table["Miller"]["health"] == 12 - 7
    gunner.page.evaluate("scrollTo(0, 600)")
    gunner.act(lambda: gunner.button("End turn").dispatch_event("click"))
    shows_with_card_and_map(gunner, ".actions .waiting")
    end_turns(table, *everyone)

    expect(gunner.page.locator(".attack").first).to_contain_text("Reload the Black Powder Pistol")
    gunner.press(re.compile("^Reload"))
    end_turns(table, *everyone)

    gunner.press(re.compile("^Attack: Black Powder Pistol"))
    type_roll(gunner, 1)
    shows_with_card_and_map(gunner, ".prompt .button")
    type_roll(gunner, 11)
    for tab in (gunner, healer, screen):
        card = tab.page.locator(".last-action")
        expect(card).to_contain_text("Ana's Black Powder Pistol backfires")
        expect(card).to_contain_text(f"Ana takes 11 damage, and has {full_health - 11} HP left")
    end_turns(table, (gunner, "Ana"))

    healer.see("Your turn, Bo").click_square(2, 1).press("Move here")
    healer.press(re.compile("^Mending Touch"), healer.page.get_by_label("Specials"))
    healer.see("Works on Ana.").press("Use Mending Touch")
    type_roll(healer, 9)
    screen.see(f"Ana regains 9 HP, and has {full_health - 11 + 9} HP")
    end_turns(table, *everyone[1:], everyone[0])

    healer.press(re.compile("^Attack: Mace"))
    type_roll(healer, 15)
    type_roll(healer, 8)
    gm.see("Victory for Heroes").press("Finish the fight")
    gm.follow("Rest, shop and advance", role="link").press("Campfire")
    gm.press("Campfire", gm.page.locator("dialog"))
    type_roll(gunner, 3)
    screen.see("Ana lights a Campfire, which takes 3 hours.")
    assert table["Ana"]["health"] == full_health
    gunner.see("All is quiet").follow("Recap", role="link")
    gunner.see("Round 4: Bo strikes the last blow, and Miller is defeated.")
