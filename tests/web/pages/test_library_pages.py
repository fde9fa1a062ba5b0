"""The rules, the editor, the lab and the list of campaigns: nothing is lost or guessed."""

import re

import yaml
from playwright.sync_api import expect

from tests.campaign.driver import skirmish
from tests.web.browsing import Table


def rules_of(gm, table):
    return yaml.safe_load(gm.go(f"{table.path}/rules").download("Export house rules").read_text())[
        "house_rules"
    ]


def test_imported_house_rules_join_those_typed_and_a_clash_is_a_question(site, gm, tmp_path):
    table, file = Table.made(site, "martin"), tmp_path / "ours.yaml"
    for name in ("Sabre", "Claymore"):
        gm.go(f"{table.path}/rules?of={name}").follow(f"Replace {name}").fill("Damage", "d12")
        gm.follow("Save").see("1d12")
    file.write_text("house_rules: {weapons: {Mace: {damage: d4}, Sabre: {damage: d6}}}")
    gm.upload("Import house rules", file)
    gm.see("Sabre (damage)").press("Keep the campaign's")
    damage = {name: row["damage"] for name, row in rules_of(gm, table)["weapons"].items()}
    assert damage == {"Sabre": "d12", "Claymore": "d12", "Mace": "d4"}


def test_a_stand_in_that_is_the_same_in_the_book_loses_its_mark(site, gm):
    table = Table.made(site, "martin")
    gm.go(f"{table.path}/rules?of=Warrior").follow("Replace Warrior")
    for label in ("Attacks", "Any other test"):
        gm.act(gm.page.get_by_label(f"{label} is right").check)
    gm.follow("Save")
    assert "ours" not in gm.page.locator('[data-key="enemies Warrior"]').inner_text().split()
    assert list(rules_of(gm, table)["enemies"]["Warrior"]) == ["attacks", "other"]


def test_enemies_are_made_changed_renamed_and_deleted_in_the_editor(site, gm):
    table = Table.made(site, "martin").do("import zherae")
    gm.go(f"{table.path}/encounters").follow("New encounter")
    for offered in ("New Grunt", "New Grunt 2"):
        gm.press("Add enemies to Foes").follow("Make one like Grunt")
        expect(gm.page.get_by_label("Name", exact=True)).to_have_value(offered)
        gm.fill("Name", "Warrior").press("Save").see("called Warrior already")
        gm.fill("Name", offered).follow("Save")
    gm.press("Add enemies to Foes").follow("Change New Grunt").fill("Name", "Lout")
    gm.fill("Hit Points", 60).follow("Save")
    expect(gm.button("Set up Lout")).to_be_visible()
    gm.go(f"{table.path}/homebrew").press("Delete New Grunt 2").press("Delete it")
    gm.press("Rename Lout").fill("Name", "Ogre").press("Rename")
    assert table.view["enemies"] == ["Ogre"]
    gm.follow("Edit Ogre").fill("Hit Points", 61).follow("Save")
    assert table.do("start duel", "reinforce vermin ogre")["Ogre"]["health"] == 61


def test_the_gm_is_asked_which_side_is_the_party(site, gm):
    sides = {"Wolves": [{"character": "tansel"}], "Lambs": [{"character": "zherae"}]}
    table = Table.made(site, "martin")
    table.do({"do": "import", "document": {"name": "Feud", "sides": sides}})
    gm.go(f"{table.path}/encounters").press("Start Feud").see("Which side is the party?")
    gm.follow("Lambs")
    assert [one["name"] for one in table.view["heroes"]] == ["Zherae"]


def chance_in(gm, selector):
    expect(gm.page.locator(selector)).to_contain_text("%")
    return float(re.search(r"([\d.]+)%", gm.page.locator(selector).inner_text())[1])


def test_the_lab_the_editor_and_the_party_page_count_wounds_from_a_fight_under_way(site, gm):
    """Bladeborn beats a Grunt nearly always when whole, and seldom with one Hit Point."""
    encounter = skirmish("martin", ["Ana"], [{"enemy": "Grunt", "count": 2}])
    table = Table.made(site, "martin").begin(encounter)
    table.do({"do": "import", "document": encounter}, "set health ana 1")
    gm.go(f"{table.path}/party").see(f"1/{table['Ana']['most_health']}")
    found = {}
    for state in ("As they are now", "Rested"):
        gm.go(f"{table.path}/lab?of=simulate").choose("Accurate to within", "2%")
        gm.choose("Heroes start", state)
        gm.press("Find out")
        expect(gm.button(re.compile("^Read"))).to_be_visible()
        found[state] = chance_in(gm, "[aria-label='The answer']")
    gm.go(f"{table.path}/encounters").follow("Edit Skirmish")
    assert chance_in(gm, ".outlook") < 50 and found["As they are now"] < 50 < found["Rested"]


def test_a_backup_that_is_opened_again_is_marked_and_can_be_renamed(site, gm):
    table = Table.made(site, "martin", "Marked")
    card = gm.go("/").page.locator(f'[data-key="{table.id}"]')
    with gm.page.expect_download() as saved:
        gm.button("Back up", card).click()
    gm.end_gesture().upload("Open a campaign file", saved.value.path())
    gm.see("Marked (backup of 20").press(re.compile(r"Rename Marked \(backup"))
    gm.fill("Name", "Before the dragon").press("Save")
    names = [one["name"] for one in site.get("/campaigns").json()]
    assert names.count("Marked") == names.count("Before the dragon") == 1


def test_a_party_hero_keeps_the_name_and_wounds_that_the_editor_gives_it(site, gm):
    table = Table.made(site, "martin").do("import zherae", "import tansel")
    whole = table["Zherae"]["health"]
    gm.go(f"{table.path}/encounters").follow("New encounter").press("Add enemies to Foes")
    gm.press("Add Grunt").press("Close").press("Set up Zherae").fill("Starting wounds", 5)
    dialog = gm.page.locator("dialog")
    gm.fill("Name", "Tansel").press("Save", dialog).see("Tansel is already in the party")
    gm.fill("Name", "The Stranger").press("Save", dialog).follow("Start the fight")
    assert (table["The Stranger"]["hero"], table["The Stranger"]["health"]) == ("Zherae", whole - 5)
    assert table.do("end fight", "finish")["Zherae"]["health"] == whole - 5


def test_a_fight_balanced_for_a_wounded_party_opens_as_hard_as_the_lab_said(site, gm):
    table = Table.made(site, "nezdriodel").do("import brunna", "import pim")
    table.do("set health brunna 30", "set health pim 20")
    gm.go(f"{table.path}/lab?of=balance").page.get_by_label("Bandit", exact=True).check()
    gm.press("Find out")
    line_up = gm.page.locator("tr", has=gm.button("Use line-up 1"))
    said = float(re.search(r"([\d.]+)%", line_up.inner_text())[1]) / 100
    gm.follow("Use line-up 1").follow("Start the fight")
    forecast = site.get(f"{table.path}/forecast?fights=1000&seed=1").json()
    chance = next(iter(forecast["play_details"]["casual"]["sides"].values()))
    assert chance["low"] - 0.06 < said < chance["high"] + 0.06
