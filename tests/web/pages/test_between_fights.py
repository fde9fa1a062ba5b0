"""Building, shopping, resting, and changing the rules, by clicking."""

import re

import pypdfium2
import yaml
from playwright.sync_api import expect

import fracas
from tests.web.browsing import Table, seat


def words_of(pdf):
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        return document[0].get_textpage().get_text_range(), round(document[0].get_width())


def test_the_builder_counts_down_shows_problems_in_place_and_saves_as_it_goes(site, gm):
    table = Table.made(site, "martin")
    gm.go(f"{table.path}/party").follow("New hero").step("Talents")
    # Four clicks in a row, with no wait for any to be shown. Priority C gives 4 ranks.
    gm.button("Raise Robust").evaluate("it => { it.click(); it.click(); it.click(); }")
    expect(gm.page.locator("#talents .budget")).to_contain_text("1 left")
    gm.press("Raise Defender").press("Raise Defender").see("1 problem")
    expect(gm.page.locator("#talents .problem")).to_contain_text("1 rank overspent")
    gm.press("Add to the party").see("overspent")
    gm.step("Priorities").act(lambda: gm.choose("Talents", "A"))
    expect(gm.page.get_by_role("combobox", name="Abilities")).to_have_value("C")
    gm.press("Undo").see("1 problem")
    gm.go(f"{table.path}/party").follow("Continue", role="link").see("1 over").press(
        "1 problem"
    ).press("Lower Defender")
    exported = yaml.safe_load(gm.download("Export").read_text())
    assert exported["talents"] == {"Robust": 3, "Defender": 1} and fracas.check(exported).legal
    gm.press("Print")
    text, width = words_of(gm.download("PDF on Letter"))
    assert "New hero" in text and width == 8.5 * 72


def test_importing_names_the_cause_and_leaves_nothing_half_done(site, gm, tmp_path):
    table, file = Table.made(site, "martin"), tmp_path / "hero.yaml"
    gm.go(f"{table.path}/party")
    for text, cause in (
        ("[]", "needs keys"),
        ("format: 9", "newer Fracas"),
        ("x" * 3_000_000, "limit of 2 MB"),
    ):
        file.write_text(text)
        gm.upload("Import a hero", file)
        gm.see(cause)
    assert "On the workbench" not in gm.text()
    file.write_text(fracas.new("martin").replace("  # Mighty Blow: 1", "  Mighty Blwo: 1"))
    with gm.page.expect_navigation():
        gm.upload("Import a hero", file)
    gm.ready().see('did you mean "Mighty Blow"?')
    assert table.view["heroes"] == []
    gm.press("Go to Talents").press("Remove it").see("Legal").follow("Add to the party").see(
        "My hero joins"
    )


def test_a_skill_tree_shows_what_a_skill_needs(site, gm):
    gm.go(f"{Table.made(site, 'questfrp').path}/party").follow("New hero")
    gm.step("Arms and armor").open("Add a weapon").press("Add Longsword")
    gm.step("Skill trees").open("General Fighter Skills").press("Raise Initiative")
    branch = gm.page.locator('li[data-key="Initiative"]')
    expect(branch.locator(".problem")).to_contain_text("needs Handheld Weapon CR I")
    gm.act(
        gm.page.locator('li[data-key="Handheld Weapon CR (Longsword)"] .ranks span').nth(2).click
    )
    expect(branch).to_contain_text("has Handheld Weapon CR I")
    expect(gm.page.locator("#sheet tr", has_text="Longsword").first).to_contain_text("+3")


def test_a_player_shops_and_advances_and_the_party_tests_eats_and_rests(site, gm, phone):
    table = Table.made(site, "nezdriodel").do("import brunna", "import pim", "damage brunna 30")
    seat(gm, phone, table.id, "Sam", "Brunna")
    phone.follow("Sheet", role="link").open(re.compile("^Weapons")).press("Buy Rapier").press(
        "Equip Rapier"
    )
    assert table["Brunna"]["gauges"]["money"] == f"{150 - 75}g"
    phone.press("Buy Blunderbuss").see("short")
    gm.go(f"{table.path}/party").press("Award").fill("XP", 500).press(
        "Award", gm.page.locator("dialog")
    )
    phone.at(table.view["revision"]).open("Skills").press("Improve Sneak").see("Brunna gains Sneak")
    table.do("dice real brunna")
    gm.at(table.view["revision"]).press("Skill test").fill("Skill", "Lore").press("Test")
    phone.see("roll d20").page.locator(".prompt input").fill("21")
    phone.press("Enter").see("21 is not a face of a d20").press("Roll for me")
    gm.see(re.compile("Pim (passes|fails) a test of Lore"))
    table.do("dice virtual")
    gm.at(table.view["revision"]).press("Meal").choose("Food", "Average Meal")
    gm.press("Eat").press("Rest").press("Rest", gm.page.locator("dialog"))
    assert table.view["clock"] >= 8 * 60 and table["Brunna"]["health"] > 80 - 30
    assert any("Average Meal" in one["text"] for one in table.log)


