"""What each tactic does."""

import pytest

import fracas
from fracas.files.loading import load_encounter
from fracas.games.questfrp.combat.tactics.expected_damage import expected_damage
from fracas.lab.replay import replay
from tests.games.questfrp.scene import MAIL, Scene, archer, foe, hero

SLOW = {"Dexterity": 9}


def smart(*cast, **more):
    return Scene(*cast, tactic="smart", **more)


@pytest.mark.parametrize("tactic", ["basic", "smart"])
def test_a_runner_stops_for_a_foe_who_stands_in_reach(tactic):
    scene = Scene(tactic=tactic).do("move", to=[50, 0]).do("set delay", who="Hero")
    assert scene.verbs(face=10) == ["halt", "attack"]
    assert (scene.on_to("Hero").time, scene.metres("Hero")) == (4, (0, 0))


class TestBasic:
    def test_it_sprints_at_the_nearest_and_never_dodges(self):
        scene = Scene(
            foes=[archer("Far", at=(101, 0), stats=SLOW), archer("Near", at=(0, 100), stats=SLOW)]
        )
        assert scene.advice() == {"do": "move", "target": scene["Near"].id, "gait": "Sprint"}

    def test_it_closes_to_short_range_and_keeps_its_bow(self):
        assert Scene(archer(), foe(at=(100, 0))).advice()["short"] == 85
        assert Scene(archer()).verbs(face=5) == ["attack", "wait"]

    def test_it_throws_what_can_be_thrown_and_draws_the_next(self):
        scene = Scene(
            hero(weapons=["Spear", "Longsword"], acrobatics={"rank": 3, "skill": 99}),
            foe(at=(10, 0)),
        )
        assert scene.verbs(face=5) == ["attack", "draw", "move"]

    def test_it_parries_even_a_harmless_hit(self):
        assert Scene(hero(weapons=[]), foe(armor=MAIL)).do("attack", 100, 100).events("blocks")


