"""Reading dice notation: what it takes, and what it refuses."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fracas


@pytest.mark.parametrize(
    "expression, faces, total, label",
    [
        ("2d6+1 dodge", [3, 4], 8, "dodge"),
        ("1d6 khopesh", [5], 5, "khopesh"),
        ("1d6 dlouhý meč", [5], 5, "dlouhý meč"),
        ("d8 rock (thrown) at rat-2", [5], 5, "rock (thrown) at rat-2"),
        ("1d6 fire + 1d4 cold - 1", [6, 2], 7, "fire, cold"),
        ("1d6[fire]+2", [6], 8, "fire"),
        ("1D20", [20], 20, ""),
        ("d%", [100], 100, ""),
        ("2d6 \u2212 2", [3, 4], 5, ""),
        ("4d6kh3", [1, 5, 3, 6], 14, ""),
        ("4d6 kh3", [1, 5, 3, 6], 14, ""),
        ("2d20kl", [15, 4], 4, ""),
        ("4d6dl1", [2, 5, 3, 6], 14, ""),
        ("4d6dh1", [2, 5, 3, 6], 10, ""),
        ("3d6!", [6, 6, 1, 2, 3], 18, ""),
        ("2d6ro1", [1, 1, 4], 5, ""),
        ("1d12rr1", [1, 1, 1, 9], 9, ""),
        ("2d6ro<3", [2, 5, 3], 8, ""),
        ("4d6ro1kh3", [1, 2, 3, 4, 5], 12, ""),
        ("(d4+1)x12", [3], 48, ""),
        ("2+3*d6", [4], 14, ""),
        ("10-(d6-1)", [4], 7, ""),
        ("3d6/2", [1, 2, 4], 3, ""),
        ("-d4+1", [4], -3, ""),
        ("1d20+5 # attack -2", [10], 15, "attack -2"),
        ("1d20 sword+5#with 2d6 to follow", [10], 15, "sword, with 2d6 to follow"),
        ("3 d6", [1, 2, 4], 7, ""),
        ("2 d 6 + 2 d4", [1, 2, 4, 4], 11, ""),
        ("/r 1d20", [7], 7, ""),
        ("!roll d20+1 stealth", [7], 8, "stealth"),
        ("[[2d6]]", [3, 4], 7, ""),
        ("[[/r 1d6[fire]+1]]*2", [3], 8, "fire"),
        ("2W6", [3, 4], 7, ""),
        ("w6 Feuer + w4", [3, 4], 7, "Feuer"),
        ("d8 double axe at giant rat 2", [5], 5, "double axe at giant rat 2"),
        ("d20 keep watch, half-elf!", [5], 5, "keep watch, half-elf!"),
        ("d20 disarm", [5], 5, "disarm"),
    ],
)
def test_notation(expression, faces, total, label):
    rolled = fracas.roll(expression, faces=faces)
    assert (rolled.total, rolled.faces, rolled.label) == (total, faces, label)


@pytest.mark.parametrize(
    "expression, words",
    [
        ("4d6dl1", "4d6 (keeping the highest 3)"),
        ("2d20kl", "2d20 (keeping the lowest 1)"),
        ("2d6ro<3", "2d6 (rerolling 1 to 2 once)"),
        ("1d12rr1", "1d12 (rerolling 1 for as long as it comes up)"),
        ("3d6!", "3d6 (a die that shows 6 rolls again and adds it)"),
        ("(d%-2)*3", "(1d100 minus 2) times 3"),
    ],
)
def test_the_reading_is_shown_in_words(expression, words):
    assert fracas.roll(expression).reading == words


@pytest.mark.parametrize(
    "expression, cause",
    [
        ("2d6r1", "2d6ro1 to reroll once, or 2d6rr1"),
        ("2d6 r1", "2d6ro1"),
        ("5d6>4", "5d6rr>4"),
        ("2d6 plus 3", "only a label"),
        ("4d6 drop lowest", "4d6dl1"),
        ("d20 adv", "2d20kh"),
        ("4d6d1", "4d6dl1"),
        ("3d6!!", "3d6! to roll again"),
        ("3d1!", "explode for ever"),
        ("d6rr<6!", "explode for ever"),
        ("d6rr<7", "rerolled for ever"),
        ("5000000d6", "limit of 10,000 dice"),
        ("6000d6+6000d6", "limit of 10,000 dice"),
        ("10000d6!", "limit of 10,000 dice"),
        ("d1000001", "limit of 1,000,000 sides"),
        ("d6+1000001", "limit of 1,000,000"),
        ("1+" * 250 + "1", "500 characters"),
        ("2d6kh3", "must keep from 1 to 2"),
        ("4d6kh3dl1", "only one modifier"),
        ("d0", "at least one side"),
        ("d6/0", "divided by"),
        ("2d6 d8", "2d6dl8|cannot read"),
        ("2d6 3", 'at "3"'),
        ("2d6+1.5", 'at ".5"'),
        ("2d6e6", 'at "e6"'),
        ("2d6+", "more was expected"),
        ("", "nothing to roll"),
        ("d20+5 d8", "write 5d8 for so many dice, or 5+d8"),
        ("6#4d6", "only a comment"),
        ("2d6\u00b2", "cannot read"),
    ],
)
def test_what_is_unclear_or_endless_is_refused(expression, cause):
    with pytest.raises(fracas.UnreadableError) as refusal:
        fracas.roll(expression, seed=1)
    assert any(words in str(refusal.value) for words in cause.split("|"))


@pytest.mark.parametrize(
    "expression",
    [
        *("2d6+3 slashing plus 1d6 fire", "2d6 & 1d4", "2d6 and d4", "2d6 fire, 1W4", "d6 [1d4]"),
        *(
            "16 % 3",
            "2d6 ^ 2",
            "2d6 fire + cold",
            "d6 fire-1",
            "d6 a \u00d7 b",
            "d6 hit > ac",
        ),
        *("4d6 best 3", "4d6 top three", "4d6 stats kh3", "2d20 attack kh", "2d20 take higher"),
        *("8d6 halved", "8d6 fire (half)", "8d6 half damage", "2d6 doubled", "d6 twice", "3 dice"),
        *("d20 dis", "d20 stealth with advantage", "d20 [adv]", "d20 adv stealth", "d20 bonus 2"),
        *("3d6 exploding", "2d6 reroll ones", "2d6 max", "3d6/2 rounded up", "3d6 fire !"),
        *("d20 at least 10", "4d6 no ones"),
    ],
)
def test_a_label_holds_no_dice_operator_or_instruction(expression):
    for ask in (fracas.roll, fracas.roll_odds):
        with pytest.raises(fracas.UnreadableError, match="would be only a label"):
            ask(expression)


def test_d66_is_said_to_be_one_die():
    for rolled in (fracas.roll("d66", seed=1), fracas.roll("d66", faces=[40])):
        assert "write d6*10+d6" in rolled.notes[0]
    assert fracas.roll_odds("d66").reading == "1d66 (a die with 66 sides)"
    assert fracas.roll("d6*10+d6", faces=[3, 5]).total == 35


PIECES = [
    "d",
    "D",
    "1",
    "2",
    "6",
    "0",
    "%",
    "kh",
    "kl",
    "dl",
    "ro",
    "rr",
    "r",
    "!",
    "<",
    ">",
    "=",
    "+",
    "-",
    "*",
    "/",
    "(",
    ")",
    " ",
    "axe",
    "[",
    "]",
    "2d6",
    "d4",
    "\u0663",
]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=12))
def test_any_text_gives_a_possible_total_or_a_clear_error(text):
    with suppress(fracas.UnreadableError):
        rolled = fracas.roll(text, seed=1)
        assert fracas.roll(text, faces=rolled.faces).total == rolled.total
        if len(rolled.faces) < 7 and max(rolled.faces, default=0) < 30:
            assert rolled.total in fracas.roll_odds(text).chances
