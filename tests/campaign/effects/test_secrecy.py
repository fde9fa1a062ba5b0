"""Players learn an enemy's effect or special only by seeing it."""

import json

import pytest

import fracas
from tests.campaign.driver import CampaignDriver, each_game, rat, story
from tests.campaign.effects.homebrew import begin, rules

GIFTS = {
    "effects": {
        "Zarmor": {"defense": 3, "resistance": 2, "tests": 2, "attack": 2, "immune": ["fire"]},
        "Zregrowth": {"each_round": {"healing": 1}},
    },
    "specials": {"Zspit": {"range": 10, "damage": "d4", "uses": 1}},
}


def attempt(ask, *arguments):
    try:
        return repr(ask(*arguments))
    except fracas.FracasError as error:
        return str(error)


def all_known_to(player):
    """Gather the answer to all that a player can ask."""
    words = ["", "z", "special ", "effect rat ", "end effect rat ", "attack ", "use "]
    return [
        story(player),
        player.offers(),
        player.commands(),
        player.fight.turn("Rat"),
        player.fight.aim("Dart", "Rat", None),
        player.fight.timeline(player.log()),
        player.fight.body("Rat"),
        player.forecast(fights=4, seed=1).sides,
        attempt(player.advice),
        attempt(player.odds, "Ana", "Rat"),
        attempt(player.overrides.effect_choices),
        attempt(player.overrides.stat_card, "Rat"),
        [player.completions(line) for line in words],
        [player.forms.form(verb) for verb in ("special", "effect", "end effect")],
        [attempt(player.do, it) for it in ("zspit ana", "special zspit", "end effect rat z")],
    ]


def gifted(table, game, **gifts):
    foe = rat(game)
    foe["enemy"] |= gifts
    begin(table.do(rules(game, **GIFTS)), game, [foe], specials=["Dart", "Hot Breath"])
    # With no turns, those who are in reach trade blows unasked, which would set effects to work.
    # And the clock stops for whoever has a special in range, which players can see.
    near = "0,30" if table.view.fight.ticks else "0,10"
    return table.do("place ana 0,9", f"place rat {near}", "share odds")


@pytest.fixture
def other(tmp_path):
    other = CampaignDriver(tmp_path / "other.fracas")
    yield other
    other.campaign.close()


@pytest.mark.slow
@each_game
def test_worlds_that_differ_only_in_what_is_unseen_look_the_same(table, other, game):
    gifted(table, game, effects=["Zarmor"], specials=["Zspit"])
    table.do("effect rat Zeal defense 2 1 round")
    gifted(other, game).do("effect rat Nothing")
    players = table.player("Ana"), other.player("Ana")
    for up in ("Ana", "Rat", "Ana"):
        for one in (table, other):
            one.do("pass").until_up(up)
        known = list(map(all_known_to, players))
        assert known[0] == known[1]
        assert "zarmor" not in repr(known[0]).lower()
    assert table.campaign.offers() != other.campaign.offers()


@each_game
def test_what_has_been_seen_is_known_by_name_alone(table, game):
    gifted(table, game, effects=["Zarmor", "Zregrowth"], specials=["Zspit"])
    table.do("effect rat Zregrowth 9 rounds", "damage rat 12", "heal rat 99", "set health rat 3")
    table.until_up("Rat").do("force zspit ana")
    while not table.lines("effect heals"):
        table.do("no" if table.view.prompt else "pass")
    player = table.player("Ana")
    seen = next(one for one in player.view().fight.combatants if one.name == "Rat")
    said = [one.model_dump(exclude_defaults=True) for one in (*seen.effects, *seen.specials)]
    assert said == [{"name": "Zregrowth", "rounds": None, "turns": None}, {"name": "Zspit"}]
    assert "Zarmor" not in json.dumps([one.to_dict() for one in player.log()])
    assert "Zregrowth" not in repr(table.do("end effect rat zregrowth") and player.view().fight)
