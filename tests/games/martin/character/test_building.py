from random import Random

import pytest

import fracas
from fracas.gamekit.registry import find_game
from tests.games.martin.scene import (
    ABILITIES,
    AREAS,
    GROUPS,
    attack_on,
    character,
    errors,
    lavish,
    sheet,
)

BUDGETS = {
    "Abilities": [28, 24, 21, 18, 14, 11],
    "Skills": [45, 40, 35, 30, 25, 20],
    "Expertise": [15, 12, 9, 6, 3, 0],
    "Talents": [6, 5, 4, 3, 2, 1],
    "Equipment": [10, 8, 6, 4, 2, 0],
}
SKILLS = {
    "Intellect": [
        "Boating",
        "Geography",
        "Heal Wound",
        "Lore",
        "Myths",
        "Building",
        "Masonry",
        "Smithing",
        "Write",
    ],
    "Perception": ["Forage", "Notice", "Brewing", "Cooking", "Gardening", "Discern Lies"],
    "Grace": ["Acrobatics", "Stealth"],
    "Power": ["Athletics", "Frighten"],
    "Stamina": ["Endurance"],
    "Ease": ["Convince", "Act", "Imitate", "Play", "Sing"],
}


def ranked(area, place):
    others = [one for one in AREAS if one != area]
    return [*others[:place], area, *others[place:]]


def by_the_book(**choices):
    return fracas.sheet(
        {"game": "martin", "name": "X", "species": "Otter", "priorities": AREAS} | choices
    )


def messages(result, severity):
    return [problem.message for problem in result.problems if problem.severity == severity]


@pytest.mark.parametrize("area", BUDGETS)
def test_priority_sets_each_budget(area):
    allowed = [
        by_the_book(priorities=ranked(area, place)).budgets[area].allowed for place in range(6)
    ]
    assert allowed == BUDGETS[area]


def test_each_letter_is_used_once_and_each_area_needs_one():
    priorities = {"Health": "A", "Abilities": "A", "Skills": "C", "Expertise": "G", "Talents": "E"}
    found = errors(priorities=priorities)
    assert len(found) == 3
    assert any("Abilities and Health both have priority A" in message for message in found)
    assert any('unknown priority "G"' in message for message in found)
    assert "no priority is given to Equipment" in found


def test_overspending_fails_and_underspending_warns():
    # Expertise is D, for 6 ranks; Talents is E, for 2.
    result = by_the_book(expertise={"Missile": 5, "Parry": 2}, talents={"Robust": 1})
    assert not result.legal
    assert messages(result, "error") == [
        "Expertise: 1 point overspent (7 of 6: Missile 5, Parry 2)"
    ]
    assert "Talents: 1 rank unspent (1 of 2)" in messages(result, "warning")


@pytest.mark.parametrize(
    "key, name", [("abilities", "Grace"), ("skills", "Lore"), ("expertise", "Parry")]
)
def test_ranks_are_bought_from_0_to_5(key, name):
    assert errors(**{key: {name: 5}}) == []
    for rank in (6, -1):
        (message,) = errors(**{key: {name: rank}})
        assert message.startswith(f"{name} is bought from 0 to 5, not {rank}")


def test_derived_values():
    stats = sheet(
        abilities={"Grace": 4, "Perception": 1, "Coordination": 5}, weapons=["Stave"]
    ).stats
    assert (stats["Defense"], stats["Speed"], stats["Reaction"]) == (12 + 4, 3 + 4, 4 + 1)
    assert stats["Parry (Stave)"] == 2 + 5 + 3


def test_there_are_25_skills_and_each_adds_its_own_ability():
    scores = dict(zip(ABILITIES, [0, 1, 2, 0, 3, 4, 5], strict=True))
    stats = sheet(abilities=scores, skills={"Lore": 4}).stats
    expected = {skill: scores[ability] for ability, skills in SKILLS.items() for skill in skills}
    expected["Lore"] += 4
    entries = fracas.rules("martin").entries
    assert {entry.name for entry in entries if entry.table == "skills"} == expected.keys()
    assert len(expected) == 25
    assert {skill: stats[skill] for skill in expected} == expected


def test_only_imitate_and_play_take_a_specialty():
    assert sheet(skills={"Play (Fiddle)": 2}).stats["Play"] == 5
    assert errors(skills={"Lore (Abbeys)": 2}) == ["Lore takes nothing in brackets"]
    assert errors(skills={"Play (Fiddle)": 2, "Play (Drum)": 1}) == [
        "Play is listed twice; it is one skill"
    ]


def test_every_expertise_adds_coordination():
    stats = sheet(
        abilities={"Coordination": 4, "Power": 1},
        expertise=dict(zip(GROUPS, range(6), strict=True)),
    ).stats
    names = [f"{group} (expertise)" if group == "Power" else group for group in GROUPS]
    assert [stats[name] for name in names] == [4, 5, 6, 7, 8, 9]
    assert stats["Power"] == 1


