"""Picking weapons up, and what the disarmed do."""

import pytest

import fracas
from fracas.files.source import open_source
from fracas.gamekit.serialize import load, save
from tests.campaign.driver import CampaignDriver
from tests.games.questfrp.scene import MAIL, Scene, archer, foe, hero

BREAKS, MISSES = 1, 10


def corpse(weapon="Longsword", **more):
    return foe("Corpse", weapons=[weapon], member={"wounds": 200}, **more)


def picked_up(weapon):
    scene = Scene(hero(weapons=[]), [foe(), corpse(weapon)]).do("pick up", item=weapon)
    return scene.on_to("Hero", after=scene["Hero"].drawn_at + 30)


class TestPickingUp:
    @pytest.mark.parametrize(("weapon", "cr"), [("Longsword", 5), ("Rapier", -2), ("Mace", -4)])
    def test_it_is_used_as_the_finders_primary_similar_or_unskilled_weapon(self, weapon, cr):
        scene = picked_up(weapon).do("attack", MISSES)
        assert (scene.event("strikes").thing, scene.column) == (weapon, cr - 3)

    def test_only_once_and_only_from_within_reach(self):
        assert "no Mace" in picked_up("Mace").refusal("pick up", item="Mace")
        far = Scene(foes=[foe(), corpse(at=(2, 0))])
        assert "2 m away, at 2 metres east and 0 south" in far.refusal("pick up", item="Longsword")

    def test_a_friends_spare_but_not_a_foes_nor_what_is_in_hand(self):
        friend = hero("Friend", weapons=["Longsword", "Mace"], stats={"Dexterity": 9})
        scene = Scene([hero(weapons=[]), friend], foe(weapons=["Longsword", "Dagger"]))
        assert "no Dagger" in scene.refusal("pick up", item="Dagger")
        assert "no Longsword" in scene.refusal("pick up", item="Longsword")
        scene.do("pick up", item="Mace").on_to("Friend")
        assert "not at hand" in scene.refusal("draw", weapon=2)

    def test_a_thrown_spear_lies_by_its_target(self):
        scene = Scene(hero(weapons=["Spear"]), foe(at=(9, 0))).do("attack", MISSES)
        assert "at 9 metres east and 0 south" in scene.refusal("pick up", item="Spear")
        scene.do("move", target="Foe").on_to("Hero").do("pick up", item="Spear")
        assert scene["Hero"].weapon().name == "Spear"

    def test_what_is_dropped_on_the_run_stays_where_it_fell(self):
        scene = Scene(archer(), foe(at=(50, 0))).do("move", target="Foe", subphases=10)
        scene.on_to("Hero").do("draw", weapon=2).on_to("Hero")
        assert "not at hand" in scene.refusal("draw", weapon=1)
        assert "8 m away, at 10 metres east and 0 south" in scene.refusal(
            "pick up", item="Long Bow"
        )

    def test_a_beast_picks_nothing_up(self):
        scene = Scene({"enemy": "Wolf", "at": [0, 0]}, [foe(), corpse()]).on_to("Wolf")
        assert "no Longsword" in scene.refusal("pick up", item="Longsword")

    def test_it_survives_saving_and_is_undone_by_restoring(self):
        scene = picked_up("Mace")
        assert load(scene.game, save(scene.fight)).fighters[0].weapon().name == "Mace"
        scene.fight.restore(scene.encounter.start)
        assert save(scene.fight) == save(scene.encounter.start)


def test_at_the_table_a_borrowed_weapon_that_breaks_is_its_owners_loss(tmp_path):
    party = [{"character": "baltar"}, {"character": "wally"}]
    table = CampaignDriver(tmp_path / "c.fracas")
    table.begin({"game": "questfrp", "sides": {"Party": party, "Foes": {"enemy": "Ogre"}}})
    table.until_up("Baltar").do("pick up mace from wally", "held blow baltar")
    table.do("condition baltar holding mace")
    table.until_up("Baltar").do("dice real baltar", "attack ogre", "1", "end fight", "finish")
    assert [table[name].gauges.get("broken") for name in ("Baltar", "Wally")] == [None, "Mace"]


def test_the_name_of_a_broken_weapon_means_its_spare():
    scene = Scene(hero(weapons=["Longsword", "Longsword"])).do("attack", BREAKS)
    assert scene.do("draw", weapon=1)["Hero"].wielded == 2


def test_spares_and_finds_are_offered_only_to_one_who_needs_them():
    def labels(scene):
        return [
            one.label
            for one in scene.game.offers(scene.fight)
            if " the " in one.label or "'s" in one.label
        ]

    cast = hero(weapons=["Longsword"] * 3), [foe(), corpse("Mace", at=(9, 0))]
    assert labels(Scene(*cast)) == ["Drop the Longsword, and use the Fist"]
    assert labels(Scene(*cast).do("attack", BREAKS)) == [
        "Draw the Longsword",
        "Go to Corpse's Mace",
    ]


