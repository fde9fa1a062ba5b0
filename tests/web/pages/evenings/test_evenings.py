"""An evening of each game, by clicking: a hero, an encounter, and the fight with a phone."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, Table, seat
from tests.web.servers import serving

# The hero's weapon; the enemy to copy; and the boxes that make it sure to hit, but harmless.
PLANS = {
    "martin": (
        "Add a weapon",
        "Add Sabre",
        "Grunt",
        {"attacks 0 to_hit": 40, "attacks 0 damage": "1d1"},
    ),
    "nezdriodel": ("Buy weapons", "Buy Longsword", "Wolf", {"weapons 0 damage": "1"}),
    "questfrp": (
        "Add a weapon",
        "Add Longsword",
        "Footpad",
        {"weapons 0 cr": 30, "weapons 0 damage": "1d1"},
    ),
}


def build(gm, game):
    campaigns, weapon, *_ = PLANS[game]
    gm.press("New campaign").fill("Name", "Friday").choose("Game", game)
    gm.follow("Create").follow("New hero").step("All steps")
    gm.act(lambda: gm.fill("Name", "Wren").page.keyboard.press("Tab"))
    gm.open(campaigns).press(weapon)
    gm.press("Fill in the rest for me").see("Legal")
    expect(gm.page.locator("#sheet")).to_contain_text(weapon.split()[1])
    gm.follow("Add to the party").see("Wren joins the party")


def arrange(gm, game):
    *_, enemy, boxes = PLANS[game]
    gm.follow("Encounters", role="link").follow("New encounter").see("no fight to forecast")
    gm.press("Add enemies to Foes").follow(f"Make one like {enemy}").fill("Name", "Pest")
    for name, text in (boxes | {"hit_points": 45}).items():
        gm.page.locator(f'[data-key="{name}"] input').fill(str(text))
    gm.follow("Save").see("that Heroes win")
    gm.press("Set up Pest").choose("Tactic", "basic")
    gm.press("Save", gm.page.locator("dialog"))
    if game != "questfrp":
        gm.press("Draw a map").press("Paint").click_square(0, 0).press("Tokens")
        gm.act(gm.page.get_by_label("Fog of war").click)
        gm.act(gm.token("Wren").click).click_square(3, 3)
        gm.act(gm.token("Pest").click).click_square(5, 3)
    gm.follow("Start the fight").see("Before it begins")


def play(phone, view, done):
    """One thing from the phone. Says what kind of thing."""
    phone.at(view["revision"])
    if (prompt := view["prompt"]) and prompt["dice"]:
        sides = int(re.search(r"d(\d+)", prompt["dice"])[1])
        # The Pest is spared until it has given cause for a reaction.
        face = sides * 9 // 10 if "reaction" in done else max(2, sides // 10)
        for box in phone.page.locator(".prompt input").all():
            box.fill(str(face * (prompt["count"] if prompt["takes_total"] else 1)))
        phone.press("Enter")
        return "dice"
    if prompt:
        phone.press(re.compile(prompt["choices"][0]["label"]))
        return "reaction"
    if not phone.page.locator('.actions [aria-pressed="true"]').count():
        phone.act(phone.token("Pest").tap)
    if phone.page.locator(".attack").count():
        phone.act(phone.page.locator(".attack").first.tap)
        return "action"
    phone.press(re.compile("End turn|Carry on"))
    return "pause"


@pytest.mark.parametrize("game", PLANS)
def test_an_evening(game, tabs, home):
    with ExitStack() as stack:
        api = stack.enter_context(serving(home))
        gm, phone = tabs(api.port).as_gm(), tabs(api.port, PHONE)
        build(gm, game)
        arrange(gm, game)
        table = Table(api, gm.campaign())
        if game != "questfrp":
            assert (table["Wren"]["at"], table["Pest"]["at"]) == ([3, 3], [5, 3])
            assert table.view["fight"]["map"][0].startswith("#.")
        seat(gm, phone, table.id, "Sam", "Wren")
        phone.act(phone.token("Wren").tap).press("Real dice")
        gm.follow("Table", role="link").press("Foes on autopilot")
        if game == "nezdriodel":
            gm.act(gm.token("Wren").click).open("Conditions").press("Impaled")
        elif game == "martin":
            # So that the Pest strikes first, and there is something to parry.
            table.do("modify pest +50")
        gm.at(table.view["revision"]).press("Begin")
        done = []

        def play_until(enough):
            while not enough() and not (view := table.view)["fight"]["over"]:
                done.append(play(phone, view, done))
                assert len(done) < 200

        play_until(lambda: "dice" in done and not table.view["prompt"])
        before = table.log
        while done.append(play(phone, table.view, done)) or table.view["prompt"]:
            pass
        assert table.log != before
        while len(table.log) > len(before):
            gm.at(table.view["revision"]).act(lambda: gm.page.keyboard.press("Control+z")).see(
                "Undone"
            )
        assert table.log == before

        play_until(lambda: table.view["prompt"])
        question = phone.at(table.view["revision"]).page.locator(".prompt h2").inner_text()
        phone.page.reload()
        phone.ready().see(question)

        gm.cut_off = phone.cut_off = True
        api.process.kill()
        api.process.wait()
        expect(phone.page.locator("#offline")).to_be_visible()
        with phone.page.expect_navigation(), gm.page.expect_navigation():
            table.api = stack.enter_context(serving(home, port=api.port))
        expect(phone.ready().see(question).page.locator("#offline")).to_be_hidden()

        play_until(lambda: False)
        assert {"dice", "reaction", "action"} <= set(done)
        assert any(line["typed"] for line in table.log)
        phone.see("Victory for Heroes")
        gm.ready().see("Victory for Heroes").press("Finish the fight")
        phone.see("Encounter 1: Heroes won")
        assert [one["winner"] for one in table.view["fights"]] == ["Heroes"]
