"""An evening of The Sword of Martin, on the GM's screen, two phones and a shared screen."""

from playwright.sync_api import expect

from tests.files.maps.made import noise, saved, universal_vtt
from tests.web.browsing import Table
from tests.web.pages.evenings.steps import four_screens, start_hero

STORY, WHISPER = "I stole the ring", "I pocket the key"


def make_heroes(gm, ann, ben):
    start_hero(ann, "Archer", "Fern").act(lambda: ann.fill("Backstory and notes", STORY))
    start_hero(ben, "Shield-bearer", "Bram").step("Abilities")
    # The problem must not put another ability's button under the finger.
    lower = ben.button("Lower Grace")
    lower.scroll_into_view_if_needed()
    before = lower.bounding_box()
    ben.press("Lower Grace").see("1 point unspent")
    assert lower.bounding_box() == before
    for phone, hero in ((ann, "Fern"), (ben, "Bram")):
        phone.press("Skip to the end").press("Send to the GM")
        gm.follow(f"Read {hero}", role="link")
        with phone.page.expect_navigation():
            gm.follow("Approve")
        phone.ready()


def tell_the_story(gm, ann, screen, picture):
    ann.follow("Chat", role="link").act(lambda: ann.choose("To", "to GM"))
    ann.fill("Whisper to GM", WHISPER).press("Whisper")
    gm.follow("Chat", role="link").see(WHISPER).press("New hand-out").fill("Title", "A letter")
    gm.upload("Choose a picture", picture)
    gm.see("Picture added").press("Hand it out")
    expect(screen.page.get_by_alt_text("A letter")).to_have_js_property("naturalWidth", 80)


def fight(table, phones):
    """Have whichever phone is asked do the first thing that it is offered, until the foe falls."""
    for _ in range(60):
        if (view := table.view)["fight"]["over"]:
            return
        phone = phones[(view["prompt"] or {}).get("who") or view["fight"]["up"]]
        page = phone.at(view["revision"]).page
        if view["prompt"]:
            phone.act(page.locator(".prompt button").first.tap)
            continue
        if not page.locator('.actions [aria-pressed="true"]').count():
            phone.press("Grunt", page.get_by_label("Actions", exact=True))
        attacks = page.locator(".attack")
        phone.act((attacks.first if attacks.count() else phone.button("End turn")).tap)
    raise AssertionError("the fight did not end")


def test_an_evening_on_four_screens(site, tabs, tmp_path):
    table, picture = Table.made(site, "martin"), saved(noise(80, 60))
    (letter := tmp_path / "letter.png").write_bytes(picture)
    (tower := tmp_path / "tower.dd2vtt").write_bytes(universal_vtt(picture))
    gm, ann, ben, screen = four_screens(site, tabs, table)
    make_heroes(gm, ann, ben)
    tell_the_story(gm, ann, screen, letter)

    gm.follow("Encounters", role="link").follow("New encounter").upload("Upload a map", tower)
    gm.see("Fog of war").press("Add enemies to Foes").press("Add Grunt").press("Close")
    gm.act(gm.token("Grunt").click).click_square(5, 2)
    gm.act(gm.token("Fern").click).click_square(2, 2)
    gm.act(gm.token("Bram").click).click_square(3, 3)
    gm.follow("Start the fight").press("Foes on autopilot").press("Explore")
    expect(gm.button("Fog of war")).not_to_be_focused()
    phones = {"Fern": ann.follow("Table", role="link"), "Bram": ben.follow("Table", role="link")}
    expect(screen.token("Fern")).to_be_visible()
    expect(screen.page.get_by_alt_text("A letter")).to_have_count(0)
    for tab in (gm, ann):  # a reload must find the table, and not a part of the map's picture
        expect(tab.page.locator(".picture image[href]").first).to_be_attached()
        assert tab.page.evaluate("location.pathname").endswith("/table")
    gm.press("Roll Stealth for Heroes").press("Begin")
    fight(table, phones)
    screen.see("Grunt is defeated")
    for _ in range(2):  # an opened line stays in sight, however often it is opened
        hit = gm.page.get_by_role("log").get_by_role("button", name="hits Grunt").last
        gm.at(table.view["revision"]).act(hit.click)
        expect(gm.page.locator(".opened .sums")).to_be_in_viewport()
        gm.act(hit.click)

    gm.press("Finish the fight").follow("Party", role="link")
    ben.follow("Party", role="link")
    expect(ben.page.locator(".hero h2")).to_have_text(["Bram", "Fern"])
    ben.press("Take Spear").press("Loot")
    gm.press("Award").fill("Advances", 1).press("Award", gm.page.locator("dialog"))
    ann.follow("Sheet", role="link").page.locator("#advance summary", has_text="Skills").tap()
    ann.end_gesture().press("Improve Boating")
    assert table["Bram"]["pack"] == {"Spear": 1}
    ben.follow("Table", role="link").follow("Recap", role="link")
    ben.see("Heroes won.").see("Bram: Spear.").see("Fern: 1 advance.").see("Fern: Boating")
    assert "The party explores" not in ben.text()
    for tab in (ben, screen):
        assert STORY not in tab.wire() and WHISPER not in tab.wire()
    assert STORY in ann.wire() and WHISPER in ann.wire()
