"""The table, as a GM clicks on it."""

import re

import pytest
from playwright.sync_api import expect

from tests.campaign.driver import rat, skirmish
from tests.web.browsing import Table, seat

DUEL = {
    "game": "martin",
    "map": ["." * 12] * 7,
    "sides": {
        "Heroes": [{"character": "bladeborn", "at": [3, 3]}],
        "Vermin": [{"enemy": "Warrior", "at": [4, 3]}],
    },
}


@pytest.fixture
def duel(site, gm):
    table = Table.made(site, "martin").begin(DUEL)
    gm.go(f"{table.path}/table")
    return table


@pytest.mark.parametrize("game", ["martin", "nezdriodel", "questfrp"])
def test_one_click_from_home_starts_a_demo_and_home_then_resumes_it(gm, site, game):
    card = gm.go("/").page.locator(f'[data-key="{game}-demo"]')
    gm.follow("Start the first fight", card)
    fight = Table(site, f"{game}-demo").view["fight"]
    assert fight["picture"] and not (fight["held"] or fight["exploring"])
    assert all(one["autopilot"] != bool(one["hero"]) for one in fight["combatants"])
    gm.go("/").follow("Resume the fight", card, role="link").see(fight["name"])


def test_an_attack_takes_two_clicks_and_its_numbers_open_to_their_sums(gm, duel):
    gm.act(gm.token("Warrior").click)
    # The book's own example: +10 to hit against Defense 16 needs a 6.
    attack = gm.page.locator(".attack").first
    expect(attack).to_have_text(re.compile(r"Attack: Claymore.*1d12\+10.*50%"))
    gm.act(attack.click)
    line = next(one for one in duel.log if one["kind"] in ("hit", "miss"))
    (face,) = line["roll"]["faces"]
    gm.act(gm.page.locator("button.said", has_text=f"{face + 10} against Defense 16").click)
    opened = gm.page.locator(".explained")
    expect(opened).to_contain_text(re.compile(rf"d10 \({face}\){face}Expertise.*Total{face + 10}"))
    expect(opened).to_contain_text("Basic Attack")


def test_a_move_shows_what_it_provokes_before_it_is_made(gm, duel):
    gm.click_square(4, 2)
    expect(gm.page.locator(".preview")).to_have_text(
        re.compile(r"1 square to column 4, row 2. Cost: 1/8 action.Move")
    )
    gm.click_square(1, 3).see("Provokes Warrior")
    assert duel["Bladeborn"]["at"] == [3, 3]
    gm.click_square(1, 3).see("Warrior: make a prompt attack on").press(re.compile("Hold back"))
    assert duel["Bladeborn"]["at"] == [1, 3]


def test_a_turn_by_keyboard_alone(gm, duel):
    keys = gm.page.keyboard

    def tab_to(selector):
        for _ in range(60):
            keys.press("Tab")
            if gm.page.evaluate("it => document.activeElement.matches(it)", selector):
                return
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to(".map")
    for key in ("ArrowUp", "Enter", "ArrowRight", "ArrowDown", "Enter"):
        gm.act(lambda key=key: keys.press(key))
    assert duel["Bladeborn"]["at"] == [3, 2]
    tab_to(".attack")
    gm.act(lambda: keys.press("Enter"))
    assert any(one["kind"] in ("hit", "miss") for one in duel.log)
    for _ in range(2):
        gm.act(lambda: keys.press("Control+z"))
    assert duel["Bladeborn"]["at"] == [3, 3]
    gm.button("GM").focus()
    gm.act(lambda: keys.press("Enter")).see("GM controls").act(lambda: keys.press("Escape"))
    expect(gm.button("GM")).to_be_focused()


def test_overrides_and_half_typed_text_outlast_what_others_do(gm, duel):
    gm.act(gm.token("Warrior").click).fill("Amount", "1")
    gm.at(duel.do("note meanwhile").view["revision"])
    gm.page.keyboard.press("End")
    gm.page.keyboard.type("4")
    gm.press("Damage").open("Conditions").press("Prone")
    assert (duel["Warrior"]["health"], duel["Warrior"]["conditions"]) == (25 - 14, ["Prone"])
    expect(gm.token("Warrior")).to_have_text(re.compile("11 of 25 HP, Prone"))
    gm.press("GM").press(re.compile("^Reinforce")).choose("Side", "Vermin")
    gm.choose("Enemy", "Grunt")
    gm.fill("Count", 2).fill("Where", "20,20").press("Reinforce").see("off the map")
    gm.fill("Where", "9,1").press("Reinforce")
    assert duel["Grunt 1"]["at"] == [9, 1] and duel["Grunt 2"]


def test_the_odds_follow_the_fight_and_its_undoing(gm, duel):
    def chance():
        gm.at(duel.view["revision"]).page.wait_for_selector(".odds[aria-busy=false]")
        return int(re.search(r"\d+", gm.page.locator(".chance b").inner_text())[0])

    before = chance()
    duel.do("reinforce vermin 3 warlord", "damage bladeborn 45")
    assert chance() < 10 < 70 < before
    expect(gm.page.locator(".odds .chart circle")).to_have_count(2)
    duel.do("undo 2")
    assert chance() > 70


