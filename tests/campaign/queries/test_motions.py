"""What the map is told to animate."""

from tests.campaign.driver import CampaignDriver, rat, skirmish
from tests.campaign.fog.fort import enter, fort


def motions_of(viewer, table, *commands):
    before, step, length = viewer.view().fight, viewer.motions.step_number(), len(viewer.log())
    table.do(*commands)
    motions = viewer.motions.between(before, viewer.view().fight, viewer.log()[length:], step)
    return [(one.kind, one.who, one.whom or one.path) for one in motions]


def duel(path, game, **foe):
    encounter = skirmish(game, ["Ana"], [rat(game, **foe)], map=["......", ".#....", "......"])
    encounter["sides"]["Party"][0]["at"] = [0, 1]
    return CampaignDriver(path).begin(encounter)


def test_a_move_follows_its_route_and_comes_before_the_blow(tmp_path):
    table = duel(tmp_path / "c.fracas", "martin", at=[3, 1]).do("standing rat parry no")
    route = [(0, 1), (0, 2), (1, 2), (2, 2)]
    move = {"do": "move", "via": list(map(list, route[1:-1])), "to": [2, 2]}
    motions = motions_of(table.player("Ana"), table, move, "modify ana +50", "attack rat")
    assert motions == [("move", "Ana", route), ("blow", "Ana", "Rat"), ("harm", "Rat", [])]


def test_a_token_that_is_placed_does_not_walk(tmp_path):
    table = duel(tmp_path / "c.fracas", "martin", at=[3, 1])
    assert motions_of(table.campaign, table, "place rat 5,2") == []


def test_a_foes_way_through_fog_is_shown_to_the_gm_alone(tmp_path):
    rows = ["......", ".####.", "......"]
    encounter = fort("martin", rows, [rat("martin", at=[5, 0])])
    encounter["sides"]["Party"][0]["at"], encounter["sides"]["Party"][1]["at"] = [0, 0], [1, 0]
    table, player = enter(tmp_path / "c.fracas", encounter)
    behind = [(5, 0), (5, 1), (5, 2), (4, 2), (3, 2), (2, 2), (1, 2), (0, 2)]
    move = {"do": "move", "who": "Rat", "via": list(map(list, behind[1:-1])), "to": [0, 2]}
    assert motions_of(table.campaign, table, move) == [("move", "Rat", behind)]
    shown = motions_of(player, table.do("undo"), move)
    assert "Rat" in [one.name for one in player.view().fight.combatants]
    assert not {square for *_, path in shown for square in path} & set(behind[1:-2])


def test_a_hidden_foes_move_has_no_motion(tmp_path):
    table = duel(tmp_path / "c.fracas", "martin", at=[5, 1]).do("end turn", "hide rat")
    assert motions_of(table.player("Ana"), table, "move 4,1") == []
