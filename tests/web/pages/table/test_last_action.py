"""The card for the last action, and the alert for a player's turn, with no browser."""

import html
import re

from fracas.web.components.turn_alert import alerted_title, turn_alert
from tests.campaign.driver import CampaignDriver, each_game, rat, skirmish
from tests.web.pages.table import test_table_in_process
from tests.web.pages.table.test_table_in_process import OpenTable

server = test_table_in_process.server


def card(page):
    """Return the card's words, with each die's face in square brackets."""
    shown = re.search(r'<section class="card last-action.*?</section>', page.render(), re.S)[0]
    shown = re.sub(r'<b class="face[^>]*>(\d+)</b>', r"[\1]", shown)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", shown)).split())


def duel(tmp_path, game, foes=None, heroes=("Ana",)):
    table = CampaignDriver(tmp_path / "ours.fracas")
    table.begin(skirmish(game, heroes, foes))
    return table.do("dice real everyone")


def test_a_pistol_that_blows_up_is_told_with_its_cause_and_its_dice(tmp_path, server):
    sides = {
        "Party": [{"character": "pim", "at": [1, 1]}],
        "Foes": [rat("nezdriodel", at=[2, 1]), rat("nezdriodel", "Far", at=[5, 1])],
    }
    table = CampaignDriver(tmp_path / "ours.fracas")
    table.begin({"game": "nezdriodel", "map": ["." * 9] * 3, "sides": sides})
    page = OpenTable(server, table.player("Pim"))
    table.do("dice real pim", "attack far pistol")
    table.do({"do": "answer", "faces": [1] * table.view.prompt.count}, "5 3 6")
    shown = card(page)
    assert "Pistol backfires" in shown and "Pim takes 14 damage" in shown  # 5 + 3 + 6
    assert "[5][3][6]" in shown


def test_the_card_follows_an_overruling_and_an_undo(tmp_path, server):
    table = duel(tmp_path, "nezdriodel", [rat("nezdriodel", at=[2, 1])])
    page = OpenTable(server, table.player("Ana"))
    table.do("place ana 1,1", "attack rat", "2")
    assert re.match(r"Miss Ana misses Rat .* \[2\]", card(page))
    table.do("overrule hit", "7")
    assert card(page).startswith("Hit ") and "Ana misses" not in card(page)
    table.do("undo", "undo")
    assert "Ana hits" not in card(page) and "Ana misses" not in card(page)


def test_a_hit_on_ones_own_hero_is_not_lost_among_the_autopilots(tmp_path, server):
    foes = [rat("nezdriodel", at=[2, 1]), rat("nezdriodel", "Far", at=[40, 1])]
    table = duel(tmp_path, "nezdriodel", foes)
    table.do("place ana 1,1", "dice virtual everyone", "autopilot vermin", "modify rat +50")
    page = OpenTable(server, table.player("Ana"))
    before = table["Ana"].health
    table.do("end turn")
    lost = before - table["Ana"].health
    assert lost and table.lines("moves")[-1].who == "Far"
    assert card(page).startswith("Hit Rat hits Ana")
    assert f"Since your last turn, Ana took {lost} damage" in card(page)
    for _ in range(9):
        page.page.last_action.step(1)
    assert card(page).startswith("Far moves")
    reloaded = card(OpenTable(server, page.page.campaign))
    assert reloaded.startswith("Far moves") and f"Ana took {lost} damage" in reloaded
    table.do("end fight", "finish").begin(skirmish("nezdriodel", ["Ana"]))
    assert "hits" not in card(page) and "took" not in card(page)


def test_a_run_of_attacks_is_one_card_that_adds_up_its_damage(tmp_path, server):
    foe = {"enemy": {"like": "Grunt", "name": "Rat", "hit_points": 500, "defense": 2}, "at": [2, 1]}
    table = duel(tmp_path, "martin", [foe])
    table.do("place ana 1,1", "standing rat parry no", "quick attacks rat 1/4 3 times")
    page = OpenTable(server, table.player("Ana"))
    while prompt := table.view.prompt:
        table.do(
            {"do": "answer", "faces": [10 if prompt.purpose == "attack" else 1] * prompt.count}
        )
    dealt = 500 - table["Rat"].health  # the rat has no armor
    assert "Ana hits Rat (Claymore) 3 times. [10][10][10]" in card(page)
    assert f"Rat takes 3 hits, for {dealt} damage" in card(page)


@each_game
def test_a_hidden_foe_is_on_no_players_card(tmp_path, server, game):
    table = duel(tmp_path, game, [rat(game), rat(game, "Lurker", hidden=True, at=[40, 40])])
    page = OpenTable(server, table.player("Ana"))
    table.do("dice virtual everyone", "damage ana 20", "damage lurker 3")
    assert "Ana takes" in card(page) and "Lurker" not in card(page)


def test_a_turn_has_one_alert_however_many_rolls_it_takes(tmp_path):
    table = duel(tmp_path, "martin", [rat("martin", at=[2, 1])], ["Ana", "Bo"])
    ana, bo = table.player("Ana"), table.player("Bo")

    def alert(viewer):
        return turn_alert(viewer.view(), viewer.log())

    turn = alert(ana)
    assert alerted_title("Rules", turn) == "▶ Your turn, Ana · Rules"
    assert alert(bo) is None and alert(table.campaign) is None and alert(table.player()) is None
    table.do("place ana 1,1", "attack rat")
    assert (alert(ana).words, alert(ana).key) == ("Your roll", turn.key)
    table.do("1", "end turn")
    assert alert(ana) is None and alert(bo).words == "Your turn"
    table.do("end turn", "modify rat +50", "attack ana", "9")
    assert alert(ana).words == "Your choice" and alert(ana).key != turn.key
    table.do("no", "1").until_up("Ana")
    assert alert(ana).key != turn.key


def test_a_run_in_which_nothing_lands_is_not_called_a_hit(tmp_path, server):
    table = duel(tmp_path, "martin", [rat("martin", at=[2, 1])])
    table.do("place ana 1,1", "end turn", "modify rat +5", "quick attacks ana 1/4 2 times")
    page = OpenTable(server, table.player("Ana"))
    table.do("10", "yes", "10", "1")
    assert [one.kind for one in table.lines("hit", "parried", "miss")] == ["hit", "parried", "miss"]
    assert card(page).startswith("Stopped ")


def test_a_reload_shows_the_latest_action_and_not_ones_own_earlier_roll(tmp_path, server):
    table = duel(tmp_path, "nezdriodel", [rat("nezdriodel", at=[2, 1])])
    table.do("place ana 1,1", "attack rat", "2", "damage rat 1")
    assert "Ana misses" not in card(OpenTable(server, table.player("Ana")))


def test_real_dice_are_marked_in_the_log_but_not_on_the_card_or_a_shared_screen(tmp_path, server):
    table = duel(tmp_path, "nezdriodel", [rat("nezdriodel", at=[2, 1])])
    table.do("place ana 1,1", "attack rat", "2")
    phone, screen = OpenTable(server, table.player("Ana")), OpenTable(server, table.player())
    assert "[typed]" in phone.render() and "[typed]" not in screen.render()
    assert "Ana misses" in card(phone) and "[typed]" not in card(phone)
