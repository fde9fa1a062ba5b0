import pytest

import fracas
from fracas.common.errors import Findings
from fracas.files.loading import load_hero
from fracas.gamekit.types import Occasion
from tests.games.martin.scene import character, lavish
from tests.games.scenes import Script

DIFFICULTIES = {
    "Very Easy": 5,
    "Easy": 7,
    "Standard": 10,
    "Moderate": 13,
    "Difficult": 15,
    "Very Difficult": 17,
    "Heroic": 20,
    "Impossible": 25,
}


def rolls(*dice):
    return Script(dice, {})


@pytest.mark.parametrize("difficulty, target", [*DIFFICULTIES.items(), ("27", 27), (None, 10)])
def test_each_difficulty(difficulty, target):
    game, book, bladeborn = load_hero("bladeborn")
    facts = game.skill_test(Occasion(bladeborn, None, 0, book, rolls(8)), "Lore", difficulty).facts
    assert facts == {"success": target <= 10, "total": 8 + 2, "target": target}


def test_reaching_the_number_succeeds_and_wounds_count():
    game, book, bladeborn = load_hero("bladeborn")
    assert game.skill_test(
        Occasion(bladeborn, None, 0, book, rolls(10)), "athletics", "Heroic"
    ).facts["success"]
    assert game.skill_test(
        Occasion(bladeborn, None, 18, book, rolls(10)), "athletics", "Heroic"
    ).facts == {
        "success": False,
        "total": 19,
        "target": 20,
    }


def test_an_otter_swims_at_plus_4():
    game, book, otter = load_hero(character(species="Otter"), lavish())
    totals = [
        game.skill_test(Occasion(otter, None, 0, book, rolls(1)), feat, None).facts["total"]
        for feat in ("swimming", "climbing")
    ]
    assert totals == [1 + 4 + 4, 1 + 4]


@pytest.mark.parametrize("face, success", [(1, False), (2, True)])
def test_an_opposed_tie_goes_to_the_defender(face, success):
    game, book, zherae = load_hero("zherae")
    deed = game.opposed_test(
        Occasion(zherae, game.enemy("Warrior", book, Findings()), 0, book, rolls(face, 5)),
        "Stealth",
        "Notice",
    )
    assert deed.facts == {"success": success, "total": face + 7, "target": 5 + 3}


@pytest.mark.parametrize(
    "wounds, hours, healing, regained",
    [
        (30, 8, None, 8),
        (30, 8, 2, 16),
        (30, 8, 1, 8),
        (30, 7, None, 0),
        (5, 8, 10, 5),
        (51, 8, None, 8),
    ],
)
def test_sleep_restores_twice_stamina_doubled_by_heal_wound_at_10(wounds, hours, healing, regained):
    game, book, bladeborn = load_hero("bladeborn")
    zherae = load_hero("zherae")[2] if healing else None  # Heal Wound +8
    deed = game.rest(
        Occasion(bladeborn, zherae, wounds, book, rolls(*filter(None, [healing]))), hours
    )
    assert deed.facts == {"regained": regained, "wounds": wounds - regained}


def test_one_who_tends_their_own_wounds_rolls_with_the_penalty():
    outcome = fracas.rest("bladeborn", wounds=45, healer="bladeborn", seed=1)
    assert "Heal Wound 5 - wounds 5" in outcome.lines[0].text


def test_unknown_skills_and_difficulties_get_a_suggestion():
    with pytest.raises(fracas.UnreadableError, match='did you mean "Athletics"'):
        fracas.skill_test("bladeborn", "Atletics")
    with pytest.raises(fracas.UnreadableError, match='did you mean "Heroic"'):
        fracas.skill_test("bladeborn", "Lore", difficulty="Heroik")