def test_a_double_click_acts_once_and_the_second_is_refused_visibly(gm, duel):
    gm.button("End turn").evaluate("button => { button.click(); button.click(); }")
    gm.see("The table has moved on")
    assert duel.view["fight"]["up"] == "Warrior"


def test_a_click_made_before_a_restore_is_refused_visibly(site, gm, phone, duel):
    backup = site.get(f"{duel.path}/export").content
    seat(gm, phone, duel.id, "Sam", "Bladeborn")
    phone.at(duel.do("move 3,2").view["revision"])
    phone.hold_next_click()
    phone.button("End turn").click()
    phone.at(site.post(f"{duel.path}/restore", content=backup).json()["revision"])
    phone.let_it_through()
    phone.see("The table has moved on")
    assert (duel.view["fight"]["up"], duel["Bladeborn"]["at"]) == ("Bladeborn", [3, 3])


def test_a_timeline_a_field_and_a_body(site, gm):
    table = Table.made(site, "questfrp")
    table.begin(
        skirmish("questfrp", ["Ana"], [rat("questfrp")], distance=40), "set wound ana chest 9"
    )
    gm.go(f"{table.path}/table").act(gm.token("Ana").click)
    expect(gm.page.locator(".timeline .name")).to_have_text(["Ana", "Rat"])
    expect(gm.page.locator(".key")).to_contain_text("a Blow to come")
    expect(gm.page.locator(".body tr.hurt")).to_have_text(re.compile(r"Chest12.*9/26"))
    expect(gm.page.locator(".rulers")).to_contain_text("40 m")
    gm.act(gm.page.locator(".map").click).see("metres away").press("Move here")
    expect(gm.page.locator(".key")).to_contain_text("moves")


def test_a_friend_is_offered_help_before_harm_and_reinforcements_join_the_foes(site, gm):
    fight = skirmish("nezdriodel", ["Ana"])
    fight["sides"]["Party"].insert(0, {"character": "oswin"})
    table = Table.made(site, "nezdriodel").begin(fight, "damage ana 20")
    gm.go(f"{table.path}/table").act(gm.token("Ana").click)
    assert gm.page.locator(".attack", has_text="damage").count() == 0
    gm.press(re.compile("^Mending Touch: Ana"))
    assert table["Ana"]["health"] > 80 - 20
    gm.press("GM").press(re.compile("^Reinforce")).choose("Enemy", "Wolf")
    assert gm.press("Reinforce") and table["Wolf"]["side"] == "Vermin"


def test_a_form_takes_its_spot_from_the_map_and_keeps_what_was_filled_in(gm, duel):
    gm.press("GM").press(re.compile("^Reinforce")).choose("Enemy", "Grunt")
    gm.page.get_by_label("Hidden").check()
    gm.fill("Count", 2).press("Pick on the map").click_square(3, 1).press("Reinforce")
    assert duel["Grunt 1"]["at"] == [3, 1] and duel["Grunt 2"]["hidden"]
    assert duel["Bladeborn"]["at"] == [3, 3]


def test_the_gm_reads_a_foes_figures_and_lets_go_of_it_when_it_falls(gm, duel):
    gm.at(duel.do("reinforce vermin grunt at 9,1").view["revision"]).act(gm.token("Warrior").click)
    gm.press("Stat card")
    expect(gm.page.locator("dialog")).to_contain_text("Defense16")
    gm.press("Close").fill("Amount", 99).press("Damage").see("Pick a foe to attack")


def test_a_phone_shows_the_attacks_on_a_tap_and_how_the_last_one_fell(site, gm, phone):
    foes = [rat("martin", count=6)]
    table = Table.made(site, "martin").begin(skirmish("martin", ["Ana"], foes))
    table.do("autopilot vermin", "standing ana parry no")
    seat(gm, phone, table.id, "Sam", "Ana")
    phone.page.set_viewport_size({"width": 390, "height": 660})
    phone.act(phone.token("Rat 3").tap)
    attack = phone.page.locator(".attack").first
    expect(attack).to_contain_text(re.compile(r"d10\+\d+to hit"))
    expect(attack).to_be_in_viewport(ratio=1)
    card, ground = phone.page.locator(".last-action"), phone.page.locator(".ground")
    top = "(it) => it.getBoundingClientRect().top + scrollY"
    before = ground.evaluate(top)
    phone.act(attack.tap)
    expect(card).to_contain_text(re.compile("Ana (hits|misses) Rat 3"))
    expect(card).to_be_in_viewport(ratio=0.99)
    assert ground.evaluate(top) == before
    phone.press("End turn")
    own = max(at for at, one in enumerate(table.log) if one["who"] == "Ana" and one["against"])
    assert len(table.log) - own > 8
    phone.press(re.compile("Since your last turn|See these actions"))
    expect(phone.page.locator("dialog")).to_contain_text(re.compile("Ana (hits|misses) Rat 3"))