def test_a_stand_in_is_replaced_for_one_campaign_and_put_back(site, gm):
    table = Table.made(site, "martin").do("import zherae")
    gm.go(f"{table.path}/rules").press("Stand-ins")
    gm.act(lambda: gm.page.get_by_role("searchbox").fill("small rapier")).see("ours")
    gm.follow("Replace Small Rapier").fill("Damage", "lots").press("Save").see("Needs dice")
    gm.fill("Damage", "2d9").follow("Save").press("House rules").see("2d9")

    def damage():
        return site.get(f"{table.path}/characters/Zherae/sheet").json()["attacks"][0]["damage"]

    assert damage() == "2d9+3"
    gm.go(f"{table.path}/homebrew").press("Restore Small Rapier").press("Restore it")
    assert damage() == "1d6+3" and not table.view["house_rules"]


def test_the_dice_tray_rolls_and_plots(site, gm):
    gm.go(f"{Table.made(site, 'martin').path}/dice").fill("Dice", "3d1!").press("Roll")
    expect(gm.page.get_by_role("alert")).to_contain_text("explode")
    gm.fill("Dice", "3d6+2").press("Roll").see("12.50")
    assert 5 <= int(gm.page.locator(".total").inner_text()) <= 20
    expect(gm.page.locator(".pillar")).to_have_count(16)
    expect(gm.page.locator(".pillar").first).to_have_text(f"5: {1 / 216:.2%}")
    gm.press("Best 3 of 4d6").see("The odds of 4d6kh3").see("Only you saw this.")


def test_the_forecast_follows_the_editor_and_the_encounter_can_leave_it(site, gm):
    table = Table.made(site, "martin").do("import bladeborn")
    gm.go(f"{table.path}/encounters").follow("New encounter").press("Add enemies to Foes")
    gm.press("Add Grunt").see(re.compile(r"9\d% chance that Heroes win"))
    gm.press("Add Warlord").press("Add Warlord").press("Close").see(
        re.compile(r"\D\d% chance that Heroes win")
    )
    gm.see("win, if played casually").press("Well").see("win, if played well")
    gm.press("Draw a map").press("Paint")
    gm.page.mouse.move(*gm.point(0, 0))
    gm.page.mouse.down()
    gm.page.mouse.move(*gm.point(3, 0), steps=1)
    gm.page.mouse.up()
    expect(gm.page.locator(".wall path")).to_have_attribute("d", "M0 0h160v40h-160z")
    exported = yaml.safe_load(gm.download("Export").read_text())
    assert exported["map"]["rows"][0].startswith("####.") and fracas.check(exported).legal
    gm.press("Stat cards")
    assert all(
        name in words_of(file)[0]
        for file in [gm.download("PDF on A4")]
        for name in ("Grunt", "Warlord")
    )
    gm.follow("Save").see("Warlord x2")
    assert table.view["encounters"] == ["Encounter 1"]


def test_a_backup_opens_beside_its_campaign_and_a_bad_file_is_named(site, gm, tmp_path):
    table = Table.made(site, "martin", "Keepsake").do("import zherae")
    card = gm.go("/").page.locator(f'[data-key="{table.id}"]')
    with gm.page.expect_download() as saved:
        gm.button("Back up", card).click()
    saved.value.save_as(backup := tmp_path / "backup.fracas")
    gm.press("Delete", card).press("Delete", gm.page.locator("dialog"))
    assert "Keepsake" not in gm.text()
    (bad := tmp_path / "bad.fracas").write_text("nonsense " * 200)
    gm.upload("Open a campaign file", bad)
    gm.see("not a Fracas campaign").upload("Open a campaign file", backup)
    expect(gm.page.locator(".banner", has_text="Keepsake")).to_contain_text("Zherae")


def test_two_tabs_share_one_draft_and_a_page_comes_back_with_its_hero(site, gm, tabs):
    table = Table.made(site, "nezdriodel").do("import toll-bridge", "import pim")
    gm.go(f"{table.path}/encounters").follow(re.compile("^Edit"))
    other = tabs(site.port).with_gm_session().go(gm.page.url)
    gm.press("Draw a map")
    other.see("Walls").press("One more Bandit")
    expect(gm.page.get_by_label("Number of Bandit")).to_have_text("5")
    other.go(f"{table.path}/hero?of=Pim")
    table.do("retire pim")
    other.see("cannot be shown")
    table.do("undo")
    other.see("Pack and shop")


