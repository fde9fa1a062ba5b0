"""The order of the action panel's rows, with no browser: the useful action comes first."""

import re

import pytest

from fracas.web.live.handlers import collecting
from tests.campaign.driver import CampaignDriver, rat, skirmish
from tests.web.pages.table.test_table_in_process import OpenTable, server  # noqa: F401


@pytest.fixture
def table(tmp_path):
    driver = CampaignDriver(tmp_path / "campaign.fracas")
    yield driver
    driver.campaign.close()


@pytest.fixture
def panel(table, server):  # noqa: F811
    """Give a function that returns the text of each row and hint that Ana's player sees."""

    def rows(target="Rat"):
        page = OpenTable(server, table.player("Ana")).page
        page.state.aim(target)
        page.load()
        with collecting():
            html = str(page.actions.render()).split("<details")[0]
        found = re.findall(r'(?:class="attack"|<p class="hint")[^>]*>(.*?)</(?:button|p)>', html)
        return [re.sub(r"(<[^>]*>)+", "|", one).strip("|") for one in found]

    return rows


def begin(table, game, apart, character=None, heroes=("Ana",)):
    encounter = skirmish(game, heroes, [rat(game, at=[apart, 0])])
    for y, one in enumerate(encounter["sides"]["Party"]):
        one |= {"at": [0, y], "character": character or one["character"]}
    return table.begin(encounter).until_up("Ana")


def test_an_empty_gun_offers_reload(table, panel):
    begin(table, "nezdriodel", 4, "pim").do("dice real ana", "attack rat", "2")
    while table.view.prompt:
        table.do("auto")
    # Double Strike leaves a second attack, and nothing with which to make it.
    assert panel() == [
        "The Black Powder Pistol must be reloaded.",
        "Unarmed: Rat is not within 5 feet.",
        "End turn",
    ]
    table.do("end turn").until_up("Ana")
    assert panel()[0] == (
        "Reload the Black Powder Pistol|The Black Powder Pistol is empty.|Cost: a Half-Action"
    )
    assert "5 feet" not in "".join(panel())


@pytest.mark.parametrize(
    ("game", "disarming", "first"),
    [
        ("martin", "stow claymore", "Draw the Claymore"),
        ("nezdriodel", "stow greataxe", "Draw the Greataxe"),
        ("questfrp", "clear ana Holding Longsword", "Draw the "),
    ],
)
def test_empty_hands_offer_draw(table, panel, game, disarming, first):
    assert not any(one.startswith("Draw") for one in begin(table, game, 3) and panel())
    assert table.do(disarming) and panel()[0].startswith(first)


@pytest.mark.parametrize(("game", "first"), [("martin", "Rise|"), ("nezdriodel", "Stand|")])
def test_the_prone_are_offered_their_feet(table, panel, game, first):
    begin(table, game, 1).do("prone ana")
    assert panel()[0].startswith(first)


def test_a_far_foe_offers_the_way_there_and_then_the_end_of_the_turn(table, panel):
    begin(table, "nezdriodel", 5)
    assert panel() == ["Rat is not within 5 feet.", "Go up to Rat|Cost: a Half-Action"]
    table.do("move 4,0")
    assert panel() == [
        "It takes a Full Action, and Ana has only a Half left.",
        "End turn",
        "Or pick a place on the map to move to.",
    ]


def test_a_fallen_friend_in_reach_comes_first(table, panel):
    begin(table, "nezdriodel", 9, heroes=("Ana", "Bo")).do("set health bo 0")
    assert panel()[0].startswith("Revive Bo|Bo is Knocked Out.")


def test_a_run_of_quick_attacks_is_counted_and_kept_apart(table, panel):
    labels = [one.label for one in begin(table, "martin", 1).campaign.offers(odds=False)]
    assert "Up to 4 attacks in a row on Rat: Claymore, quick 1/4" in labels
    assert panel()[3].startswith("Attack: Claymore, quick 1/4|Cost: 1/4 action|")
    assert "in a row" not in "".join(panel())


def test_carry_on_says_how_long_it_stands_still_and_leads_only_when_it_must(table, panel):
    def waits_as_it_says(row):
        before = table.view.fight.time
        table.do("carry on").until_up("Ana")
        return f" {table.view.fight.time - before} subphases" in row

    begin(table, "questfrp", 12)
    assert panel()[1].startswith("Sprint at Rat")
    idle = next(one for one in panel() if one.startswith("Carry on"))
    assert idle == "Carry on|Stand still for up to 30 subphases (3 s)." and waits_as_it_says(idle)
    table.do("move rat subphases 5").until_up("Ana")
    # 12 m at 8 m/s is 15 subphases, of which 5 have gone.
    going = panel()[0]
    assert going == "Carry on|Keep moving towards Rat for up to 10 subphases (1 s)."
    assert waits_as_it_says(going) and panel()[0].startswith("Strike")
    table.do("clear ana Held Blow")
    assert panel()[0].startswith("Carry on|Stand still until the next Blow")
    assert waits_as_it_says(panel()[0])


def test_a_gm_who_picks_whoever_is_up_can_still_carry_on(table, server):  # noqa: F811
    page = OpenTable(server, begin(table, "questfrp", 12).campaign).page
    page.state.aim("Ana")
    page.load()
    with collecting():
        assert "Stand still for up to 30 subphases" in str(page.actions.render())
