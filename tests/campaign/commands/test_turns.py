"""Turns and undo, where other table tools have gone wrong."""

import pytest

import fracas
from tests.campaign.driver import CASTS, each_game, rat, skirmish, story, with_turns


@with_turns
def test_removing_the_last_while_it_acts_starts_one_new_round(table, game):
    table.begin(skirmish(game), ["Ana", "Bo", "Rat", "Cy"]).until_up("Cy").do("remove cy")
    assert (table.up, table.view.fight.round) == ("Ana", 2)
    assert [line.amount for line in table.lines("round")] == [1, 2]


@with_turns
def test_removing_an_earlier_one_leaves_the_turn_where_it_is(table, game):
    table.begin(skirmish(game)).do("end", "remove ana")
    assert table.up == "Bo"
    assert table.do("end").up == "Cy"


@with_turns
def test_reordering_and_undoing_it_starts_no_turn_twice(table, game):
    table.begin(skirmish(game)).do("end", "set initiative cy 5000")
    assert (table.order, table.up) == (["Cy", "Ana", "Bo", "Rat"], "Bo")
    assert (table.do("undo").order, table.up) == (["Ana", "Bo", "Cy", "Rat"], "Bo")
    table.until_up("Rat")
    assert [line.who for line in table.lines("turn")] == ["Ana", "Bo", "Cy", "Rat"]


@each_game
def test_nothing_starts_or_advances_with_nobody_standing(table, game):
    empty = skirmish(game) | {"sides": {"Party": [], "Vermin": []}}
    assert "has nobody on it" in table.refusal({"do": "start", "encounter": empty})
    assert table.refusal("advance") == "no fight is under way"
    table.begin(skirmish(game, ["Ana"])).do("set health ana 0", "set health rat 0")
    assert table.refusal("advance") == "the fight is over"
    refusal = table.do("finish").refusal({"do": "start", "encounter": skirmish(game, ["Ana"])})
    assert refusal == "a fight needs two sides with somebody standing; these are down: Ana"


@pytest.mark.parametrize(
    ("game", "faces", "order"),
    # Alike heroes roll off in Martin; in Nezdriodel the first listed goes first.
    [("martin", [9, 9, 1, 2, 7], ["Bo", "Ana"]), ("nezdriodel", [19, 19, 1], ["Ana", "Bo"])],
)
def test_a_tie_stays_as_the_rules_decided_it(table, game, faces, order):
    table.begin(skirmish(game, ["Ana", "Bo"]), [], "dice real").do(*map(str, faces))
    assert table.order[:2] == order and table["Ana"].initiative == table["Bo"].initiative
    first, second = order
    table.do(f"rename {first} Zed", f"rename {second} Abe").reopen()
    assert table.order[:2] == ["Zed", "Abe"]
    assert table.do(f"set initiative zed {table['Abe'].initiative}").order[:2] == ["Abe", "Zed"]


@each_game
def test_undoing_a_removal_brings_back_the_very_same_creature(table, game):
    condition = "Acrobatic" if game == "questfrp" else "Stunned"
    table.begin(skirmish(game, foes=[rat(game, count=2)]))
    table.do("set health rat 1 3", f"condition rat 1 {condition}", "place rat 1 7,8")
    before = story(table.campaign)
    assert "Rat 1" not in table.do("remove rat 1").order
    table.reopen().do("undo")
    assert table.update.done == "Undone: remove Rat 1 from the fight"
    assert story(table.campaign) == before
    assert (table["Rat 1"].health, table["Rat 1"].at) == (3, [7, 8])
    assert condition in table["Rat 1"].conditions


@each_game
def test_an_effect_counts_down_and_undo_counts_it_back(table, game):
    def left():
        return next((effect.rounds for effect in table["Bo"].effects), None)

    table.begin(skirmish(game, distance=50)).do("effect bo Blessed 3 rounds")
    seen = [left()]
    while seen[-1]:
        table.do("wait 10" if game == "questfrp" else "end")
        seen.append(left())
    assert list(dict.fromkeys(seen)) == [3, 2, 1, None]
    assert len(table.lines("effect ends")) == 1
    for expected in reversed(seen[:-1]):
        table.do("undo")
        assert left() == expected