@pytest.mark.parametrize(
    "species, choice, changes",
    [
        ("Badger", None, {"Stamina": 1, "Power": 2, "Defense": -1, "Speed": -1, "Frighten": 2 + 2}),
        ("Hare", None, {"Perception": 1, "Coordination": 1}),
        ("Hedgehog", "Masonry", {"Perception": 1, "Ease": 1, "Masonry": 2}),
        ("Mole", None, {"Perception": 1, "Stamina": 1, "Athletics (burrowing)": 4}),
        ("Mouse", "Intellect", {"Ease": 1, "Intellect": 1}),
        (
            "Otter",
            None,
            {
                "Grace": 1,
                "Power": 1,
                "Defense": 1,
                "Speed": 1,
                "Athletics": 1,
                "Athletics (swimming)": 1 + 4,
            },
        ),
        ("Shrew", None, {"Coordination": 1, "Stamina": 1, "Boating": 2}),
        (
            "Squirrel",
            None,
            {"Grace": 1, "Coordination": 1, "Defense": 1, "Speed": 1, "Athletics (climbing)": 4},
        ),
    ],
)
def test_species_bonuses_go_on_top_of_5(species, choice, changes):
    best = dict.fromkeys(ABILITIES, 5)
    plain, beast = (
        sheet(abilities=best),
        sheet(abilities=best, species=species, species_choice=choice),
    )
    assert beast.legal
    watched = [*ABILITIES, "Defense", "Speed", *changes]
    differences = {name: beast.stats[name] - plain.stats[name] for name in watched}
    assert {name: change for name, change in differences.items() if change} == changes


def test_a_hare_strikes_unarmed_with_a_d6():
    assert attack_on(sheet(species="Hare"), "Unarmed")["damage"] == "1d6+3"
    assert attack_on(sheet(), "Unarmed")["damage"] == "1d4+3"


def test_species_choices_are_limited():
    assert (
        'chooses one other ability, not "Ease"' in errors(species="Mouse", species_choice="Ease")[0]
    )
    assert (
        'chooses one Life skill, not "Lore"' in errors(species="Hedgehog", species_choice="Lore")[0]
    )
    assert errors(species="Otter", species_choice="Grace") == [
        "the Otter has no species_choice to make"
    ]


@pytest.mark.parametrize(
    "area, bonus",
    [("Abilities", 2), ("Skills", 4), ("Expertise", 2), ("Talents", 1), ("Equipment", 2)],
)
def test_a_mouse_gains_in_its_f_priority_only(area, bonus):
    assert (
        by_the_book(species="Mouse", priorities=ranked(area, 5)).budgets[area].allowed
        == BUDGETS[area][5] + bonus
    )
    assert (
        by_the_book(species="Mouse", priorities=ranked(area, 4)).budgets[area].allowed
        == BUDGETS[area][4]
    )


def levels(result):
    health = next(section for section in result.sections if section.title == "Health")
    return [int(row[1].text) for row in health.rows]


def test_a_mouse_with_health_f_has_5_more_in_the_top_level():
    assert levels(by_the_book(species="Mouse", priorities=ranked("Health", 5))) == [6 + 5, 4, 3, 2]


@pytest.mark.parametrize(
    "place, table",
    list(
        enumerate(
            [
                [16, 12, 8, 4],
                [14, 10, 7, 4],
                [12, 9, 6, 3],
                [10, 7, 5, 3],
                [8, 6, 4, 2],
                [6, 4, 3, 2],
            ]
        )
    ),
)
def test_stamina_is_added_to_each_health_level(place, table):
    result = sheet(priorities=ranked("Health", place), abilities={"Stamina": 2})
    assert levels(result) == [size + 2 for size in table]
    assert result.stats["Hit Points"] == sum(table) + 8


def test_each_advance_adds_to_the_budgets_and_to_health():
    before, after = by_the_book(), by_the_book(advances=3)
    gains = {area: after.budgets[area].allowed - before.budgets[area].allowed for area in BUDGETS}
    assert gains == {"Abilities": 3, "Skills": 15, "Expertise": 6, "Talents": 3, "Equipment": 0}
    assert levels(after) == [16 + 6, 12 + 3, 8 + 3, 4 + 3]


def test_advancing_does_not_lift_the_cap():
    assert errors(advances=9, skills={"Lore": 6}) == ["Lore is bought from 0 to 5, not 6"]


def test_a_blank_character_file_is_legal_and_its_budget_table_is_true(tmp_path):
    text = fracas.new("martin")
    (tmp_path / "new.yaml").write_text(text)
    assert fracas.check(tmp_path / "new.yaml").legal
    for area, budget in BUDGETS.items():
        line = next(line for line in text.splitlines() if line.startswith(f"  {area}:"))
        assert [int(word) for word in line.split()[-6:]] == budget


@pytest.mark.parametrize("seed", range(60))
def test_a_random_character_is_legal_and_spends_its_points(seed, tmp_path):
    (tmp_path / "hero.yaml").write_text(fracas.new("martin", random=True, seed=seed))
    result = fracas.sheet(tmp_path / "hero.yaml")
    assert result.legal
    assert all(message.startswith("Equipment") for message in messages(result, "warning"))
    assert result.budgets["Equipment"].allowed - result.budgets["Equipment"].spent <= 1
    assert max(attack.to_hit for attack in result.attacks[:2]) >= 3


def test_the_same_seed_gives_the_same_character():
    heroes = [fracas.new("martin", random=True, seed=seed) for seed in (1, 1, 2)]
    assert heroes[0] == heroes[1] != heroes[2]


def test_a_sheet_is_still_given_for_an_illegal_character():
    result = fracas.sheet(
        character(weapons=["Claymor", "Club"], species="Ferret"), house_rules=lavish()
    )
    assert not result.legal
    assert 'unknown weapon "Claymor"; did you mean "Claymore"?' in messages(result, "error")
    assert attack_on(result, "Club")["to_hit"] == 5


@pytest.mark.parametrize("seed", range(12))
def test_a_random_hero_spends_all_10_points_of_equipment(seed):
    game = find_game("martin")
    order = ["Equipment", "Abilities", "Expertise", "Talents", "Health", "Skills"]
    begun = {"priorities": dict(zip(order, "ABCDEF", strict=True))}
    made = {"game": "martin", **game.random_character(Random(seed), game.book, begun)}
    assert fracas.sheet(made).budgets["Equipment"].spent == 10
