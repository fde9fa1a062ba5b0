"""`casual` plays as a newcomer might: simply, but not absurdly."""

from importlib import import_module

import pytest

from benchmarks.tactics import DISTANCES, random_party
from fracas import simulate
from fracas.gamekit.registry import find_game, game_keys
from fracas.games.martin.combat.paws import lose_weapon
from fracas.games.questfrp.combat.hands import let_go
from tests.games.martin import scene as martin
from tests.games.nezdriodel import scene as nezdriodel
from tests.games.questfrp import scene as questfrp

HALF_HEALTH = {martin: 26, nezdriodel: 35, questfrp: 30}
SPECIALS = {
    "Mend": {"targets": "self", "healing": "d4", "uses": 1},
    "Spark": {"range": 30, "damage": "4d6"},
    "Blast": {"range": 30, "radius": 10, "damage": "4d6"},
}


@pytest.fixture(params=game_keys())
def cast(request):
    return import_module(f"tests.games.{request.param}.scene")


def casual(cast, heroes=None, foes=None):
    rules = {"house" if cast is questfrp else "rules": {"specials": SPECIALS}}
    return cast.Scene(heroes, foes, tactic="casual", **rules)


def test_it_attacks_the_nearest_foe_though_another_is_nearly_down(cast):
    scene = casual(cast, foes=[cast.foe(), cast.foe("Weak", at=(0, 2), member={"wounds": 55})])
    advice = scene.advice()
    assert (advice["do"], advice["target"]) == ("attack", scene["Foe"].id)


def test_it_heals_at_half_health_and_not_before(cast):
    def first(wounds):
        scene = casual(cast, cast.hero(member={"wounds": wounds, "specials": ["Mend"]}))
        if cast is nezdriodel:
            scene["Hero"].winds = 0
        return scene.advice()["do"]

    assert (first(HALF_HEALTH[cast] - 1), first(HALF_HEALTH[cast])) == ("attack", "special")


def test_it_uses_a_special_that_does_damage_only_for_want_of_a_weapon(cast):
    def first(**choices):
        return casual(cast, cast.hero(member={"specials": ["Spark"]}, **choices)).advice()["do"]

    assert (first(), first(weapons=[])) == ("attack", "special")


def test_it_does_not_catch_itself_in_a_blast(cast):
    hero = cast.hero(member={"specials": ["Blast"]}, weapons=[])
    assert casual(cast, hero).advice()["do"] == "attack"


@pytest.mark.parametrize("cast", [martin, nezdriodel])
def test_it_gets_up(cast):
    scene = casual(cast, cast.hero(member={"conditions": "Prone"}))
    scene.turn()
    assert not scene["Hero"].prone


class TestMartin:
    def test_it_shoots_from_afar_and_drops_the_bow_for_a_blade_in_melee(self):
        archer = martin.hero(weapons=["Short Bow", "Club"])
        assert casual(martin, archer, martin.foe(at=(5, 0))).verbs() == ["attack", "attack"]
        assert casual(martin, archer).verbs()[:3] == ["drop", "draw", "attack"]

    def test_it_picks_up_the_weapon_that_it_lost(self):
        scene = casual(martin)
        lose_weapon(scene["Hero"], scene["Hero"].held, -1, 0)
        assert scene.verbs()[:2] == ["pick up", "attack"]

    def test_it_walks_up_where_smart_would_charge(self):
        assert casual(martin, foes=martin.foe(at=(11, 0))).advice()["do"] == "move"


class TestNezdriodel:
    def test_it_takes_its_second_wind_and_then_a_potion(self):
        dying = nezdriodel.hero(member={"wounds": 65}, gear=["Bravehold Brew"])
        assert casual(nezdriodel, dying).verbs()[:2] == ["second wind", "use"]

    @pytest.mark.parametrize(
        ("at", "verbs"), [((1, 0), ["stow", "draw"]), ((5, 0), ["reload"])], ids=["melee", "afar"]
    )
    def test_it_reloads_unless_a_foe_is_adjacent(self, at, verbs):
        hero = nezdriodel.hero(weapons=["Black Powder Rifle", "Longsword"])
        scene = casual(nezdriodel, hero, nezdriodel.foe(at=at))
        scene["Hero"].unloaded = scene["Hero"].profile.weapons[1].bit
        assert scene.verbs()[: len(verbs)] == verbs


class TestQuestFRP:
    def test_it_shoots_from_afar_and_draws_its_sword_in_melee(self):
        far = casual(questfrp, questfrp.archer(), questfrp.foe(at=(20, 0)))
        assert far.advice()["do"] == "attack"
        assert casual(questfrp, questfrp.archer()).advice()["do"] == "draw"

    def test_it_does_not_throw_its_spear_away(self):
        hero, foe = questfrp.hero(weapons=["Spear"]), questfrp.foe(at=(5, 0))
        assert questfrp.Scene(hero, foe, tactic="basic").advice()["do"] == "attack"
        assert casual(questfrp, hero, foe).advice()["do"] == "move"

    def test_it_picks_up_the_weapon_that_it_lost(self):
        scene = casual(questfrp)
        let_go(scene.fight, scene["Hero"], True)
        assert scene.advice()["do"] == "pick up"


@pytest.mark.slow
@pytest.mark.parametrize("key", game_keys())
def test_it_is_weaker_than_smart_over_random_builds(key):
    game, wins = find_game(key), {"casual": 0, "smart": 0}
    for number in range(8):
        members = [{"character": hero} for hero in random_party(game, number)]
        for order in (("smart", "casual"), ("casual", "smart")):
            sides = {name: {"tactic": name, "members": members} for name in order}
            mirror = {"game": key, "distance": DISTANCES[key][number % 2], "sides": sides}
            forecast = simulate(mirror, fights=15, seed=number, workers=1, both_plays=False)
            for name, side in forecast.sides.items():
                wins[name] += side.wins
    assert wins["smart"] > 1.2 * wins["casual"]
