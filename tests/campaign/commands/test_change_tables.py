"""`change tables` changes many rows at once, or none."""

import pytest

import fracas


@pytest.fixture
def campaign(tmp_path):
    with fracas.Campaign(tmp_path / "ours.fracas") as opened:
        opened.do("choose game martin")
        yield opened


def change(campaign, **tables):
    campaign.do({"do": "change tables", "tables": tables})
    return campaign.library.house_rules_file()["house_rules"]


def test_rows_of_several_tables_are_one_undo_and_null_drops_a_rule(campaign):
    campaign.do("house rule weapons Mace {damage: d20, speed: 1}")
    before = campaign.library.house_rules_file()
    rules = change(
        campaign, Weapons={"mace": {"damage": None}}, enemies={"Ogre": {"like": "Grunt"}}
    )
    assert rules == {"weapons": {"Mace": {"speed": "1"}}, "enemies": {"Ogre": {"like": "Grunt"}}}
    campaign.do("undo")
    assert campaign.library.house_rules_file() == before


@pytest.mark.parametrize(
    "bad", [{"armor": {"Hat": {}}}, {"wepons": {}}, {"armor": 3}, {"armor": {"Hat": 3}}]
)
def test_one_bad_row_stops_them_all(campaign, bad):
    with pytest.raises(fracas.UnreadableError):
        change(campaign, weapons={"Mace": {"damage": "d20"}}, **bad)
    assert not campaign.view().house_rules


def test_a_player_cannot_change_tables(campaign):
    player = campaign.as_player(campaign.admit("Player", []).key)
    with pytest.raises(fracas.ForbiddenError):
        change(player, weapons={"Mace": {"damage": "d20"}})
