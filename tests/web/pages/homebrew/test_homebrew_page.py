"""Homebrew is made on its page, played by a person and by the autopilot, undone, and kept."""

import re

import pytest
from playwright.sync_api import expect

import fracas
from fracas.gamekit.registry import find_game
from tests.campaign.driver import CASTS
from tests.web.browsing import Table
from tests.web.servers import serving

MADE = ["Fang", "Favor", "Rot", "Regrowth", "Battle Cry", "Belch", "Bog Troll"]
# Hit Points for a troll that lasts a few rounds, and a distance at which the two are in reach.
SCALES = {"martin": (400, 1), "nezdriodel": (60, 5), "questfrp": (60, None)}
AT_WORK = ["Battle Cry", "Favor", "Rot", "Regrowth", "Belch"]


def begin(gm, kind, name, like=None):
    gm.press(f"New {kind}")
    if like:
        gm.choose("Or start from a copy of", like)
    return gm.follow("Copy it" if like else "Start from nothing").fill("Name", name)


def add_effect(gm, field, name, figures):
    """Leave the form to make an effect for one of its fields, and come back with it."""
    outermost = gm.page.locator("[aria-label=Form] > .fields > fieldset > .adders")
    gm.follow(f"Make an effect for {field}", outermost).fill("Name", name)
    for label, figure in figures.items():
        gm.page.get_by_label(re.compile(f"^{label}")).first.fill(str(figure))
    gm.follow("Save")
    expect(gm.button(f"Remove {name}")).to_be_visible()


def make_everything(gm, game, weapon):
    begin(gm, "special", "Battle Cry").fill("Cost", "free").fill("Uses", 1)
    gm.choose("Works on", "allies")
    add_effect(gm, "Effects that it gives", "Favor", {"Added to (attack|CR)": 30})
    gm.see("to its user and every ally in sight").follow("Save")
    begin(gm, "weapon", "Fang", weapon)
    add_effect(gm, "On a hit", "Rot", {"Damage each round": 1})
    gm.follow("Save")
    begin(gm, "special", "Belch").fill("Damage", "lots").see("Needs a whole number")
    gm.fill("Damage", 1).fill("Cost", "free").choose("Area", "cone")
    gm.page.get_by_label("Cone, in").fill("15")
    gm.see("1 damage to everyone in a cone of 15").go(gm.page.url).follow("Save")
    begin(gm, "enemy", "Bog Troll", CASTS[game][1]).fill("Hit Points", SCALES[game][0])
    gm.act(lambda: gm.page.get_by_label("Add to Specials").last.select_option("Belch"))
    add_effect(gm, "Effects", "Regrowth", {"Healing each round": 1})
    gm.follow("Save")


def unseen(table):
    """List what has yet to be seen at work in the fight under way."""
    lines = table.log
    first = max(at for at, one in enumerate(lines) if one["text"] == "Bog")
    said = str(lines[first:])
    return [name for name in AT_WORK if name not in said]


def play_by_hand(gm, table):
    for _ in range(25):
        if not (left := unseen(table)):
            return
        view = table.view
        gm.at(view["revision"])
        special = "Belch" if view["fight"]["up"] == "Bog Troll" else "Battle Cry"
        if view["prompt"]:
            table.do(view["prompt"]["options"][0])
        elif special in left:
            gm.press(re.compile(f"^{special}")).press(f"Use {special}")
        elif special != "Belch" and "Rot" in left:
            gm.press(re.compile("Bog Troll"), gm.page.get_by_role("group", name="Targets"))
            blade = gm.page.locator(".attack", has_text="Fang")
            if blade.count():
                gm.act(blade.first.click)
            else:
                table.do("pass")
        else:
            table.do("pass")
    raise AssertionError(f"never seen: {left}")


@pytest.mark.parametrize("game", CASTS)
def test_a_blessing_a_poisoned_blade_a_troll_a_breath_and_a_war_cry(home, tabs, game):
    with serving(home) as api:
        table = Table.made(api, game).do(f"import {CASTS[game][0]}")
        name = table.view["heroes"][0]["name"]
        hero = api.get(f"{table.path}/characters/{name}").json()
        gm = tabs(api.port).with_gm_session().go(f"{table.path}/homebrew")
        weapon = find_game(game).book.tables["weapons"][hero["weapons"][0]["name"]]
        make_everything(gm, game, weapon.title)
        gm.press("Undo")
        expect(gm.button("Edit Bog Troll")).to_have_count(0)
        rules = gm.press(re.compile("^Redo")).download("Export house rules")
        assert fracas.rules(game, "Belch", house_rules=rules).entries[0].text.startswith("1 damage")

        armed = hero | {"weapons": ["Fang"]}
        table.do({"do": "import", "document": armed, "replace": True, "exact": True})
        sides = {"Heroes": [{"character": name}], "Foes": [{"enemy": "Bog Troll"}]}
        table.do(
            {
                "do": "import",
                "document": {"name": "Bog", "sides": sides, "distance": SCALES[game][1]},
            }
        )
        gm.go(f"{table.path}/encounters").follow("Edit Bog").press(f"Set up {name}").open(
            "Specials"
        )
        gm.page.get_by_label("Battle Cry").check()
        gm.press("Save", gm.page.locator("dialog")).follow("Start the fight")
        gm.at(table.view["revision"]).press("Begin")
        play_by_hand(gm, table)
        gm.at(table.view["revision"]).press("Undo")
        assert unseen(table)

        table.do("abandon", {"do": "start", "encounter": "Bog", "seed": 1, "held": True})
        table.do("autopilot everyone", "begin")
        assert unseen(table) == []
        log, gm.cut_off = table.log, True
    with serving(home) as api:
        assert Table(api, table.id).log == log
        gm = tabs(api.port).with_gm_session().go(f"{table.path}/homebrew")
        assert sorted(gm.page.locator(".homebrew h3").all_inner_texts()) == sorted(MADE)
        gm.cut_off = True


def test_an_entry_is_tried_on_somebody_before_it_is_saved(site, gm):
    """Zherae beats a Grunt nearly always, and seldom if she can hardly hit and bleeds fast."""
    table = Table.made(site, "martin").do("import zherae")
    sides = {"Heroes": [{"character": "Zherae"}], "Foes": [{"enemy": "Grunt"}]}
    table.do({"do": "import", "document": {"name": "Den", "sides": sides}})
    begin(gm.go(f"{table.path}/homebrew"), "effect", "Doom").fill("Damage each round", 100)
    gm.fill("Added to attack rolls", -100).see("-100 to attack rolls")
    gm.see("Nobody in it has this").choose("Try it on", "0")
    expect(gm.page.locator(".outlook")).not_to_contain_text("Nobody in it has this")
    expect(gm.page.locator(".versus .chance")).to_have_count(2)
    now, doomed = (
        int(re.search(r"\d+", it)[0]) for it in gm.page.locator(".chance b").all_inner_texts()
    )
    assert doomed < 50 < now and table.view["house_rules"] is False
