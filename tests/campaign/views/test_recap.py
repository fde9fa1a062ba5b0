"""The recap of an evening."""

import shutil
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

import fracas
from fracas.campaign import history
from fracas.gamekit.registry import find_game
from fracas.render.sheets.pdf import recap_pdf
from tests.campaign.driver import each_game, rat, skirmish
from tests.render.pdf_reading import Pdf

FRIDAY, HOUR = datetime(2027, 3, 5, 22).timestamp(), 3600


@pytest.fixture
def at(monkeypatch):
    """Give a function that sets the clock to so many hours after ten on Friday night."""

    def set_clock(hours):
        monkeypatch.setattr(history, "time", SimpleNamespace(time=lambda: FRIDAY + hours * HOUR))

    set_clock(0)
    return set_clock


def told(recap):
    return {one.title: one.lines for one in recap.sections}


def test_it_tells_the_fight_the_loot_and_the_awards_but_nothing_undone(table, at):
    table.begin(skirmish("martin", ["Ana", "Bo"]), ["Ana"])
    table.do("dice real ana", "standing rat parry no", "attack rat")
    while table.view.prompt:
        prompt = table.view.prompt
        table.do("no" if prompt.options else {"do": "answer", "faces": [8] * prompt.count})
    (blow,) = table.lines("harm")
    table.do("finish", "find bo Rope", "award ana 1 advance", "award bo 9 money", "undo")
    recap = table.campaign.recap()
    assert told(recap)["Skirmish"][:4] == [
        f"Round 1: Rat takes the hardest blow, of {blow.amount} damage, from Ana.",
        "Round 1: Ana strikes the last blow, and Rat is defeated.",
        "Victory for Party.",
        "Skirmish is over, after 1 round.",
    ]
    assert recap.to_text().startswith("Friday 5 March 2027\n\nSkirmish\n- Round 1")
    assert recap.to_text().endswith("Loot\n- Bo: Rope.\n\nAwards\n- Ana: 1 advance.\n")


def test_a_gun_that_blows_up_is_retold(table):
    sides = {"Party": [{"character": "pim", "at": [1, 1]}], "Foes": [rat("nezdriodel", at=[5, 1])]}
    table.begin({"game": "nezdriodel", "map": ["." * 9] * 3, "sides": sides})
    table.do("dice real pim", "attack rat pistol")
    table.do({"do": "answer", "faces": [1] * table.view.prompt.count}, "1 1 1")
    assert "Round 1: Pim's Black Powder Pistol backfires" in table.player("Pim").recap().to_text()


@each_game
def test_the_players_recap_has_no_secrets(table, game):
    foes = [rat(game), rat(game, "Lurker", hidden=True, at=[40, 40])]
    table.begin(skirmish(game, ["Ana"], foes)).until_up("Ana")
    table.do("note The Lurker is a prince", "damage lurker 777", "damage rat 555", "abandon")
    theirs = table.player("Ana").recap()
    assert theirs == table.campaign.recap(for_players=True)
    assert "Rat" in theirs.to_text() and "Lurker" in table.campaign.recap().to_text()
    assert not [it for it in ("Lurker", "prince", "777", "555") if it in theirs.to_text()]


def test_six_quiet_hours_end_an_evening_whatever_the_gm_does_in_secret(table, at):
    table.begin(skirmish("martin", ["Ana"]), ["Ana"])
    at(3)
    table.do("damage ana 1")
    at(6)
    table.do("note Buy more dice")
    at(10)
    table.do("damage rat 99", "finish")
    at(100)
    table.do("announce See you on Friday")
    player = table.player("Ana")
    latest, first = player.recap(), player.recap(earlier=1)
    assert (latest.title, latest.has_earlier) == ("Saturday 6 March 2027", True)
    assert "Rat is defeated." in told(latest)["The fight goes on"]
    assert (first.title, first.has_earlier) == ("Friday 5 March 2027", False)
    assert told(first)["Skirmish"][-1] == "To be continued."
    assert player.recap(earlier=2).sections == []