@with_turns
def test_an_effect_ends_on_its_bearers_turn_though_its_source_has_left(table, game):
    table.begin(skirmish(game)).do(
        "effect rat Hexed 1 turn", "condition rat Stunned 1", "remove ana"
    )
    assert table.until_up("Cy")["Rat"].effects[0].turns == 1
    table.do("end").until_up("Bo")
    assert (table["Rat"].effects, table["Rat"].conditions) == ([], [])
    kinds = [(line.kind, line.who) for line in table.lines("turn", "effect ends")]
    assert kinds[-3:] == [("turn", "Rat"), ("effect ends", "Rat"), ("turn", "Bo")]


def test_in_a_game_without_turns_each_is_a_round(table):
    view = table.begin(skirmish("questfrp")).do("effect rat Hexed 2 turns").view
    assert [(it.rounds, it.turns) for one in view.fight.combatants for it in one.effects] == [
        (2, None)
    ]


@each_game
def test_numbers_are_not_used_twice_and_a_bare_name_asks_which(table, game):
    table.begin(skirmish(game, foes=[rat(game, "Boss")]))
    table.do(f"add enemy Rat {{like: {CASTS[game][1]}}}", "reinforce vermin 3 rat", "remove rat 2")
    table.reopen().do("reinforce vermin rat")
    assert sorted(name for name in table.order if "Rat" in name) == ["Rat 1", "Rat 3", "Rat 4"]
    refusal = table.refusal("attack rat", fracas.UnreadableError)
    assert refusal == 'which "rat": Rat 1, Rat 3 or Rat 4?'


@each_game
def test_undo_and_redo_reach_every_step_across_restarts(table, game):
    stories = [story(table.campaign)]
    table.campaign.start(skirmish(game, foes=[rat(game, count=4)]), seed=3)
    stories.append(story(table.campaign))
    for command in (
        "standing party " + ("pull free" if game == "nezdriodel" else "parry") + " no",
        "auto",
        "auto",
        "end fight",
        "finish",
        "wait 3 hours",
    ):
        stories.append(story(table.do(command).campaign))
    for expected in reversed(stories[:-1]):
        assert story(table.reopen().do("undo").campaign) == expected
    assert table.refusal("undo") == "there is nothing to undo"
    for expected in stories[1:]:
        label = table.reopen().view.redo
        assert story(table.do("redo").campaign) == expected
        assert table.view.undo == label and table.update.done == f"Redone: {label}"
    assert table.refusal("redo") == "there is nothing to redo"
    assert table.do("undo", "note a new path").view.redo is None


@with_turns
def test_undo_takes_back_what_autopilots_did_after_a_command(table, game):
    table.begin(skirmish(game, ["Ana"], [rat(game, count=2)]))
    table.do("autopilot vermin", *["standing ana parry auto"] * (game == "martin"))
    before = story(table.campaign)
    table.do("end")
    assert table.up == "Ana" and {line.who for line in table.lines("hit", "miss")} == {
        "Rat 1",
        "Rat 2",
    }
    assert story(table.do("undo").campaign) == before
    assert table.do("manual rat 2", "end").up == "Rat 2"


@each_game
def test_everyone_on_autopilot_plays_the_fight_out(table, game):
    table.begin(skirmish(game)).do("autopilot everyone")
    assert table.view.fight.winner == "Party" and table.said[-1] == "Victory for Party."


@each_game
def test_the_same_action_gets_the_same_dice_until_new_ones_are_asked_for(table, game):
    def faces():
        table.do("damage rat 30d6")
        rolled = table.lines("harm")[-1].roll.faces
        table.do("undo")
        return rolled

    first = table.begin(skirmish(game)) and faces()
    table.reopen().do("modify ana 2", "note neither of these rolls")
    assert faces() == first
    assert table.do("new dice") and faces() != first


@each_game
def test_a_seed_gives_the_same_fight_and_so_does_starting_again(table, game):
    def played(**seed):
        table.campaign.start(skirmish(game), **seed)
        log = table.do("autopilot everyone").log
        table.do("undo 2")
        return log

    assert played(seed=5) == played(seed=5) != played(seed=6)
    assert played() == played()


@with_turns
def test_one_who_is_brought_round_before_its_count_still_has_its_turn(table, game):
    assert table.begin(skirmish(game)).do("set health bo 0", "set health bo 9", "end").up == "Bo"


def test_undoing_more_than_there_is_goes_as_far_as_it_can(table):
    before = story(table.begin(skirmish("martin")).campaign)
    assert table.do("undo 99").log == [] and story(table.do("redo 99").campaign) == before
