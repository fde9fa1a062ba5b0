"""Hidden creatures in the games on a grid: what others do about them, and what reveals them."""

from random import Random

import pytest

import fracas
from fracas.gamekit.commands.common import commands_of
from fracas.gamekit.registry import find_game
from fracas.lab.replay import replay
from tests.games.martin import scene as martin
from tests.games.nezdriodel import scene as nezdriodel
from tests.games.random_play import quick_tactics, random_encounter, random_steps

HIDDEN = {"hidden": True}
CORRIDOR = ["." * 12]
each_tactic = pytest.mark.parametrize(
    "tactic", [one.name for one in quick_tactics(find_game("martin"))]
)


@pytest.fixture(params=[martin, nezdriodel], ids=["martin", "nezdriodel"])
def cast(request):
    return request.param


def lurker(cast, at, **block):
    return cast.foe("Lurker", at=at, member=HIDDEN, **block)


def ways(scene):
    move = commands_of(scene.game)["move"]
    return scene.game.referee.ways(scene.fight, scene.fight.actor(), move, True)


class TestWhatOthersDo:
    @each_tactic
    @pytest.mark.parametrize("at", [(1, 0), (5, 0)])
    def test_with_no_foe_in_view_a_tactic_waits(self, cast, tactic, at):
        assert cast.Scene(foes=lurker(cast, at), tactic=tactic).verbs() == ["end turn"]

    @pytest.mark.parametrize("key", ["martin", "nezdriodel"])
    @pytest.mark.parametrize("seed", range(10))
    def test_advice_offers_and_ways_are_as_if_the_hidden_were_not_there(self, key, seed):
        game, random, compared = find_game(key), Random(seed), 0
        encounter = random_encounter(game, random)

        def choices(fight, square):
            me, move = fight.actor(), commands_of(game)["move"]
            found = [way for way in game.referee.ways(fight, me, move, True) if way.to != square]
            found.append([offer.label for offer in game.offers(fight)])
            for me.tactic in [one for one in quick_tactics(game) if not one.craven]:
                found.append(game.advice(fight).data())
            return found

        for fight, _, _ in random_steps(encounter, seed, 14, meddling=False, autopilot=1):
            if (me := fight.actor()) is not None:
                id = random.choice([one.id for one in fight.combatants if me.opposes(one)])
                hiding, absent = fight.copy(), fight.copy()
                hiding.searching = absent.searching = False  # as at the table
                hiding.combatants[id].hidden = True
                hiding.combatants[id].sought_by = 0  # or in fog, foes look where it was
                absent.combatants[id].gone = absent.combatants[id].down = True
                square = fight.combatants[id].x, fight.combatants[id].y
                assert choices(hiding, square) == choices(absent, square)
                compared += 1
        assert compared

    def test_the_craven_do_not_count_the_hidden(self, cast):
        def flees(member):
            foes = [cast.foe(at=(9, 0), member={"wounds": 90}), cast.foe("Fit", (9, 2), member)]
            hurt = cast.hero(member={"wounds": {martin: 26, nezdriodel: 35}[cast]})
            return cast.Scene(hurt, foes, tactic="craven").advice()["do"] == "flee"

        assert flees({}) and not flees(HIDDEN)

    def test_backing_off_is_from_the_foes_in_view(self, cast):
        scene = cast.Scene(foes=[cast.foe(), lurker(cast, (-2, 0))])
        assert scene.do("back off", choose={"prompt attack": "no"}).where("Hero") == (-1, 0)

    def test_nobody_engages_the_hidden_unless_the_gm_forces_it(self, cast):
        scene = cast.Scene(foes=lurker(cast, (4, 0)))
        assert scene.refusal("engage", target="Lurker") == "Hero cannot see Lurker"
        assert scene.do("engage", target="Lurker", forced=True).where("Hero") == (3, 0)

    def test_no_way_is_said_to_provoke_the_hidden(self):
        scene = martin.Scene(foes=lurker(martin, (1, 0)))
        assert {foe for way in ways(scene) for foe in way.provokes} == set()
        scene.do("set hidden", who="Lurker", hidden=False)
        assert {foe for way in ways(scene) for foe in way.provokes} == {"Lurker"}

    def test_bloodwrath_goes_for_the_closest_beast_in_view(self):
        raging = martin.hero(member={"conditions": "Bloodwrath"}, weapons=["Shortbow"])
        scene = martin.Scene(raging, [martin.foe(at=(6, 0)), lurker(martin, (3, 3))])
        assert scene.do("attack", 1, target="Foe").events("miss")


