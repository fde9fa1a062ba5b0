"""The table's forms, the box under the log, and squares that the fallen lie on."""

import re

import pytest
from playwright.sync_api import expect

from tests.campaign.driver import rat, skirmish
from tests.web.browsing import DESK, Table, seat


def say(tab, words):
    return tab.fill("A command in words", words).act(lambda: tab.page.keyboard.press("Enter"))


def answer(tab, words):
    say(tab, words)
    assert tab.page.locator(".notice.bad").all_inner_texts() == []
    return tab.page.locator(".answer").inner_text()


def test_the_gm_picks_a_listed_roll_and_only_that_one_changes(site, gm):
    club = {"name": "Club", "to_hit": 40, "damage": "d2"}
    foe = {"enemy": {"like": "Grunt", "name": "Rat", "hit_points": 500, "attacks": [club]}}
    table = Table.made(site, "martin").begin(
        skirmish("martin", ["Ana"], [foe | {"tactic": "basic"}])
    )
    table.do("autopilot rat", "standing ana parry no", "dice real ana")
    table.do("attack rat", "10", "1", "attack rat", "10", "1")

    def attacks():
        return [(one["who"], one["kind"]) for one in table.log if one["kind"] in ("hit", "miss")]

    before = attacks()
    assert before[1] == ("Ana", "hit") and before[-1] == ("Rat", "hit")
    gm.go(f"{table.path}/table").press("GM").press(re.compile("^Overrule")).see("Rat hits Ana")
    gm.choose("Result", "miss")
    gm.press("Overrule").see("Overruled Rat's attack: miss")
    assert attacks() == [*before[:-1], ("Rat", "miss")]
    gm.press("Undo").press("GM").press(re.compile("^Overrule")).choose("Result", "miss")
    gm.page.get_by_role("radio", name="Ana's attack").check()
    gm.press("Overrule").see("Overruled Ana's attack: miss")
    assert attacks() == [before[0], ("Ana", "miss"), *before[2:]]


def test_give_opens_with_another_hero_as_its_target_whoever_gives(site, gm):
    table = Table.made(site, "martin").do("import zherae", "import bladeborn", "find zherae Bell")
    gm.go(f"{table.path}/hero?of=Zherae").press("Give Bell")
    target = gm.page.get_by_role("combobox", name="Target")
    expect(target).to_have_value("Bladeborn")
    gm.act(lambda: gm.choose("Who", "Bladeborn"))
    expect(target).to_have_value("Zherae")
    gm.act(lambda: gm.choose("Who", "Zherae")).press("Give", gm.page.locator("dialog"))
    assert table["Bladeborn"]["pack"]["Bell"] == 1


def test_a_box_is_filled_from_a_plain_list_of_suggestions(site, gm):
    table = Table.made(site, "martin").do("import zherae")
    gm.go(f"{table.path}/party").press("Skill test").fill("Skill", "fora")
    assert gm.page.locator("datalist").count() == 0
    suggestions = gm.page.locator("[name=skill]").locator("xpath=../../select")
    expect(suggestions.locator("option:not([hidden])")).to_have_text(["", "Forage"])
    suggestions.select_option("Forage")
    gm.press("Test").see("Forage")
    assert "Forage" in table.log[-1]["text"]


@pytest.mark.parametrize("game", ["martin", "nezdriodel"])
def test_a_tap_on_a_fallen_foe_and_then_another_moves_there(site, gm, phone, game):
    fight = skirmish(game, ["Ana"], [rat(game, at=[2, 1]), rat(game, "Far", at=[7, 3])])
    fight["sides"]["Party"][0]["at"] = [1, 1]
    table = Table.made(site, game).begin(fight | {"map": ["." * 8] * 4}, "damage rat 500")
    seat(gm, phone, table.id, "Sam", "Ana")
    phone.act(phone.token("Rat").tap).see("1 square to column 2, row 1").press("Pick Rat")
    phone.press("Go to Rat's square").press("Cancel")
    phone.act(phone.token("Rat").tap).act(phone.token("Rat").tap)
    assert table["Ana"]["at"] == [2, 1]


