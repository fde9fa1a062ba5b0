"""A hero taken out of a campaign as a character file, and put into another."""

import pytest

import fracas
from fracas.common.errors import Findings
from fracas.engine.answers import Answers
from fracas.gamekit.downtime.base import check_character
from fracas.gamekit.downtime.commands import Join
from fracas.gamekit.registry import find_game
from fracas.gamekit.serialize import save
from fracas.render.sheets.html import sheet_page
from fracas.render.sheets.layout import bands
from tests.campaign.driver import CASTS, CampaignDriver, each_game, skirmish
from tests.campaign.heroes import exported, sample, scene_of


@pytest.fixture
def elsewhere(tmp_path):
    table = CampaignDriver(tmp_path / "elsewhere.fracas")
    yield table
    table.campaign.close()


def ticked(sheet):
    sections = [one for band in bands(sheet) for column in band for one in column.sections]
    return {track.label: track.ticked for one in sections for track in one.tracks if track.ticked}


def now(sheet):
    rows = [row for one in sheet.sections if one.title == "Now" for row in one.rows]
    return {name.text: words.text for name, words in rows}


@each_game
@pytest.mark.parametrize("dead", [False, True])
def test_a_wounded_or_dead_hero_arrives_as_it_left(table, elsewhere, game, dead):
    table.campaign.add(sample(CASTS[game][0], name="Ana"))
    assert "state" not in exported(table, "Ana")
    table.do({"do": "set wounds", "who": "Ana", "wounds": 7, "dead": dead})
    assert "state" not in exported(table, "Ana", fresh=True)
    file = exported(table, "Ana")
    assert "error" not in {one.severity for one in fracas.check(file).problems}
    elsewhere.campaign.add(file)
    arrived, left = elsewhere.reopen()["Ana"], table["Ana"]
    assert (arrived.dead, arrived.health, arrived.gauges) == (dead, left.health, left.gauges)
    assert dead or arrived.health == arrived.most_health - 7
    assert exported(elsewhere, "Ana") == file


def test_a_fresh_arrival_has_no_wounds(table):
    hurt = sample("pim", state={"wounds": 5, "luck spent": 1})
    scene = scene_of(table.do("import brunna", "damage brunna 3"))
    Join(character=hurt, fresh=True).apply(scene)
    Join(character=sample("brunna"), fresh=True, replace=True).apply(scene)
    assert ["state" in scene.export(hero) for hero in scene.camp.heroes] == [False, False]


def test_times_are_kept_as_time_left_and_the_lab_gets_the_same_fighter(table, elsewhere):
    table.do("import brunna", "award 100 money", "wait 3 days", "eat brunna omelet")
    table.do("damage brunna 30", "second wind brunna", "wait 90 minutes")
    file = exported(table, "Brunna")
    assert file["state"]["effects"] == {"better Defense": 6 * 60 - 90}
    assert file["state"]["second_winds_spent"] == 1
    here, game = scene_of(table), find_game("nezdriodel")
    blank = game.camp(game, game.camp.state(), game.book, Answers())
    assert save(blank.alone(blank.arrival(file))[1]) == save(here.alone(here.hero("Brunna"))[1])
    elsewhere.do("import pim", "wait 10 days").campaign.add(file)
    assert elsewhere.do("wait 269 minutes")["Brunna"].effects[0].name == "better Defense"
    assert elsewhere.do("wait 1 minutes")["Brunna"].effects == []


@pytest.mark.parametrize(
    ("hero", "state", "gauge", "reading"),
    [
        ("bladeborn", {"damaged": {"Claymore": ["ruined"]}}, "ruined", "Claymore"),
        ("bladeborn", {"unconscious": True, "wakes_in": 36}, "wakes in", "36 min"),
        ("baltar", {"broken": ["Spear"]}, "broken", "Spear"),
        ("baltar", {"wounds": {"left leg": 4}}, "wounds", "left leg 4"),
    ],
)
def test_a_state_is_read_and_written_back(table, hero, state, gauge, reading):
    table.campaign.add(sample(hero, name="Ana", state=state))
    assert table.reopen()["Ana"].gauges[gauge] == reading
    assert exported(table, "Ana")["state"] == state


