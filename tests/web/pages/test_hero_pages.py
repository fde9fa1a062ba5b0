"""The party's page, a hero's page and the builder, where they meet what play has done."""

import yaml
from playwright.sync_api import expect

from tests.campaign.driver import skirmish
from tests.campaign.heroes import sample
from tests.web.browsing import Table, seat
from tests.web.pages.test_between_fights import words_of


def test_a_heros_page_follows_a_rename_and_its_undo(site, gm, phone):
    table = Table.made(site, "martin").do("import zherae", "import bladeborn")
    seat(gm, phone, table.id, "Sam", "Zherae")
    phone.follow("Party", role="link").follow("Zherae", role="link")
    assert phone.page.url.endswith(table["Zherae"]["id"])
    gm.go(f"{table.path}/hero?of=Zherae")
    renamed = sample("zherae", name="Zheray")
    table.do({"do": "import", "document": renamed, "renaming": "Zherae"})
    for tab in (gm, phone):
        expect(tab.page.locator("h1")).to_have_text("Zheray")
    phone.go(phone.page.url).see("Advance")
    table.do("undo")
    for tab in (gm, phone):
        expect(tab.page.locator("h1")).to_have_text("Zherae")


def test_the_builder_adds_one_thing_to_the_pack_and_leaves_the_rest(site, gm):
    pack = {"Key to cell 12": 1, "Letter, sealed": 1, "Candle": 2}
    table = Table.made(site, "martin").do({"do": "import", "document": sample("zherae", gear=pack)})
    gm.go(f"{table.path}/party").follow("Edit")
    gm.fill("Add to Pack", "Map, page 3").press("Add it to Pack")
    expect(gm.page.get_by_label("Add to Pack", exact=True)).to_have_value("")
    gm.press("Remove Candle").follow("Save to the party")
    assert table["Zherae"]["pack"] == {"Key to cell 12": 1, "Letter, sealed": 1, "Map, page 3": 1}


def test_an_award_with_nobody_ticked_pays_nobody(site, gm):
    table = Table.made(site, "nezdriodel").do("import pim", "import brunna")
    for page in ("party", "hero?of=Pim"):
        gm.go(f"{table.path}/{page}").press("Award").fill("XP", 200)
        dialog = gm.page.locator("dialog")
        for name in ("Pim", "Brunna"):
            dialog.get_by_label(name, exact=True).uncheck()
        gm.press("Award", dialog).see("Tick at least one")
    assert [one["gauges"]["XP"] for one in table.view["heroes"]] == ["0", "0"]


def test_give_opens_on_somebody_else(site, gm):
    table = Table.made(site, "nezdriodel").do("import brunna", "import pim")
    gm.go(f"{table.path}/hero?of=Brunna").press("Give Bravehold Brew")
    expect(gm.page.get_by_role("combobox", name="Target")).to_have_value("Pim")


def test_the_gm_can_leave_the_loot(site, gm):
    table = Table.made(site, "nezdriodel").begin(skirmish("nezdriodel")).do("dead rat", "finish")
    gm.go(f"{table.path}/party").see("Left by the fallen").press("Leave it all").see(
        "leaves behind"
    )
    assert table.view["spoils"] == {}


def test_a_hero_is_shown_printed_exported_and_imported_as_it_is_or_fresh(site, gm, tmp_path):
    table = Table.made(site, "nezdriodel")
    table.do("import brunna", "eat brunna omelet", "set wounds brunna 30")
    gm.go(f"{table.path}/hero?of=Brunna").see("better Defense 6 h left")
    effects = gm.page.get_by_role("list", name="Effects")
    expect(effects).to_contain_text("better Defense 6 h+1 to Defense.")
    for choice, wounded in (("With wounds", True), ("Without wounds", False)):
        gm.press("Print").press(choice)
        assert ("50 of 80" in words_of(gm.download("PDF on A4"))[0]) == wounded
    assert "state" not in yaml.safe_load(gm.press("Export").download("Without wounds").read_text())
    (file := tmp_path / "brunna.yaml").write_text(
        gm.press("Export").download("With wounds").read_text()
    )
    other = Table.made(site, "nezdriodel", "Theirs")
    gm.go(f"{other.path}/party").upload("Import a hero", file)
    gm.see("comes with wounds").press("Keep them")
    effects = [(one["name"], one["minutes"]) for one in other["Brunna"]["effects"]]
    assert (other["Brunna"]["health"], effects) == (50, [("better Defense", 6 * 60)])
