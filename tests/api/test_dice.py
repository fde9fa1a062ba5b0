"""`fracas.roll`, with typed faces and with seeds."""

import pytest

import fracas


def test_an_impossible_face_is_asked_for_again():
    complaints, answers = [], iter([9, 2])
    rolled = fracas.roll(
        "2d6", faces=[7, 3], ask_again=lambda why: complaints.append(why) or next(answers)
    )
    assert rolled.faces == [2, 3]
    assert [why.split(";")[0] for why in complaints] == [
        "7 is not a face of a d6",
        "9 is not a face of a d6",
    ]


def test_0_on_a_d10_is_10_and_is_shown_so():
    rolled = fracas.roll("d10", faces=[0])
    assert (rolled.total, rolled.faces, rolled.notes) == (10, [10], ["0 on a d10 is read as 10"])


@pytest.mark.parametrize(
    "faces, cause",
    [([7, 1], "not a face"), ([0, 1], "not a face"), ([1], "too few"), ([1, 2, 3], "only 2")],
)
def test_wrong_faces_are_refused_when_there_is_nobody_to_ask(faces, cause):
    with pytest.raises(fracas.UnreadableError, match=cause):
        fracas.roll("2d6", faces=faces)


def test_a_roll_names_its_seed_and_the_seed_repeats_it():
    first = fracas.roll("20d20")
    assert fracas.roll("20d20", seed=first.seed) == first
    assert fracas.roll("20d20", seed=-(10**50)).faces != fracas.roll("20d20", seed=10**50).faces