class TestTheDisarmed:
    def broken(self, tactic):
        foes = [foe(armor=MAIL, weapons=[]), corpse(at=(20, 0))]
        return Scene(hero(armor=MAIL), foes, tactic=tactic).do("attack", BREAKS)

    def test_smart_fetches_a_sword_and_so_there_is_no_draw(self):
        scene = self.broken("smart")
        assert scene.advice() == {"do": "move", "to": [20, 0], "gait": "Sprint"}
        scene.fight.autopilot()
        assert scene.on_to("Hero", after=23).advice() == {
            "do": "pick up",
            "item": "Longsword",
            "target": 2,
        }

    def test_basic_would_not_and_so_there_is(self):
        assert self.broken("basic").events("stalemate")

    @pytest.mark.parametrize("tactic", ["smart", "reckless", "cautious", "bully", "craven"])
    @pytest.mark.parametrize("weapons", [["Longsword"], ["Longsword", "Mace"], ["Long Bow"]])
    def test_one_who_can_do_no_more_harm_flees(self, tactic, weapons):
        cast = hero(weapons=[], armor=MAIL), foe(armor=MAIL, weapons=weapons)
        scene = Scene(*cast, tactic=tactic)
        assert scene.verbs() == ["flee"] and scene.fight.winner == scene["Foe"].side

    def test_even_while_a_friend_can_fight(self):
        party = [hero(weapons=[], armor=MAIL), hero("Friend", stats={"Dexterity": 9})]
        scene = Scene(party, foe(armor=MAIL), tactic="smart")
        assert scene.verbs() == ["flee"] and not scene.fight.over

    def test_or_with_a_harmless_weapon_in_hand(self):
        beast = {"enemy": {"name": "Foe", "hide": 8, "assessment": 0, "weapons": ["Mace"]}}
        assert Scene(hero(weapons=["Dagger"]), beast, tactic="smart").verbs() == ["flee"]

    @pytest.mark.parametrize(("weapons", "verb"), [(["Longsword"], "flee"), ([], "wait")])
    def test_fists_that_could_bruise_are_for_an_unarmed_foe_but_not_a_swordsman(
        self, weapons, verb
    ):
        scene = Scene(foes=foe(weapons=weapons), tactic="smart").do("attack", BREAKS)
        assert scene.advice()["do"] == verb

    def test_but_not_with_a_spare_to_draw(self):
        scene = Scene(hero(weapons=["Longsword"] * 2), foe(armor=MAIL), tactic="smart")
        assert scene.do("attack", BREAKS).advice()["do"] == "draw"

    def test_the_lame_surrender(self):
        lame = hero(weapons=[], member={"wounds": {"left leg": 30}})
        scene = Scene(lame, foe(armor=MAIL), tactic="smart")
        assert scene.verbs() == ["surrender"] and scene.events("surrenders")
        me = scene.fight.fighters[0]
        assert (me.gone, me.fell, scene.fight.over) == (True, False, True)

    @pytest.mark.parametrize(("metres", "verb"), [(30, "surrender"), (0, "attack")])
    def test_so_does_a_swordsman_who_cannot_move_to_an_archer(self, metres, verb):
        house = {"locations": {leg: {"limit_percent": 1} for leg in ("Left Leg", "Right Leg")}}
        stuck = hero(member={"wounds": {"left leg": 1, "right leg": 1}})
        bowman = archer("Foe", at=(metres, 0), stats={"Dexterity": 9})
        assert Scene(stuck, bowman, tactic="smart", house=house).advice()["do"] == verb

    def test_at_the_table_a_foe_who_surrenders_on_autopilot_leaves_loot(self, tmp_path):
        guard = {"name": "Guard", "shield": "Kite Shield", "assessment": 0}
        foes = {"enemy": guard, "wounds": {"left leg": 15}}
        sides = {"Party": {"character": "baltar"}, "Foes": foes}
        table = CampaignDriver(tmp_path / "c.fracas")
        table.begin({"game": "questfrp", "sides": sides}).do("autopilot everyone")
        assert table.lines("surrenders")
        assert table.do("finish").campaign.view().spoils == {"Kite Shield": 1}

    @pytest.mark.parametrize("seed", range(6))
    def test_a_random_hero_has_something_to_fall_back_on(self, seed, tmp_path):
        (tmp_path / "hero.yaml").write_text(fracas.new("questfrp", random=True, seed=seed))
        assert len(open_source(tmp_path / "hero.yaml").data["weapons"]) > 1
