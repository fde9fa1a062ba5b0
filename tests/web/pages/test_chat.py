"""Chat, a shown roll, a hand-out and the recap, in a browser."""

from PIL import Image
from playwright.sync_api import expect

from tests.campaign.driver import rat, skirmish
from tests.web.browsing import Table, seat


def enter(tab, label, words):
    return tab.fill(label, words).act(lambda: tab.page.keyboard.press("Enter"))


def test_talk_and_commands_stay_apart_and_a_handout_arrives(site, gm, phone, tmp_path):
    foes = [rat("martin"), rat("martin", "Lurker", hidden=True, at=[40, 40])]
    table = Table.made(site, "martin").begin(skirmish("martin", ["Ana"], foes, notes="A prince."))
    seat(gm, phone, table.id, "Ann", "Ana")
    revision = table.view["revision"]
    enter(phone, "A command in words", "Hey GM").see("to talk, press Chat")
    enter(phone.press("Chat"), "Say to everyone", "attack <b>rat</b>")
    gm.go(f"{table.path}/table").see("Ann: attack <b>rat</b>").see("1 new").open("Encounter notes")
    enter(gm, "A command in words", "hied lurker").see("Nobody else saw that")
    enter(gm.press("Chat"), "Say to everyone", "hied lurker").see("cannot see Lurker").press(
        "Close"
    )
    expect(box := gm.page.get_by_label("Say to everyone")).to_have_value("hied lurker")
    enter(gm, "Say to everyone", "undo").press("Send").see("GM: undo")
    expect(box).to_have_value("")

    phone.go(f"/play/{table.id}/dice").act(lambda: phone.choose("Show to", "to GM")).press("d20")
    gm.see("to GM only rolls d20")

    Image.new("RGB", (600, 400), "tan").save(drawing := tmp_path / "letter.png")
    gm.go(f"{table.path}/chat").press("New hand-out").fill("Title", "A letter")
    gm.upload("Choose a picture", drawing)
    gm.see("Picture added").act(lambda: gm.choose("For", "to Ann")).press("Hand it out")
    phone.see("2 new").follow("Chat", role="link")
    picture = phone.page.get_by_alt_text("A letter")
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("naturalWidth", 600)
    assert table.view["revision"] == revision

    table.do("damage lurker 99", "damage rat 99", "finish")
    phone.follow("Recap", role="link").see("Rat is defeated").press("Copy")
    phone.context.grant_permissions(["clipboard-read"])
    assert "\n- Round 1: Rat is defeated." in phone.page.evaluate("navigator.clipboard.readText()")
    assert "lurker" not in phone.wire().lower() and "prince" not in phone.wire()