class TestRunningIntoOne:
    @pytest.mark.parametrize("tactic", ["basic", "smart", "reckless"])
    @pytest.mark.parametrize("x", [1, 2, 4])
    def test_a_tactic_stops_short_and_finds_it(self, cast, tactic, x):
        foes = [cast.foe(at=(9, 0), member={"surprised": True}), lurker(cast, (x, 0))]
        scene = cast.Scene(foes=foes, rows=CORRIDOR, tactic=tactic)
        scene.turn()
        assert (scene.where("Hero"), scene["Lurker"].hidden) == ((x - 1, 0), False)
        assert f"Hero runs into Lurker, who was hiding at column {x}, row 0." in scene.text

    def test_it_does_not_stop_on_a_friend(self, cast):
        party = [cast.hero(), cast.hero("Ally", at=(3, 0))]
        scene = cast.Scene(party, [cast.foe(at=(9, 0)), lurker(cast, (4, 0))], rows=CORRIDOR)
        assert scene.do("move", to=[6, 0]).where("Hero") == (2, 0)

    @pytest.mark.parametrize("cast, left", [(martin, 256 - 64), (nezdriodel, 1)])
    def test_the_move_costs_only_what_was_walked(self, cast, left):
        scene = cast.Scene(foes=[cast.foe(at=(11, 0)), lurker(cast, (3, 0))], rows=CORRIDOR)
        assert scene.do("move", to=[10, 0])["Hero"].left == left

    def test_a_charge_ends_there(self):
        scene = martin.Scene(foes=[martin.foe(at=(9, 0)), lurker(martin, (4, 0))]).do("charge")
        assert (scene.where("Hero"), scene["Lurker"].hidden, scene.up) == ((3, 0), False, None)

    def test_a_step_before_an_attack_is_not_taken_and_costs_nothing(self):
        foes = [nezdriodel.foe(at=(2, 0)), lurker(nezdriodel, (1, 0))]
        scene = nezdriodel.Scene(foes=foes, rows=CORRIDOR).do("attack")
        assert (scene.where("Hero"), scene["Hero"].left) == ((0, 0), 2)
        assert not scene["Lurker"].hidden


class TestWholeFights:
    @each_tactic
    def test_a_hidden_foe_on_autopilot_strikes_first(self, cast, tactic):
        start = cast.Scene(foes=lurker(cast, (9, 0)), order=None, tactic=tactic).fight
        for seed in range(3):
            log = replay(start, seed, 1).log
            first = next(event for event in log if event.kind in ("hit", "miss", "revealed"))
            assert (first.kind, first.who) == ("revealed", 1)

    @each_tactic
    def test_two_hidden_sides_come_out_in_the_fourth_round_and_fight(self, cast, tactic):
        foe = lurker(cast, (9, 0), hit_points=10)
        fight = replay(
            cast.Scene(cast.hero(member=HIDDEN), foe, order=None, tactic=tactic).fight, 1, 1
        )
        assert [event.time for event in fight.log if event.kind == "revealed"] == [4, 4]
        assert fight.over and not fight.called_off

    def test_they_stay_hidden_while_a_person_plays(self, cast):
        scene = cast.Scene(cast.hero(member=HIDDEN), lurker(cast, (9, 0)))
        for _ in range(6):
            scene.fight.limit_start = scene.fight.time
            scene.pass_to("Hero")
        assert scene["Hero"].hidden and scene["Lurker"].hidden

    def test_hiding_from_an_archer_changes_the_forecast(self, cast):
        """One blow fells the archer, who gets a shot at the foe's approach only if it is seen."""
        deadly = {"attacks": {"name": "Club", "to_hit": 20, "damage": "d8+99"}}
        block, wounds = (deadly, 0) if cast is martin else ({}, 65)

        def heroes_win(member):
            foe = cast.foe(at=(24, 0), member=member, hit_points=20, **block)
            archer = cast.hero(weapons=["Longbow"], member={"wounds": wounds})
            rules = cast.lavish()
            encounter = {"game": rules["game"], "sides": {"Heroes": [archer], "Foes": [foe]}}
            forecast = fracas.simulate(encounter, fights=200, seed=1, workers=1, house_rules=rules)
            return forecast.sides["Heroes"]

        assert heroes_win(HIDDEN).high < heroes_win({}).low