def test_a_run_of_misses_is_one_line_that_opens_to_each(gm, duel):
    duel.do("quick attacks warrior 1/16 5 times")
    assert [one["kind"] for one in duel.log[-5:]] == ["miss"] * 5
    gm.at(duel.view["revision"]).press("Bladeborn misses Warrior (Claymore) 5 times.")
    expect(gm.page.locator(".explained > p")).to_have_text([one["text"] for one in duel.log[-5:]])


@pytest.mark.parametrize("square_first", [True, False])
def test_a_swing_lands_on_the_square_that_was_clicked(site, gm, square_first):
    sides = {
        "Heroes": [{"character": "pim", "at": [1, 1]}],
        "Foes": [{"enemy": "Wolf", "at": [9, 4]}],
    }
    table = Table.made(site, "nezdriodel").do("import pim", "find pim Whip", "equip pim Whip")
    table.begin({"game": "nezdriodel", "map": ["." * 10] * 5, "sides": sides})
    table.do("modify pim +50")
    gm.go(f"{table.path}/table")
    if square_first:
        gm.click_square(4, 2).press(re.compile("Swing on the Whip"))
    else:
        gm.open("Other actions").press(re.compile("Swing on the Whip"))
        gm.press("Pick on the map").click_square(4, 2).press("Swing", gm.page.locator("dialog"))
    assert table["Pim"]["at"] == [4, 2]


def test_the_log_gives_initiatives_and_a_phone_keeps_its_own_feat_in_sight(site, gm, phone):
    sides = {"Heroes": [{"character": "pim"}], "Foes": [{"enemy": "Wolf", "count": 4}]}
    table = Table.made(site, "nezdriodel").do("import pim", "find pim Whip", "equip pim Whip")
    seat(gm, phone, table.id, "Sam", "Pim")
    table.begin({"game": "nezdriodel", "distance": 200, "sides": sides}, "autopilot foes")
    rolled = next(one for one in table.log if one["kind"] == "initiative" and one["who"] == "Pim")
    phone.see(f"Pim rolls Agility for initiative: {rolled['amount']}.")
    phone.at(table.do("swing").view["revision"])
    expect(phone.page.locator(".last-action")).to_contain_text("Whip")


def test_the_fallen_have_the_last_lanes_of_the_timeline(site, gm):
    table = Table.made(site, "questfrp").do("start hilltop")
    lanes = gm.go(f"{table.path}/table").page.locator(".timeline .name")
    first, *rest = lanes.all_text_contents()
    table.do(f"dead {first}")
    expect(lanes).to_have_text([*rest, first])


def test_a_phone_shows_a_condition_with_its_remedy_and_unfolds_on_screen(site, gm, phone):
    sides = {"Heroes": [{"character": "pim"}], "Foes": [{"enemy": "Wolf"}]}
    table = Table.made(site, "nezdriodel").do("import pim")
    table.begin({"game": "nezdriodel", "sides": sides})
    table.do({"do": "set condition", "who": "Pim", "condition": "Prone"})
    seat(gm, phone, table.id, "Sam", "Pim")
    conditions = phone.page.locator(".conditions")
    expect(conditions).to_have_text("Prone")
    phone.press(re.compile("^Stand"))
    expect(conditions).to_have_count(0)
    table.do({"do": "set health", "who": "Pim", "health": 5})
    expect(conditions).to_contain_text("Second wind")
    phone.open("Other actions")
    expect(phone.button("Surrender…")).to_be_in_viewport(ratio=1)


def test_a_foe_out_of_reach_is_gone_up_to_without_the_map(gm, duel):
    duel.do({"do": "place", "who": "Warrior", "at": [5, 3]})
    gm.at(duel.view["revision"]).act(gm.token("Warrior").click)
    gm.press(re.compile("Go up to Warrior")).see("1 square to column 4, row 3")
    gm.press("Move here").see("Attack: Claymore")
    expect(gm.button(re.compile("Go up to Warrior"))).to_have_count(0)


def test_a_phone_vibrates_once_for_each_turn_on_any_page(site, gm, phone):
    table = Table.made(site, "martin").begin(skirmish("martin", ["Bo", "Ana"]))
    counting = "sessionStorage.buzzes = Number(sessionStorage.buzzes ?? 0) + 1"
    phone.page.add_init_script(f"navigator.vibrate = () => {{ {counting} }}")
    seat(gm, phone, table.id, "Sam", "Ana")
    phone.follow("Rules", role="link")

    def buzzes_after(*commands):
        phone.at(table.do(*commands).view["revision"])
        return phone.page.evaluate("Number(sessionStorage.buzzes ?? 0)")

    assert buzzes_after("end turn") == 1
    expect(phone.page).to_have_title(re.compile("^▶ Your turn, Ana"))
    phone.follow("Your turn, Ana", role="link")
    assert buzzes_after("damage ana 1") == 1
    assert buzzes_after(*["end turn"] * 3) == 2
