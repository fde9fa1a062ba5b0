"""A campaign says how well its group plays, and its forecasts give both ends."""

import pytest

import fracas


@pytest.fixture
def campaign(tmp_path):
    with fracas.Campaign(tmp_path / "ours.fracas") as campaign:
        campaign.start("ambush", seed=1, held=True)
        yield campaign


def test_it_is_casual_until_the_gm_says_otherwise_and_undo_takes_that_back(campaign):
    assert campaign.view().play == "casual"
    assert campaign.do("group plays well").view.play == "smart"
    assert campaign.do("undo").view.play == "casual"


def test_it_outlasts_the_fight_a_restart_and_a_backup(campaign, tmp_path):
    for command in ("group plays well", "abandon"):
        campaign.do(command)
    campaign.export(tmp_path / "copy.fracas")
    campaign.close()
    for name in ("ours", "copy"):
        with fracas.Campaign(tmp_path / f"{name}.fracas") as opened:
            assert opened.view().play == "smart"


def test_a_player_cannot_change_it(campaign):
    player = campaign.as_player(campaign.admit("Ann", ["Zherae"]).key)
    with pytest.raises(fracas.FracasError, match="GM"):
        player.do("group plays well")


def test_it_does_not_change_what_autopilot_does(tmp_path):
    def played_out(name, command):
        with fracas.Campaign(tmp_path / f"{name}.fracas") as campaign:
            campaign.start("ambush", seed=1, held=True)
            campaign.do(command)
            return [
                line.text
                for one in ("begin", "autopilot everyone")
                for line in campaign.do(one).lines
            ]

    well = played_out("well", "group plays well")
    assert played_out("casually", "group plays casually") == well
    assert played_out("tactic", "set tactic heroes casual") != well


def test_a_forecast_has_each_play_from_the_present_position(campaign):
    for command in ("set health Zherae 9", "dice real", "begin"):
        campaign.do(command)
    assert campaign.view().prompt  # paused, to ask for initiative
    both = campaign.forecast(fights=10, seed=1)
    for command in ("undo", "set tactic heroes casual", "begin"):
        campaign.do(command)
    casual = campaign.forecast(fights=10, seed=1)
    assert both.playing("casual").combatants == casual.combatants != both.combatants
    assert both.play == casual.play


def test_a_line_up_from_the_lab_leaves_a_heros_autopilot_alone(campaign):
    hero = {"character": campaign.character("Zherae"), "tactic": "casual"}
    found = {"game": "martin", "sides": {"Heroes": [hero], "Foes": [{"enemy": "Grunt"}]}}
    campaign.encounter_drafts.from_lab(found)
    saved = campaign.encounters.saved(campaign.view().encounters[-1])
    assert saved["sides"]["Heroes"] == [{"character": "Zherae"}]
