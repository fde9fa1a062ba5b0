"""The GM's commands."""

from tests.games.martin.scene import Scene, character, foe, hero


def three():
    return Scene(
        [hero("Ana"), hero("Bo", at=(0, 5))],
        [foe("Cy", at=(9, 0)), foe("Di", at=(9, 5), member={"wounds": 0})],
    )


def test_removing_the_actor_passes_the_turn_and_starts_the_round_once():
    scene = three().pass_to("Di").do("remove", who="Di").do("advance")
    assert (scene.up, len(scene.events("round"))) == ("Ana", 1)


def test_removing_another_leaves_the_actor_acting():
    scene = three().pass_to("Bo").do("remove", who="Ana")
    assert scene.up == "Bo" and scene.do("end turn").do("advance").up == "Cy"


def test_reordering_gives_nobody_a_second_turn_and_skips_nobody():
    scene = (
        three()
        .pass_to("Bo")
        .do("set initiative", who="Cy", count=500)
        .do("set initiative", who="Ana", count=0)
    )
    turns = [scene.up] + [scene.do("end turn").do("advance").up for _ in range(4)]
    assert turns == ["Bo", "Cy", "Di", "Cy", "Bo"]


def test_numbers_are_not_used_again():
    scene = (
        Scene()
        .do("reinforce", 1, 2, 3, side=1, at=[5, 5], enemy="Grunt", count=3)
        .do("remove", who="Grunt 2")
    )
    scene.do("reinforce", 4, side=1, at=[5, 5], enemy="Grunt")
    grunts = [one for one in scene.fight.fighters if one.name.startswith("Grunt") and not one.gone]
    assert [one.name for one in grunts] == ["Grunt 1", "Grunt 3", "Grunt 4"]
    assert len({(one.x, one.y) for one in grunts}) == 3
    assert scene.pass_to("Grunt 4").fight.time == 1


def test_a_newcomer_whose_count_has_passed_waits_for_the_next_round():
    scene = Scene().do("set initiative", who="Foe", count=1).pass_to("Foe")
    scene.do("reinforce", 10, side=0, at=[5, 5], character=character("Late"))
    assert scene.pass_to("Late").fight.time == 2


def test_a_modifier_is_for_one_roll():
    scene = Scene().do("modify", who="Hero", amount=-3)
    assert [scene.do("attack", 5).swing[0] for _ in range(2)] == [7, 10]


def test_damage_goes_through_resistance_but_setting_health_does_not():
    scene = Scene(hero(armor="Chain Shirt"))
    assert scene.do("damage", who="Hero", amount=10)["Hero"].health == 45
    assert (scene.do("set health", who="Hero", health=5)["Hero"].health, scene["Hero"].penalty) == (
        5,
        -5,
    )


def test_a_forbidden_action_can_be_let_through_and_is_marked():
    scene = Scene(foes=foe(at=(3, 0))).do("attack", 10, 1, forced=True)
    assert scene.text[0] == "GM, on Hero: allowed, although Foe is not adjacent."
    assert scene["Foe"].health == 96


def test_placing_provokes_nothing_and_breaks_a_grapple():
    scene = Scene().do("grapple", 10).do("place", who="Foe", at=[7, 7])
    assert (scene.where("Foe"), scene["Hero"].grapple) == ((7, 7), 0)
    assert scene.refusal("place", who="Foe", at=[0, 0]) == "Hero is already at column 0, row 0"


def test_terrain_can_change_without_touching_other_copies():
    scene = Scene(foes=foe(at=(3, 0)), rows=["...."]).do("set terrain", at=[1, 0], terrain="wall")
    assert "no way" in scene.refusal("move", to=[2, 0])
    assert scene.encounter.start.grid.walkable(1, 0)


def test_changing_sides_can_end_the_fight_and_healing_can_reopen_it():
    assert Scene().do("change side", who="Foe", side=0).fight.winner == 0
    scene = Scene().do("set health", who="Foe", health=0)
    assert scene.fight.over and scene.refusal("end turn") == "the fight is over"
    assert not scene.do("heal", who="Foe", amount=1).fight.over


def test_the_gm_can_end_the_fight_or_grant_a_prompt_attack():
    assert Scene().do("grant prompt attack", 1, who="Foe", target="Hero").swing == (6, 15)
    fight = Scene().do("end fight").fight
    assert (fight.over, fight.winner) == (True, -1)


def test_attacking_reveals_the_hidden():
    scene = Scene().do("set hidden", who="Hero")
    assert scene["Hero"].hidden and not scene.do("attack", 1)["Hero"].hidden
