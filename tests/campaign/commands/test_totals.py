"""Real dice that are given as a total."""

import pytest

import fracas
from fracas.campaign.commands.real_dice import read_dice
from fracas.campaign.views.terminal import what_next
from fracas.engine.answers import HIGHEST, Pool
from fracas.gamekit.pausing import PausedError, Question, Replay
from tests.games.martin.scene import foe, hero, lavish


@pytest.fixture
def paused(table):
    """The hero, who has +3 to damage, has hit with a weapon of 3d6."""
    table.campaign.add(lavish())
    table.do({"do": "change tables", "tables": {"weapons": {"Club": {"damage": "3d6"}}}})
    table.begin({"game": "martin", "sides": {"Party": [hero()], "Foes": [foe()]}})
    return table.do("dice real", "attack foe", "9")


@pytest.mark.parametrize("answer", ["11", "answer total 11", {"do": "answer", "total": 11}])
def test_a_total_is_logged_with_no_faces(paused, answer):
    assert paused.view.prompt.takes_total and "the dice's total" in what_next(paused.view).plain
    (harm,) = paused.do(answer).reopen().lines("harm")
    assert (harm.roll.dice, harm.roll.faces, harm.roll.total, harm.typed) == ("3d6", [], 14, True)
    assert "3d6 11 + " in harm.text and paused["Foe"].health == 100 - (11 + 3)


def test_faces_still_do(paused):
    assert paused.do("4 2 5").lines("harm")[0].roll.faces == [4, 2, 5]


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("2", "3d6 makes 3 to 18; give the total of the dice alone, without bonuses"),
        ("19", "3d6 makes 3 to 18; give the total of the dice alone, without bonuses"),
        ("4 5", "3d6 takes a total or 3 faces, not 2 numbers"),
        ({"do": "answer", "faces": ["x"]}, 'give the number on the dice, not "x"'),
        ({"do": "answer", "faces": []}, "give the total of 3d6, or auto for virtual dice"),
        ({"do": "answer", "faces": [1], "total": 4}, "give the faces or their total, but not both"),
    ],
)
def test_what_the_dice_cannot_show_is_refused_plainly(paused, answer, message):
    assert paused.refusal(answer, fracas.UnreadableError) == message


def test_overruling_goes_from_faces_to_a_total_and_back(paused):
    assert paused.do("4 2 5", "overrule damage total 18")["Foe"].health == 100 - (18 + 3)
    assert "taken as a total of 18" in paused.lines("override")[-1].text
    assert "3d6 18 + " in paused.campaign.overrides.rolls()[0].line
    assert paused.do("overrule damage faces 1 1 2").lines("harm")[0].roll.faces == [1, 1, 2]


def test_the_gms_own_dice_take_a_total_unless_one_may_be_dropped_or_explode(paused):
    assert paused.do("3", "heal foe 6", "damage foe 8d6 + 2d4", "30", "5")["Foe"].health == 65
    for dice in ("4d6kh3", "3d6!", "2d6ro1"):
        assert not paused.do(f"damage foe {dice}").view.prompt.takes_total
        assert "faces, not 1 number" in paused.refusal("9", fracas.UnreadableError)
        paused.do("undo")


@pytest.mark.parametrize("pool", [Pool(1, 20), Pool(2, 20, HIGHEST), Pool(2, 6, least=2)])
def test_no_total_is_taken_where_a_face_matters(pool):
    with pytest.raises(PausedError) as pause:
        Replay([], lambda _: None).roll(0, "attack", pool, [])
    assert not pause.value.question.takes_total


def test_a_total_is_not_used_again_for_other_dice():
    two, three = (Question(0, "damage", Pool(count, 6), takes_total=True) for count in (2, 3))
    assert two.fits(read_dice([7], two)) and not three.fits(read_dice([7], two))