class TestSmart:
    def test_it_dodges_when_a_shot_is_coming_and_sprints_through_the_reload(self):
        scene = smart(hero(), archer("Foe", at=(150, 0), stats=SLOW))
        assert scene.advice()["dodging"]
        scene.fight.autopilot()
        scene.on_to("Foe").do("attack", 1).on_to("Hero")
        assert (scene.advice()["gait"], scene.time + scene.advice()["subphases"]) == (
            "Sprint",
            73 - 20,
        )

    @pytest.mark.parametrize("look_again", [5, 6])
    def test_it_must_react_to_a_dropped_bow_whoever_it_is_running_at(self, look_again):
        bowman = archer("Foe", at=(150, 0), stats={"Dexterity": 13})
        scene = smart(hero(stats={"Intellect": 8}), [foe("Near", at=(140, 0)), bowman])
        scene.do("wait", subphases=5).on_to("Hero")
        scene.do("move", target="Near", gait="Trot", dodging=True, subphases=look_again)
        # Wally's roll and Intellect, so Wally's 22 subphases.
        assert scene.on_to("Foe").do("draw", 16, weapon=2).event("reacts").amount == 22
        while scene.on_to("Hero").advice()["do"] == "wait":
            assert scene["Hero"].dodging
        assert (scene.time, scene.advice()["gait"]) == (8 + 22, "Sprint")

    def test_it_sprints_through_fire_too_quick_to_be_worth_dodging(self):
        quick = archer("Foe", at=(50, 0), stats=SLOW, skills={"Bow Weapon Blows (Long Bow)": 9})
        assert smart(hero(), quick).advice()["gait"] == "Sprint"

    def test_it_drops_the_bow_only_when_there_is_no_time_for_another_shot(self):
        assert smart(archer(), foe(at=(80, 0))).verbs(face=5) == ["attack", "wait"]
        assert smart(archer(), foe(at=(60, 0))).verbs(face=5)[:2] == ["attack", "draw"]

    @pytest.mark.parametrize("seed", range(4))
    def test_on_the_hilltop_the_archers_draw_their_rapiers_before_they_are_reached(self, seed):
        fight = replay(load_encounter("hilltop").start, seed, 1)
        drawn = set()
        for event in fight.log:
            if (event.kind, event.thing) == ("draws", "Rapier"):
                drawn.add(event.who)
            elif event.kind == "strikes" and fight.fighters[event.whom].side == 1:
                assert event.whom in drawn
        assert drawn

    def test_a_better_swordsman_than_archer_does_not_trade_arrows(self):
        skills = {"Bow Weapon CR (Long Bow)": 3, "Handheld Weapon Blows (Longsword)": 0}
        scene = smart(archer(skills=skills), archer("Foe", at=(40, 0), stats=SLOW))
        assert scene.verbs(face=5)[:2] == ["attack", "draw"]

    def test_it_keeps_to_its_spell_if_its_blade_would_guard_no_better(self):
        mage = hero(weapons=["Stone Bolt", "Dagger"], skills={"Mage CR": 5})
        assert smart(mage).verbs(face=5) == ["attack", "wait"]

    def test_it_does_not_throw_its_only_weapon(self):
        knife = hero(weapons=["Dagger"], skills={"Thrown CR (Dagger)": 9})
        assert smart(knife, foe(armor=MAIL)).advice() == {"do": "attack", "target": 1, "weapon": 1}

    def test_it_stops_for_a_foe_who_has_caught_it_up(self):
        scene = smart(foes=[foe(), foe("Far", at=(50, 0), stats=SLOW)]).do("move", target="Far")
        scene.on_to("Foe").do("move", target="Hero").do("set delay", who="Hero")
        assert scene.advice()["do"] == "halt"

    def test_it_does_not_run_in_before_its_sword_is_out(self):
        assert smart(archer(), foe(at=(9, 0))).verbs(face=5) == ["attack", "draw", "wait"]

    def test_it_parries_a_deadly_hit_but_keeps_its_blow_against_a_scratch(self):
        scene = smart(foes=foe(member={"wounds": {"head": 20}}))
        assert scene.do("attack", 100, 100).events("blocks")
        assert smart(foes=foe(armor=MAIL)).do("attack", 55, 1, 1).script.asked == ["parry"]

    def test_it_keeps_its_blow_rather_than_punch_mail(self):
        # A fist does 4 at most: nothing to mail or a cuirass, but the cuirass leaves limbs bare.
        party = [hero(weapons=[], armor=MAIL), hero("Friend", stats=SLOW)]
        assert smart(party, foe(armor=MAIL, weapons=[])).advice()["do"] == "wait"
        assert smart(hero(weapons=[]), foe(armor=["Leather Cuirass"])).advice()["do"] == "attack"

    def test_it_leaves_a_foe_it_cannot_hurt_for_one_it_can(self):
        scene = smart(hero(weapons=[]), [foe(armor=MAIL), foe("Bare", at=(20, 0))])
        assert scene.advice() == {"do": "move", "target": scene["Bare"].id, "gait": "Sprint"}

    @pytest.mark.parametrize("held", ["Dagger", "Short Bow"])
    def test_it_changes_a_harmless_missile_for_a_weapon_that_can_wound(self, held):
        # Against 23, only the highest roll of the Longsword's 2d12 gets through.
        beast = {"enemy": {"name": "Foe", "hide": 23, "assessment": 0}, "at": [5, 0]}
        advice = smart(hero(weapons=[held, "Longsword"]), beast).advice()
        assert advice["do"] == "draw"
        assert smart(hero(), beast | {"at": [0, 0]}).advice()["do"] == "attack"

    def test_against_mail_it_keeps_a_crossbow_rather_than_wear_out_a_mace(self):
        skills = {"Mechanical Weapon CR (Light Crossbow)": 7, "Handheld Weapon CR (Mace)": 4}
        kit = {"weapons": ["Light Crossbow", "Mace"], "skills": skills, "stats": {"Strength": 10}}
        mailed = foe(at=(5, 0), armor=MAIL, weapons=["Light Crossbow"])
        assert smart(hero(**kit), mailed).verbs(face=3) == ["attack", "wait"]

    @pytest.mark.parametrize("hide", [0, 6, 13, 18, 24])
    def test_it_reckons_a_wound_close_to_the_mean_of_the_dice(self, hide):
        scene = smart(foes={"enemy": {"name": "Foe", "hide": hide, "assessment": 0}, "at": [0, 0]})
        me, faces = scene["Hero"], range(1, 13)
        exact = sum(max(0, one + two - hide) for one in faces for two in faces) / 144
        assert expected_damage(scene["Foe"], me, me.weapon()).means[0] / 100 == pytest.approx(
            exact, abs=0.03
        )

    def test_it_uses_what_is_on_its_sheet(self):
        able = hero(
            acrobatics={"rank": 3, "skill": 50},
            shield="Kite Shield",
            member={"conditions": "Shield Slung"},
        )
        assert smart(able, foe(at=(50, 0))).verbs() == ["acrobatics", "ready shield", "move"]
        quick = hero(skills={"Initiative": 2, "Quick Draw": 1}, weapons=["Mace", "Longsword"])
        assert smart(quick).advice() == {"do": "attack", "target": 1, "weapon": 2}

    def test_it_leaves_a_foe_who_cannot_hurt_it_till_last(self):
        scene = smart(hero(armor=MAIL), [foe("Unarmed", weapons=[]), foe("Armed")])
        assert scene.advice()["target"] == scene["Armed"].id

    def test_it_finishes_off_the_wounded(self):
        scene = smart(foes=[foe(), foe("Hurt", member={"wounds": 55})])
        assert scene.advice()["target"] == scene["Hurt"].id

    @pytest.mark.slow
    def test_it_beats_basic_in_a_mirror_match(self):
        pair = [{"character": "baltar"}, {"character": "dirk"}]
        sides = {name: {"tactic": name, "members": pair} for name in ("smart", "basic")}
        mirror = {"game": "questfrp", "distance": 40, "sides": sides}
        assert fracas.simulate(mirror, fights=300, seed=1, workers=1).sides["smart"].low > 0.5
