"""Each of the lab's questions, by clicking."""

import re

import pytest
from playwright.sync_api import expect

from fracas.web.pages.tables_panel import cell_subject
from tests.web.browsing import Table


@pytest.fixture
def table(site):
    return Table.made(site, "martin").do("import duel", "import bladeborn")


def ask(gm, table, title):
    return gm.go(f"{table.path}/lab").follow(title, role="link")


def test_danger_with_a_fight_to_read_and_then_two_in_a_row(gm, table):
    ask(gm, table, "How dangerous").choose("Accurate to within", "2%")
    gm.press("Find out").see(re.compile("(Trivial|Easy) .*played well.* casually"))
    gm.see("rounds on average")
    fares = gm.page.get_by_label("How each fighter does")
    expect(fares).to_contain_text(re.compile(r"Warrior(>?9\d|100)%"))
    gm.press("Read a typical win").see("Warrior is defeated")
    ask(gm, table, "in a row").fill("Hours of rest between", 0).press("Find out").see(
        "2 fights in a row"
    )


def test_a_line_up_becomes_an_encounter_whose_name_gives_nothing_away(gm, table):
    ask(gm, table, "throw at").page.get_by_label("Warlord").check()
    gm.fill("Most foes allowed", 1).fill("Or a chance, in percent", 99).press("Find out")
    gm.see("None of the enemies allowed").follow("Use line-up 1").see("Warlord")
    assert table.view["encounters"][1:] == ["Encounter 1"]
    table.do("import zherae")
    ask(gm, table, "throw at")
    expect(gm.page.get_by_label("Most foes allowed")).to_have_value("1")
    ticked = gm.page.locator("input:checked").evaluate_all("all => all.map(it => it.value)")
    assert ticked == ["Bladeborn", "Zherae", "Warlord"]


def change(gm, label, thing, *ticks):
    gm.act(lambda: gm.choose(label, thing))
    for one in ticks:
        gm.page.get_by_label(one, exact=True).check()
    return gm


def test_a_comparison_is_picked_from_lists_and_reads_no_file(gm, table):
    ask(gm, table, "This or that").fill("Fights for each choice", 50)
    change(gm, "What to change", "Bladeborn's armor", "Fullplate").press("Find out")
    gm.see(re.compile("“Fullplate” .*“as it is”"))
    change(gm, "What to change", "How many of Warrior").fill("To try", "1, 8").press("Find out")
    gm.see("“8” is worse for the party").fill("To try", "1..7").press("Find out")
    gm.see(re.compile(r"Against “1”: .*\d worse"))
    change(gm, "What to change", "typed").fill("Which figure", "hero").fill("To try", "zherae")
    gm.press("Find out").see('Unknown hero "zherae"')
    gm.fill("Which figure", "rules").press("Find out").see("Vary one figure of the rules")


def test_a_sweep_is_stopped_while_play_goes_on_and_another_is_downloaded(gm, table):
    ask(gm, table, "combination").fill("Fights for each choice", 1_000_000).press("Find out")
    expect(gm.page.locator(".working")).to_contain_text("under 1% done")
    assert table.do("start bladeborn meets").view["fight"]
    gm.at(table.view["revision"]).press("Stop and show results").see("Stopped early")
    change(gm, "Second thing to change", "How many of Warrior", "Sabre", "Spear").fill(
        "To try", "1..3"
    )
    gm.fill("Fights for each choice", 20).press("Find out").see("On fresh dice")
    expect(gm.page.locator(".report-heat")).to_have_count(6)
    assert len(gm.download("CSV").read_text().splitlines()) == 7


def test_an_optimum_opens_in_the_builder(gm, table):
    table.do(
        {
            "do": "import",
            "document": {
                "game": "martin",
                "name": "Mob",
                "sides": {
                    "Us": {"character": "Bladeborn"},
                    "Them": {"enemy": "Warrior", "count": 2},
                },
            },
        }
    )
    ask(gm, table, "buy next").choose("How much to change", "all")
    gm.choose("How thorough", "A quick look")
    gm.page.get_by_label("Bladeborn meets").uncheck()
    gm.page.get_by_label("Mob").check()
    for box in gm.page.locator('[name="lock[]"]').all():
        box.set_checked(box.get_attribute("value") != "Armor")
    gm.press("Find out").see("All 6 legal builds").see("armor: none →")
    gm.follow("Open it in the builder").follow("Save to the party")
    assert table.api.get(f"{table.path}/characters/Bladeborn").json()["armor"]


def test_stopping_is_acknowledged_at_once(gm, table):
    ask(gm, table, "throw at").press("Find out").press("Stop and show results")
    assert not gm.page.locator(".working").count()
    gm.see(re.compile("Stopped early|stopped before anything"))


def test_an_encounter_leads_to_its_stand_ins_and_one_of_those_to_its_cell(gm, table):
    gm.go(f"{table.do('import ambush').path}/encounters").follow("Stand-ins in Ambush", role="link")
    expect(gm.page.get_by_label("Encounter")).to_have_value("Ambush on the path")
    expect(gm.page.get_by_label("The party plays")).to_have_value("casual")
    gm.go(f"{table.path}/rules?of={cell_subject('weapons', 'Spear', 'speed')}")
    expect(cell := gm.page.get_by_label("Spear, Speed")).to_be_focused()
    expect(cell).to_be_in_viewport()


def test_an_audit_of_the_campaign_s_homebrew_needs_no_party(gm, site):
    effects = {"Titan": {"attack": 20, "damage": 50, "resistance": 50}}
    document = {"game": "martin", "house_rules": {"effects": effects}}
    table = Table.made(site, "martin").do({"do": "import", "document": document})
    ask(gm, table, "broken").page.get_by_label("Homebrew").check()
    gm.choose("How thorough", "A quick look")
    gm.press("Find out").see("Dominant: Titan")
    assert "Method" in gm.download("Report").read_text()
