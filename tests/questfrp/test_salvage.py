"""Picking weapons up, and what the disarmed do."""

import pytest

import fracas
from fracas.files.sources import open_source
from fracas.kit.saving import load, save
from tests.questfrp.scene import MAIL, Scene, archer, foe, hero
from tests.table.tables import Table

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
        assert "2 m away, at 2,0" in far.refusal("pick up", item="Longsword")

    def test_a_friends_spare_but_not_a_foes_nor_what_is_in_hand(self):
        friend = hero("Friend", weapons=["Longsword", "Mace"], stats={"Dexterity": 9})
        scene = Scene([hero(weapons=[]), friend], foe(weapons=["Longsword", "Dagger"]))
        assert "no Dagger" in scene.refusal("pick up", item="Dagger")
        assert "no Longsword" in scene.refusal("pick up", item="Longsword")
        scene.do("pick up", item="Mace").on_to("Friend")
        assert "not at hand" in scene.refusal("draw", weapon=2)

    def test_a_thrown_spear_lies_by_its_target(self):
        scene = Scene(hero(weapons=["Spear"]), foe(at=(9, 0))).do("attack", MISSES)
        assert "at 9,0" in scene.refusal("pick up", item="Spear")
        scene.do("move", target="Foe").on_to("Hero").do("pick up", item="Spear")
        assert scene["Hero"].weapon().name == "Spear"

    def test_what_is_dropped_on_the_run_stays_where_it_fell(self):
        scene = Scene(archer(), foe(at=(50, 0))).do("move", target="Foe", subphases=10)
        scene.on_to("Hero").do("draw", weapon=2).on_to("Hero")
        assert "not at hand" in scene.refusal("draw", weapon=1)
        assert "8 m away, at 10,0" in scene.refusal("pick up", item="Long Bow")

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
    table = Table(tmp_path / "c.fracas")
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

    @pytest.mark.parametrize(
        ("weapons", "flees"),
        [(["Longsword"], False), (["Longsword", "Mace"], True), (["Long Bow"], True)],
    )
    def test_smart_gives_up_unless_one_break_would_save_it(self, weapons, flees):
        cast = hero(weapons=[], armor=MAIL), foe(armor=MAIL, weapons=weapons)
        assert (Scene(*cast, tactic="smart").advice()["do"] == "flee") == flees
        assert Scene(*cast, tactic="reckless").advice()["do"] != "flee"

    def test_but_not_while_a_friend_can_fight(self):
        party = [hero(weapons=[], armor=MAIL), hero("Friend", stats={"Dexterity": 9})]
        scene = Scene(party, foe(armor=MAIL, weapons=["Long Bow"]), tactic="smart")
        assert scene.advice()["do"] == "wait"

    @pytest.mark.parametrize("seed", range(6))
    def test_a_random_hero_has_something_to_fall_back_on(self, seed, tmp_path):
        (tmp_path / "hero.yaml").write_text(fracas.new("questfrp", random=True, seed=seed))
        assert len(open_source(tmp_path / "hero.yaml").data["weapons"]) > 1
