"""Nobody acts on a foe that they cannot see."""

import pytest

import fracas
from fracas.files.loading import load_encounter
from fracas.lab.replay import replay
from tests.campaign.driver import CampaignDriver, rat, skirmish
from tests.games.questfrp.scene import MAIL, Scene, archer, foe, hero

HIDDEN = {"hidden": True}
SLOW = {"Dexterity": 9}
TACTICS = ["basic", "casual", "smart", "reckless", "cautious", "bully", "craven"]
each_tactic = pytest.mark.parametrize("tactic", TACTICS)


def lurker(make=foe, member=(), **choices):
    return make("Lurker", member=HIDDEN | dict(member), **{"stats": SLOW} | choices)


def duel(first, second, distance=30):
    sides = {"A": {"character": "baltar", **first}, "B": {"character": "wally", **second}}
    return {"game": "questfrp", "distance": distance, "sides": sides}


class TestTactics:
    @each_tactic
    @pytest.mark.parametrize("metres", [0, 20])
    @pytest.mark.parametrize("make", [hero, archer])
    def test_one_who_sees_no_foe_waits(self, tactic, metres, make):
        assert Scene(make(), lurker(at=(metres, 0)), tactic=tactic).verbs() == ["wait"]

    @each_tactic
    @pytest.mark.parametrize("make", [hero, archer])
    @pytest.mark.parametrize(
        "unseen",
        [lurker(member={"wounds": 55}), lurker(archer, at=(-100, 0)), lurker(at=(3, 0))],
        ids=["wounded and in reach", "an archer", "near"],
    )
    def test_a_hidden_foe_changes_no_decision(self, tactic, make, unseen):
        def turn(*others):
            return Scene(make(), [foe(at=(90, 0)), *others], tactic=tactic).turn(face=5)

        assert turn(unseen) == turn()

    def test_the_disarmed_do_not_flee_from_what_they_cannot_see(self):
        assert Scene(hero(weapons=[]), lurker(armor=MAIL), tactic="smart").verbs() == ["wait"]

    def test_a_chaser_halts_when_its_foe_hides(self):
        scene = Scene(foes=foe(at=(50, 0))).do("move", target="Foe").on_to("Foe")
        scene.do("wait", subphases=10).on_to("Foe").do("set hidden", who="Foe")
        scene.do("move", to=[50, 50]).on_to("Hero")
        assert (scene.time, scene.metres("Hero"), scene.verbs()) == (13, (10, 0), ["wait"])
        assert scene.on_to("Hero", after=100).metres("Hero") == (10, 0)

    def test_a_waiting_fighter_decides_again_when_a_foe_is_revealed(self):
        scene = Scene(foes=lurker(at=(20, 0))).do("wait").on_to("Lurker")
        scene.do("set hidden", who="Lurker", hidden=False).on_to("Hero")
        assert (scene.time, scene.advice()["target"]) == (3, scene["Lurker"].id)


class TestOffers:
    def test_none_names_a_hidden_foe_or_its_weapon(self):
        fallen = foe("Lurker 2", member=HIDDEN | {"wounds": 200})
        scene = Scene(hero(weapons=[]), [foe(at=(9, 0)), lurker(), fallen])
        labels = " ".join(one.label for one in scene.game.offers(scene.fight))
        assert "Foe" in labels and "Lurker" not in labels

    def test_backing_off_is_from_the_nearest_foe_in_view(self):
        scene = Scene(foes=[foe(at=(9, 0)), lurker(at=(-2, 0))]).do("back off", distance=4)
        assert scene.on_to("Hero").metres("Hero") == (-4, 0)

    def test_the_gm_can_attack_a_hidden_creature_which_reveals_it(self):
        scene = Scene(foes=lurker()).do("attack", 10)
        assert [event.kind for event in scene.fight.log] == ["revealed", "strikes", "miss"]
        assert not scene["Lurker"].hidden

    def test_one_whom_the_gm_sends_to_a_hidden_creature_does_not_follow_it(self):
        scene = Scene(foes=lurker(at=(20, 0))).do("move", target="Lurker").on_to("Lurker")
        assert scene.do("move", to=[20, 40]).on_to("Hero").metres("Hero") == (20, 0)


class TestNothingGivesItAway:
    def test_creeping_up_asks_the_victim_nothing_and_brings_no_melee_zero(self):
        scene = Scene(hero(skills={"Side step": 1}), lurker(at=(9, 0))).do("wait")
        scene.on_to("Lurker").do("move", target="Hero").do("advance")
        assert (scene.up, scene.time, scene.metres("Lurker")) == ("Lurker", 12, (0, 0))
        assert not scene.events("zero") and scene["Lurker"].hidden

    def test_there_is_no_roll_off_against_it(self):
        scene = Scene(foes=lurker(stats={"Dexterity": 12}))
        assert scene.up == "Lurker" and not scene.events("roll-off")

    def test_the_clock_does_not_stop_for_blows_that_could_only_be_at_it(self):
        assert Scene(foes=lurker()).on_to("Hero").time == 3 + 30

    def test_it_is_revealed_before_its_attack_and_then_the_melee_begins(self):
        scene = Scene(foes=lurker()).on_to("Lurker").do("attack", 10)
        assert [event.kind for event in scene.fight.log][:2] == ["revealed", "strikes"]
        assert scene.on_to("Hero").advice()["do"] == "attack"
        assert scene.on_to("Hero").fight.melee

    def test_players_are_told_who_has_attacked(self, tmp_path):
        table = CampaignDriver(tmp_path / "c.fracas")
        table.begin(skirmish("questfrp", ["Ana"], [rat("questfrp", hidden=True)]))
        player = table.until_up("Rat").player("Ana")
        assert not any("Rat" in line.text or "unseen" in line.text for line in player.log())
        table.do("attack ana")
        assert any(line.text.startswith("Rat is revealed") for line in player.log())


class TestWholeFights:
    @each_tactic
    @pytest.mark.parametrize("first", [{}, HIDDEN], ids=["one side hidden", "both"])
    def test_they_are_won_and_nobody_goes_for_a_hidden_foe(self, tactic, first):
        start = load_encounter(duel(first, HIDDEN), tactic=tactic).start
        for number in range(1, 4):
            fight, hidden = replay(start, 1, number), {1, *[0] * bool(first)}
            for event in fight.log:
                hidden -= {event.who} if event.kind == "revealed" else set()
                assert event.kind not in ("moves", "strikes", "throws") or event.whom not in hidden
            assert fight.winner in (0, 1) and not hidden

    def test_a_side_that_is_both_hidden_and_surprised_does_join_battle(self):
        start = load_encounter(duel({}, HIDDEN | {"surprised": True})).start
        assert replay(start, 1, 1).winner in (0, 1)

    @pytest.mark.slow
    def test_hiding_is_worth_something_in_a_forecast(self):
        """An archer gets no shot at a footpad who creeps up unseen."""

        def footpad(**member):
            sides = {"A": {"enemy": "Poacher"}, "B": {"enemy": "Footpad", **member}}
            encounter = {"game": "questfrp", "distance": 100, "sides": sides}
            return fracas.simulate(encounter, fights=200, seed=1, workers=1).sides["B"]

        assert footpad(hidden=True).low > footpad().high
