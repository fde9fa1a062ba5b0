"""An evening of QuestFRP, on the GM's screen, two phones and a shared screen."""

import re

from playwright.sync_api import expect

from tests.files.maps.made import noise, saved
from tests.web.browsing import Table
from tests.web.pages.evenings.steps import SMALL_PHONE, four_screens, start_hero

FOE = "Man-at-Arms"


def make_heroes(gm, ann, ben):
    start_hero(ann, "Archer", "Hild")
    start_hero(ben, "Shield-bearer", "Bram").step("Skill trees").see("PR helps you parry")
    height = ben.page.get_by_role("group", name="Skill trees").bounding_box()["height"]
    assert height < 1.5 * SMALL_PHONE["viewport"]["height"]
    for phone, hero in ((ann, "Hild"), (ben, "Bram")):
        phone.press("Skip to the end").press("Send to the GM")
        gm.follow(f"Read {hero}", role="link")
        with phone.page.expect_navigation():
            gm.follow("Approve")
        phone.ready().follow("Table", role="link")


def lift_the_fog(gm):
    gm.press("Reveal").press("Rectangle")
    box = gm.page.locator(".map").bounding_box()
    for share in (0.2, 0.8):
        corner = box["x"] + share * box["width"], box["y"] + share * box["height"]
        gm.act(lambda corner=corner: gm.page.mouse.click(*corner))
    gm.press("Reveal")


def fight(table, phones):
    """Play each hero's first offer from its phone, with real dice. Return the prompts' titles.

    The foe's attacks hit. The heroes roll low until one is asked to parry, and then high.
    """
    asked = []
    for _ in range(60):
        if (view := table.view)["fight"]["over"]:
            return asked
        prompt = view["prompt"] or {}
        phone = phones.get(prompt.get("who") or view["fight"]["up"])
        if prompt.get("dice"):
            sides = int(re.search(r"d(\d+)", prompt["dice"])[1])
            parried = any("parry" in one for one in asked)
            high = parried if phone else prompt["purpose"] == "attack"
            face = {100: 90 if high else 20, 20: 1}.get(sides, sides if high else 1)
            total = prompt["count"] * face
            if not phone:
                table.do(str(total))
                continue
        page = phone.at(view["revision"]).page
        if not prompt:
            phone.act(page.locator(".attack").first.tap)
            continue
        asked.append(page.locator(".prompt h2").inner_text())
        if prompt["dice"]:
            page.locator(".prompt input").first.fill(str(total))
            phone.press("Enter")
        else:
            phone.press(re.compile("^(Parry|Ignore it)"))
    raise AssertionError([line["text"] for line in table.log])


def test_an_evening_on_four_screens(site, tabs, tmp_path):
    table = Table.made(site, "questfrp")
    (ford := tmp_path / "ford.png").write_bytes(saved(noise(80, 56)))
    gm, ann, ben, screen = four_screens(site, tabs, table)
    make_heroes(gm, ann, ben)

    gm.follow("Encounters", role="link").follow("New encounter")
    gm.press("Add enemies to Foes").press(f"Add {FOE}").press("Close").upload("Upload a map", ford)
    gm.fill("Metres across", 40).press("Use it").follow("Start the fight")
    gm.press("Ask for a roll").choose("Suggestions", "Agility")
    gm.act(gm.page.locator("dialog").get_by_role("button").last.click)
    ann.press("Roll Agility for Hild")
    ben.press("Roll Agility for Bram")
    gm.see("Agility: 2 of 2 rolled").see("only what you Reveal").press("Foes on autopilot")

    table.do("dice real everyone", "begin")
    while prompt := table.view["prompt"]:  # Hild is ready first, and the foe last
        table.do({"Hild": "3", "Bram": "10"}.get(prompt["who"], "18"))
    ann.see("No foe is in sight")
    expect(ben.page.locator(".actions")).to_contain_text(re.compile("Now.*Assessing until"))
    assert not any(FOE in tab.wire() for tab in (ann, ben, screen))
    lift_the_fog(gm.at(table.view["revision"]))
    expect(screen.token(FOE)).to_be_visible()
    expect(screen.page.locator(".timeline .name")).to_have_text(["Hild", "Bram", FOE])
    expect(ben.page.locator(".figure h2")).to_have_text("Bram")

    asked = fight(table, {"Hild": ann, "Bram": ben})
    assert any(f"parry {FOE}?" in one for one in asked), asked
    assert {"shoots", "moves", "strikes", "blocks"} <= {line["kind"] for line in table.log}
    screen.see("Victory for Heroes")

    gm.at(table.view["revision"]).press("Finish the fight").follow("Encounters", role="link")
    shot = next(line for line in table.log if line["kind"] == "shoots")
    gm.press("Read Encounter 1").see(re.compile(f"Subphase {shot['time']}\\s*Hild shoots at"))
    ben.follow("Recap", role="link").see(f"{FOE} falls")
