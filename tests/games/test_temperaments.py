"""Each temperament behaves as it is named, where `smart` in its place does otherwise."""

from importlib import import_module

import pytest

import fracas
from fracas.files.loading import load_encounter
from fracas.gamekit.registry import find_game, game_keys
from fracas.lab.replay import replay
from tests.games.martin import scene as martin
from tests.games.nezdriodel import scene as nezdriodel
from tests.games.questfrp import scene as questfrp


@pytest.fixture(params=game_keys())
def cast(request):
    return import_module(f"tests.games.{request.param}.scene")


def hurt(wounds):
    return {"member": {"wounds": wounds}}


def half_of(cast):
    """Return half of the plain hero's Hit Points."""
    return {martin: 26, nezdriodel: 35, questfrp: 30}[cast]


@pytest.mark.parametrize("key", game_keys())
def test_every_game_has_them_all_with_smart_first(key):
    tactics = find_game(key).tactics
    temperaments = ["reckless", "cautious", "bully", "craven"]
    assert list(tactics) == ["smart", "basic", "casual", "expert", *temperaments]
    assert len({tactic.summary for tactic in tactics.values()}) == len(tactics)


class TestCraven:
    def test_it_flees_at_half_health_and_has_not_fallen(self, cast):
        scene = cast.Scene(cast.hero(**hurt(half_of(cast))), cast.foe(at=(9, 0)), tactic="craven")
        assert scene.verbs() == ["flee"]
        me = scene.fight.fighters[0]
        assert (me.gone, me.fell, me.health) == (True, False, half_of(cast))
        assert (scene.fight.over, scene.fight.winner) == (True, scene["Foe"].side)

    def test_it_stays_with_one_point_more(self, cast):
        scene = cast.Scene(cast.hero(**hurt(half_of(cast) - 1)), tactic="craven")
        assert scene.advice()["do"] != "flee"

    def test_it_stays_while_the_foe_is_worse_off(self, cast):
        scene = cast.Scene(cast.hero(**hurt(half_of(cast))), cast.foe(**hurt(55)), tactic="craven")
        assert scene.advice()["do"] != "flee"

    def test_it_flees_unhurt_once_half_its_side_is_down(self, cast):
        pair = [cast.hero(), cast.hero("Friend", at=(0, 5), **hurt(2 * half_of(cast)))]
        assert cast.Scene(pair, tactic="craven").advice()["do"] == "flee"
        assert cast.Scene(pair, tactic="smart").advice()["do"] != "flee"

    def test_a_parting_blow_can_stop_it(self):
        scene = martin.Scene(martin.hero(weapons=[], **hurt(51)), tactic="craven")
        scene["Hero"].parries = 0
        scene.script.dice = [10, 8]
        scene.fight.autopilot()
        assert (scene["Hero"].gone, scene["Hero"].fell) == (False, True)

    @pytest.mark.parametrize("cast", [martin, nezdriodel])
    def test_it_must_get_up_first(self, cast):
        prone = cast.hero(member={"wounds": half_of(cast), "conditions": "Prone"})
        assert cast.Scene(prone, tactic="craven").advice()["do"] != "flee"

    @pytest.mark.parametrize("sample", ["ambush", "toll-bridge", "courtyard"])
    def test_fewer_fall_in_a_forecast(self, sample):
        def fallen(tactic):
            forecast = fracas.simulate(sample, fights=30, seed=1, workers=1, tactic=tactic)
            return sum(one["down"] for one in forecast.to_dict()["combatants"].values())

        assert fallen("craven") < 0.8 * fallen("smart")