class TestWhatReveals:
    @pytest.mark.parametrize(
        "verb, dice",
        [
            ("attack", [1]),
            ("feint", [1, 10]),
            ("grapple", [1]),
            ("pushback", [1, 10]),
            ("disarm", [1, 10]),
            ("destroy", [1]),
        ],
    )
    def test_acting_on_a_foe(self, verb, dice):
        scene = martin.Scene(martin.hero(member=HIDDEN)).do(verb, *dice)
        assert not scene["Hero"].hidden and "Hero is revealed, at column 0, row 0." in scene.text

    def test_a_trip(self):
        scene = martin.Scene(martin.hero(member=HIDDEN))
        assert not scene.do("trip", 1, choose={"prompt attack": "no"})["Hero"].hidden

    def test_a_secret_that_only_hampers(self):
        rules = {"secrets": {"Snare": {"action": "Half", "range": 30, "condition": "Tangled"}}}
        caster = nezdriodel.foe("Caster", at=(3, 0), member=HIDDEN, secrets=["Snare"])
        scene = nezdriodel.Scene(foes=caster, rules=rules, order=["Caster"])
        assert not scene.do("secret", secret=0, target="Hero")["Caster"].hidden

    def test_not_moving_or_sneaking(self, cast):
        scene = cast.Scene(cast.hero(member=HIDDEN), cast.foe(at=(9, 0))).do("move", to=[2, 0])
        skill = {martin: "Stealth", nezdriodel: "Sneak"}[cast]
        scene.do("improvise", 2, 9, deed="sneak", skill=skill, against=scene["Foe"].id)
        assert scene["Hero"].hidden

    def test_an_attack_that_the_gm_types_but_only_if_it_hits(self, cast):
        assert cast.Scene(foes=lurker(cast, (1, 0))).do("attack", 2)["Lurker"].hidden
        assert not cast.Scene(foes=lurker(cast, (1, 0))).do("attack", 10, 1)["Lurker"].hidden

    def test_a_cone_even_if_it_misses(self):
        foes = [nezdriodel.foe(at=(5, 0)), lurker(nezdriodel, (4, 1))]
        foes.append(nezdriodel.foe("Outside", at=(2, 3), member=HIDDEN))
        scene = nezdriodel.Scene(nezdriodel.hero(weapons=["Blunderbuss"]), foes).do("attack", 2)
        assert (scene["Lurker"].hidden, scene["Outside"].hidden) == (False, True)

    def test_a_backfire(self):
        foes = [nezdriodel.foe(at=(5, 0)), lurker(nezdriodel, (-1, 0))]
        scene = nezdriodel.Scene(nezdriodel.hero(weapons=["Rifle"]), foes)
        assert not scene.do("attack", 1, 2, 2, 2)["Lurker"].hidden

    def test_having_a_beast_pushed_into_it(self):
        scene = martin.Scene(foes=[martin.foe(), lurker(martin, (2, 0))]).do("pushback", 10, 1)
        assert not scene["Lurker"].hidden

    def test_a_stray_blow_into_a_grapple(self):
        foes = [martin.foe(), martin.foe("Lurker", at=(0, 1))]
        scene = martin.Scene(foes=foes, order=["Lurker", "Foe"])
        scene.do("grapple", 10, choose={"parry": "no"}).do("set hidden", who="Lurker")
        scene.pass_to("Foe").do("attack", 2, 1)
        assert scene.event("stray").whom == scene["Lurker"].id and not scene["Lurker"].hidden