def test_abandoning_asks_first_and_a_fight_that_is_over_offers_no_surrender(site, gm):
    table = Table.made(site, "martin").begin(skirmish("martin", ["Ana"])).do("end fight")
    gm.go(f"{table.path}/table").press("GM")
    assert "Surrender" not in gm.page.locator("dialog").inner_text()
    gm.press(re.compile("^Abandon")).see("Abandon Skirmish?")
    assert table.view["fight"]
    assert gm.press("Abandon") and table.view["fight"] is None


@pytest.mark.parametrize("game", ["martin", "nezdriodel", "questfrp"])
def test_the_box_under_the_log_takes_every_looking_command(site, gm, game):
    table = Table.made(site, game).begin(skirmish(game, ["Ana"]), "note <b>mind</b> the gap")
    while table.view["fight"]["up"] != "Ana":
        table.do("pass")
    gm.go(f"{table.path}/table")
    for words, expected in {
        "help": "Overrides",
        "? attack": "attack TARGET",
        "look": "Ana is up",
        "odds rat": "Ana against Rat",
        "hint": "Best for Ana",
        "notes": "<b>mind</b> the gap",
        "forecast": "95% interval",
        "log 5": "Ana",
        "party": "Ours: day 1",
        "sheet": "Ana",
        "actions rat": "Type a number",
    }.items():
        assert expected in answer(gm, words), words
    say(gm, "1")
    assert table.view["undo"].startswith("Ana: attack Rat")
    expect(gm.page.locator(".answer")).to_have_count(0)


def test_the_box_exports_as_a_download_and_writes_no_file(site, gm, tmp_path):
    table = Table.made(site, "martin").do("import zherae")
    with gm.go(f"{table.path}/table").page.expect_download() as saved:
        say(gm, f"export zherae to {tmp_path / 'z.yaml'}")
    assert "name: Zherae" in saved.value.path().read_text() and not (tmp_path / "z.yaml").exists()


def test_a_players_looking_commands_tell_no_secret(site, gm, phone):
    foes = [rat("martin"), rat("martin", "Lurker", hidden=True)]
    table = Table.made(site, "martin").begin(skirmish("martin", ["Ana"], foes))
    table.do("note the password is swordfish", "announce a horn sounds")
    seat(gm, phone, table.id, "Sam", "Ana")
    for words in ("hint", "odds rat", "forecast"):
        say(phone, words).see("The GM has not shared the odds")
    say(phone, "export all").see("Only the GM")
    assert "Overrides" not in answer(phone, "help") and "horn" in answer(phone, "notes")
    assert "%" not in answer(phone, "actions all")
    phone.at(table.do("share odds").view["revision"])
    chances = answer(phone, "odds rat")
    assert "%" in chances and "Damage" not in chances
    for words in ("hint", "forecast", "look", "log all", "party", "sheet"):
        assert "Ana" in answer(phone, words), words
    assert "Lurker" not in phone.wire() and "swordfish" not in phone.wire()


@pytest.mark.parametrize(
    ("scheme", "colours"),
    [("light", ["239, 230, 211", "23, 20, 15"]), ("dark", ["23, 20, 15", "239, 230, 211"])],
)
def test_both_themes_need_nothing_that_older_phones_lack(site, tabs, scheme, colours):
    gm = tabs(site.port, DESK, color_scheme=scheme).as_gm()
    styles = gm.page.request.get(gm.page.evaluate("document.styleSheets[0].href")).text()
    assert "light-dark(" not in styles
    assert styles.count(" user-select") == styles.count("-webkit-user-select")
    for colour in colours:
        expect(gm.page.locator("body")).to_have_css("background-color", f"rgb({colour})")
        gm.button("Light or dark").click()
        gm.end_gesture()