def test_an_enemys_lists_are_ticked_and_filled_in_one_by_one(site, gm):
    table = Table.made(site, "nezdriodel").do("import pim")
    gm.go(f"{table.path}/rules").fill("Search", "Cutpurse").follow("Replace Cutpurse")
    gm.fill("Vigor", 9).press("Remove Thievery").choose("Add to Skills", "Lore")
    gm.fill("Lore", 3).choose("Add to Edges", "Double Strike")
    expect(gm.button("Remove Double Strike")).to_be_visible()
    gm.follow("Save").follow("Replace Cutpurse")
    for label, figure in {"Vigor": "9", "Agility": "6", "Lore": "3"}.items():
        expect(gm.page.get_by_label(label, exact=True)).to_have_value(figure)
    expect(gm.button("Remove Double Strike")).to_be_visible()
    assert not gm.page.get_by_label("Thievery", exact=True).count()


def test_what_cannot_be_afforded_is_dimmed_and_the_party_prints_at_once(site, gm):
    table = Table.made(site, "martin").do("import bladeborn", "import zherae")
    gm.go(f"{table.path}/hero?of=Zherae").open("Talents")
    expect(gm.button("Improve Robust")).to_be_disabled()
    gm.at(table.do("award 1 advance").view["revision"]).press("Improve Robust")
    expect(gm.button("Improve Brawler")).to_be_disabled()
    gm.go(f"{table.path}/party").press("Print all")
    assert b"/Count 2" in gm.download("PDF on A4").read_bytes()


def test_a_rank_can_be_typed_and_is_kept_within_its_limits(site, gm):
    gm.go(f"{Table.made(site, 'questfrp').path}/party").follow("New hero").step("Statistics")
    for name, typed in {"Strength": 15, "Will": 40}.items():
        gm.act(lambda name=name, typed=typed: gm.fill(name, typed).page.keyboard.press("Tab"))
    gm.press("Raise Strength")
    scores = yaml.safe_load(gm.download("Export").read_text())["statistics"]
    assert (scores["Strength"], scores["Will"]) == (16, 18)


def test_arms_that_a_hero_cannot_use_go_into_the_pack(site, gm):
    gm.go(f"{Table.made(site, 'nezdriodel').path}/party").follow("New hero").step("Shop")
    gm.open("Buy weapons").press("Buy Whip").press("Buy Crossbow").see(
        "needs the Edge Heavy Weapon"
    )
    expect(gm.button("Into the pack: Whip")).to_have_count(0)
    gm.press("Into the pack: Crossbow")
    assert "needs the Edge" not in gm.text()
    hero = yaml.safe_load(gm.download("Export").read_text())
    assert (len(hero["weapons"]), hero["gear"]) == (1, {"Crossbow": 1})


def test_the_first_tier_of_finesse_is_bought_with_its_group(site, gm):
    table = Table.made(site, "martin").do("import bladeborn", "award 1 advance")
    table.do("find bladeborn Spear", "equip bladeborn Spear")
    gm.go(f"{table.path}/hero?of=Bladeborn").open("Talents")
    expect(gm.button("Improve Finesse")).to_have_count(0)
    gm.press("Improve Finesse with Polearms").see("gains Finesse (Polearms) 1")


def test_a_heros_page_shows_what_a_skill_needs_and_what_is_equipped(site, gm):
    table = Table.made(site, "questfrp").do("import baltar")
    gm.go(f"{table.path}/hero?of=Baltar").open("Skill trees")
    expect(gm.page.locator('li[data-key="Quick Draw"]')).to_contain_text("Needs Initiative II.")
    expect(gm.button("Improve Quick Draw")).to_be_disabled()
    expect(gm.button("Improve Initiative")).to_be_enabled()
    gm.press("Unequip Kite Shield").press("Unequip Spear")
    assert table["Baltar"]["pack"] == {"Kite Shield": 1, "Spear": 1}


def test_an_improvement_is_dimmed_while_it_costs_more_than_is_left(site, gm):
    table = Table.made(site, "nezdriodel").do("import brunna")
    gm.go(f"{table.path}/party").press("New adventure")
    gm.press("New adventure", gm.page.locator("dialog")).see("Brunna gains 2 XP")
    gm.follow("Advance", role="link").open("Skills")
    expect(gm.button("Improve Sneak")).to_be_disabled()
    table.do("award 1 xp")
    expect(gm.button("Improve Sneak")).to_be_enabled()


def test_the_builder_words_a_secret_as_the_sheet_does(site, gm):
    gm.go(f"{Table.made(site, 'nezdriodel').path}/party").follow("New hero")
    gm.step("Secrets").see("Half Action, 1 use each hour, heals 2d6.*")


def test_a_figure_that_does_not_apply_reads_none(site, gm):
    gm.go("/campaigns/martin-demo/rules")
    gm.act(lambda: gm.page.get_by_role("searchbox").fill("giant adder")).see("speed none")