def test_a_backfired_gun_stays_broken(table):
    state = {"backfired": [{"name": "Black Powder Pistol", "packed": True, "failures": 1}]}
    table.campaign.add(sample("pim", gear={"Pistol": 1}, money=9000, state=state))
    assert table["Pim"].gauges["backfired"] == "Black Powder Pistol"
    assert exported(table, "Pim")["state"] == state


@pytest.mark.parametrize("fresh", [False, True])
def test_a_packed_weapon_keeps_its_upgrades(table, elsewhere, fresh):
    table.do("import zherae", "unequip zherae sling")
    elsewhere.campaign.add(exported(table, "Zherae", fresh=fresh))
    sling = exported(elsewhere.do("equip zherae sling"), "Zherae")["weapons"][0]
    assert sling["name"] == "Sling" and sling["upgrades"] == {"Speed": 1}


@pytest.mark.parametrize(
    ("hero", "changes", "words"),
    [
        ("pim", {"state": {"wounds": -1}}, "at least 0"),
        ("pim", {"state": {"wonds": 1}}, 'did you mean "wounds"'),
        ("pim", {"state": "hurt"}, "needs keys and values"),
        ("pim", {"state": {"meal": "Omelet"}}, "minutes left"),
        ("pim", {"state": {"meal": "Gruel"}}, "Gruel"),
        ("pim", {"state": {"effects": {"sonar": "long"}}}, '"unlimited"'),
        ("brunna", {"state": {"backfired": "Pistol"}}, "has no Black Powder Pistol"),
        ("brunna", {"state": {"secrets_used": {"Mending Touch": 0}}}, "does not know"),
        ("zherae", {"state": {"damaged": {"Claymore": 2}}}, 'has no "Claymore"'),
        ("zherae", {"gear": ["Dirk"], "packed": {"name": "Dirk", "upgrades": "Zest"}}, "Zest"),
        ("baltar", {"state": {"wounds": {"tail": 2}}}, 'unknown location "tail"'),
        ("baltar", {"state": {"broken": ["Spear", "Spear"]}}, "only 1"),
    ],
)
def test_a_state_that_makes_no_sense_is_refused(table, hero, changes, words):
    file, findings = sample(hero, **changes), Findings()
    with pytest.raises(fracas.FracasError, match=words):
        table.campaign.add(file)
    game = find_game(file["game"])
    game.hero(file, game.book, findings)
    check_character(game, file, game.book, findings)
    assert findings.errors()[0].path[0] in ("state", "packed")


def test_an_omelet_shows_on_the_sheet_with_its_time_left(table):
    usual = fracas.sheet("brunna").stats["Defense"]
    scene = scene_of(
        table.do("import brunna", "award 25 money", "eat brunna omelet", "wait 1 hour")
    )
    sheet = scene.sheet(scene.hero("Brunna"))
    assert sheet.stats["Defense"] == usual + 1
    assert now(sheet) == {"Adventurer's Omelet": "Defense +1", "better Defense": "5 h left"}
    assert table["Brunna"].effects[0].minutes == 5 * 60
    assert scene.sheet(scene.hero("Brunna"), fresh=True).stats["Defense"] == usual


@each_game
def test_a_sheet_has_its_wounds_ticked_unless_it_is_to_be_clean(table, game):
    table.begin(skirmish(game, ["Ana"])).do("finish", "set wounds ana 7")
    scene = scene_of(table)
    sheet, clean = (scene.sheet(scene.hero("Ana"), fresh=fresh) for fresh in (False, True))
    assert sum(ticked(sheet).values()) == 7 and not ticked(clean) and not now(clean)
    assert sheet_page(sheet).count('class="sheet-box sheet-ticked"') == 7
    assert ticked(fracas.sheet(exported(table, "Ana"))) == ticked(sheet)


def test_questfrp_ticks_the_location_too():
    sheet = fracas.sheet(sample("baltar", state={"wounds": "left leg 3, head 1"}))
    assert ticked(sheet) == {"Hit Points": 4, "Head": 1, "Left leg": 3}