class TestBully:
    def test_it_passes_the_nearest_for_the_weakest(self, cast):
        foes = [cast.foe(), cast.foe("Weak", at=(-5, 0), **hurt(10))]
        smart, bully = (cast.Scene(foes=foes, tactic=name) for name in ("smart", "bully"))
        assert smart.advice()["target"] == smart["Foe"].id
        bully["Foe"].hidden = cast is martin  # which spares the plain foe's prompt attack
        first = bully.turn()[0]
        assert first.get("target") == bully["Weak"].id or bully["Hero"].x < -1

    def test_of_two_in_reach_it_strikes_the_weaker(self, cast):
        at = (0, 0) if cast is questfrp else (0, 1)
        scene = cast.Scene(foes=[cast.foe(), cast.foe("Weak", at=at, **hurt(1))], tactic="bully")
        assert scene.advice()["target"] == scene["Weak"].id

    @pytest.mark.parametrize("cast", [martin, nezdriodel])
    def test_it_makes_do_when_the_weakest_is_walled_off(self, cast):
        foes = [cast.foe(), cast.foe("Weak", at=(3, 0), **hurt(50))]
        scene = cast.Scene(foes=foes, rows=["..#."], tactic="bully")
        assert scene.advice()["target"] == scene["Foe"].id


class TestCautious:
    def test_it_lets_the_foe_come_until_it_is_hurt(self, cast):
        def moves(tactic, taken=0):
            scene = cast.Scene(foes=cast.foe(at=(30, 0)), tactic=tactic)
            scene["Hero"].taken = taken
            return "move" in scene.verbs()

        assert (moves("smart"), moves("cautious"), moves("cautious", 1)) == (True, False, True)

    @pytest.mark.parametrize("sample", ["duel", "toll-bridge", "courtyard"])
    def test_two_cautious_sides_do_meet(self, sample):
        fight = replay(load_encounter(sample, tactic="cautious").start, 1, 1)
        assert any(one.fell for one in fight.combatants)

    def test_it_does_not_charge(self):
        foe = martin.foe(at=(11, 0), speed=4)  # too slow to be waited for
        assert martin.Scene(foes=foe, tactic="smart").advice()["do"] == "charge"
        assert martin.Scene(foes=foe, tactic="cautious").advice()["do"] == "end turn"

    def test_it_defends_while_it_waits_and_heals_early(self):
        far = nezdriodel.Scene(foes=nezdriodel.foe(at=(30, 0)), tactic="cautious")
        assert far.verbs() == ["defend"]
        grazed = nezdriodel.hero(**hurt(20))
        assert nezdriodel.Scene(grazed, tactic="smart").advice()["do"] == "attack"
        assert nezdriodel.Scene(grazed, tactic="cautious").advice()["do"] == "second wind"


class TestReckless:
    def test_it_charges_when_walking_up_would_pay_better(self):
        hero, foe = martin.hero(weapons=["Dirk"], talents={"Duelist": 3}), martin.foe(at=(2, 0))
        assert martin.Scene(hero, foe, tactic="smart").advice()["do"] == "move"
        assert martin.Scene(hero, foe, tactic="reckless").advice()["do"] == "charge"

    @pytest.mark.parametrize("sample", ["duel", "hilltop"])
    def test_it_never_parries_or_dodges(self, sample):
        def defenses(tactic):
            start = load_encounter(sample, tactic=tactic).start
            events = [event for number in range(1, 9) for event in replay(start, 1, number).log]
            parries = ("parried", "parries", "parry failed")
            return sum(event.kind in parries or "Dodging" in event.thing for event in events)

        assert defenses("reckless") == 0 < defenses("smart")

    def test_it_does_not_stop_to_heal(self):
        dying = nezdriodel.hero(**hurt(65))
        assert nezdriodel.Scene(dying, tactic="smart").advice()["do"] == "second wind"
        assert nezdriodel.Scene(dying, tactic="reckless").verbs() == ["attack"]

    def test_it_runs_in_before_its_sword_is_out(self):
        scene = questfrp.Scene(questfrp.archer(), questfrp.foe(at=(9, 0)), tactic="reckless")
        assert scene.verbs(face=5) == ["attack", "draw", "move"]