def test_a_long_list_of_falls_is_cut_but_keeps_the_heroes(table):
    table.begin(skirmish("martin", ["Ana", "Bo"], [rat("martin", count=14)]), ["Ana"])
    fallen = [*(f"Rat {n}" for n in range(1, 8)), "Bo", *(f"Rat {n}" for n in range(8, 15))]
    table.do(*({"do": "damage", "who": name, "amount": 500} for name in fallen))
    text = table.campaign.recap().to_text()
    # Of 14 rats, the first 5 and the last 5 are named.
    assert text.count("is defeated") == 10 and "claims 4 others" in text and "Bo falls" in text


def test_it_tells_who_turned_the_fight_and_who_got_up(table):
    foes = [rat("nezdriodel", f"Rat {n}", at=[2, n]) for n in range(3)]
    table.begin(skirmish("nezdriodel", ["Ana", "Bo"], foes))
    table.do(
        "place bo 0,5",
        "place ana 1,1",
        "damage bo 500",
        *(f"set health rat {n} 1" for n in range(3)),
    )
    for n in range(3):
        table.until_up("Ana").do("modify ana +50", "dice real ana", f"attack rat {n}", "10", "5")
        table.do(*["set health bo 5"] * (n == 0))
    lines = [one.partition(": ")[2] or one for one in told(table.campaign.recap())["Skirmish"]]
    assert lines[1].startswith("Bo is Knocked Out")
    assert lines[2:8] == [
        "Ana turns the fight, and Rat 0 is defeated.",
        "Bo comes round.",
        "Ana strikes, and Rat 1 is defeated.",
        "Ana strikes the last blow, and Rat 2 is defeated.",
        "Victory for Party.",
        "Ana brings down 3 foes, the most of anyone.",
    ]
    finished = table.do("finish").campaign.recap()
    assert table.do("retire ana", "retire bo").campaign.recap() == finished


def test_a_game_without_rounds_gives_the_time_on_its_clock(table):
    table.begin(skirmish("questfrp", ["Ana"])).until_up("Ana")
    time = table.view.fight.time
    table.do("damage rat 500")
    assert time and f"- Subphase {time}: Rat is killed." in table.campaign.recap().to_text()


def test_a_campaign_from_before_steps_had_times(tmp_path):
    save = Path(__file__).parent.parent / "saves" / "version-2-martin.fracas"
    with fracas.Campaign(shutil.copy(save, tmp_path)) as campaign:
        recap = campaign.recap()
        assert recap.title == "Earlier play" and campaign.view().fights[0].name in told(recap)


def test_it_prints_users_text_as_text():
    sections = [{"title": "#emph[Raid]", "lines": ["$x$ *Ana* falls."]}]
    text = Pdf(recap_pdf(find_game("martin"), "Ours", sections, "A4")).text
    assert "#emph[Raid]" in text and "$x$ *Ana* falls." in text


def test_a_hero_is_no_foe_under_a_name_that_it_had_before(table):
    def fells(hero, foe):
        table.do(f"dice real {hero}", f"standing {foe} parry no", f"attack {foe}")
        while prompt := table.view.prompt:
            table.do("no" if prompt.options else {"do": "answer", "faces": [8] * prompt.count})

    table.begin(skirmish("martin", ["Ana", "Bo"]), ["Ana"]).do("rename ana Masked")
    fells("masked", "rat")
    before = told(table.do("rename masked Unmasked", "finish").campaign.recap())
    assert "Round 1: Masked strikes the last blow, and Rat is defeated." in before["Skirmish"]
    # The hero even takes the name of the foe that it felled.
    renamed = table.campaign.character("Ana") | {"name": "Rat"}
    table.do({"do": "import", "document": renamed, "renaming": "Ana"})
    assert told(table.campaign.recap()) == before
