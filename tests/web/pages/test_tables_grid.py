"""Whole tables are edited in a grid, and applied as one command."""

from playwright.sync_api import expect

import fracas
from tests.web.browsing import Table
from tests.web.pages.test_library_pages import rules_of

PASTE = """(box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.focus();
    box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def test_a_paste_is_mended_survives_a_reload_and_is_one_undo(site, gm, tmp_path):
    table = Table.made(site, "questfrp")
    gm.go(f"{table.path}/rules").press("Edit the tables").act(lambda: gm.choose("Table", "weapons"))

    def box(label):
        return gm.page.get_by_label(label, exact=True)

    gm.act(lambda: box("Dagger, Damage").evaluate(PASTE, "2d6\r\nlots\r\n"))
    expect(box("Rapier, Damage")).to_have_attribute("aria-invalid", "true")
    gm.press("Review").see("Weapons, row Rapier, column Damage")
    expect(gm.button("Apply")).to_have_count(0)
    gm.go(f"{table.path}/rules").press("Edit the tables draft")
    gm.fill("Rapier, Damage", "3d6").act(lambda: gm.page.keyboard.press("Enter"))
    expect(box("Longsword, Damage")).to_be_focused()
    gm.act(box("Spear is the same in my book").check)
    gm.fill("New row's name", "Pike").press("Add a row").see("lacks damage")
    gm.fill("Pike, Damage", "d20").act(lambda: gm.page.keyboard.press("Tab"))
    gm.download("All as XLSX").rename(workbook := tmp_path / "all.xlsx")
    assert fracas.import_tables("questfrp", workbook).changes == []
    (file := tmp_path / "more.csv").write_text("name;equip\nMace;7")
    gm.upload("Upload CSV or XLSX", file)
    gm.see("Review the changes").press("Apply").see("Applied 9 changes")  # the Spear has 5
    weapons = rules_of(gm, table)["weapons"]
    assert weapons.pop("Spear")["damage"] == "2d10+4"
    assert weapons == {
        "Dagger": {"damage": "2d6"},
        "Rapier": {"damage": "3d6"},
        "Pike": {"damage": "d20"},
        "Mace": {"equip": "7"},
    }
    assert not table.do("undo").view["house_rules"]
