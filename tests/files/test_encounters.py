import pytest

import fracas
from fracas.files.loading import load_encounter
from fracas.files.locate import samples

GRUNT = {"enemy": "Grunt"}


def start(a=GRUNT, b=GRUNT, **keys):
    return load_encounter({"game": "martin", "sides": {"A": a, "B": b}, **keys}).start


def squares(fight):
    return [(one.x, one.y) for one in fight.combatants]


def test_sides_line_up_adjacent_or_a_distance_apart():
    assert squares(start()) == [(0, 0), (1, 0)]
    assert squares(start(b=GRUNT | {"count": 3}, distance=10)) == [
        (0, 1),
        (10, 0),
        (10, 1),
        (10, 2),
    ]


def test_those_without_a_square_line_up_from_one_who_has():
    assert squares(start(GRUNT | {"at": [4, 7]}, distance=3)) == [(4, 7), (7, 7)]


def test_on_a_map_nobody_starts_in_a_wall_or_on_another():
    fight = start(b=GRUNT | {"count": 4}, map="#.#\n.#.\n#..\n")
    assert sorted(squares(fight)) == [(0, 1), (1, 0), (1, 2), (2, 1), (2, 2)]


def test_those_who_share_a_name_are_numbered():
    fight = start(
        [GRUNT | {"count": 2}, GRUNT | {"name": "Grunt 3"}], [GRUNT, GRUNT | {"name": "Boss"}]
    )
    assert [one.name for one in fight.combatants] == [
        "Grunt 1",
        "Grunt 2",
        "Grunt 3",
        "Grunt 4",
        "Boss",
    ]


def test_a_member_overrides_what_its_side_says():
    side = {
        "surprised": "yes",
        "hidden": True,
        "tactic": "basic",
        "wounds": 3,
        "members": [GRUNT, GRUNT | {"surprised": "no", "wounds": 0}],
    }
    states = [
        (one.surprised, one.hidden, one.tactic.name, one.health) for one in start(side).combatants
    ]
    assert states == [
        (True, True, "basic", 7),
        (False, True, "basic", 10),
        (False, False, "smart", 10),
    ]


def test_three_sides_fight_until_one_is_left():
    account = fracas.fight({"game": "martin", "sides": dict.fromkeys("ABC", GRUNT)}, seed=1)
    assert [one.side for one in account.combatants.values() if not one.down] == [account.winner]


def test_a_characters_path_is_relative_to_the_encounter_and_its_problems_name_its_own_file(
    tmp_path,
):
    (tmp_path / "party").mkdir()
    hero = tmp_path / "party" / "bladeborn.yaml"
    hero.write_text(samples()["bladeborn"].read_text().replace("Parry: 2", "Parry: 3"))
    (tmp_path / "fight.yaml").write_text(
        "game: martin\nsides:\n  A:\n"
        "    - character: party/bladeborn.yaml\n  B:\n    - enemy: Warior\n"
    )
    with pytest.raises(fracas.IllegalError) as refusal:
        fracas.simulate(tmp_path / "fight.yaml")
    assert [(problem.file, problem.line) for problem in refusal.value.problems] == [
        (str(tmp_path / "fight.yaml"), 6),
        (str(hero), 8),
    ]


def test_an_encounter_cannot_include_itself(tmp_path):
    (tmp_path / "loop.yaml").write_text(
        "game: martin\nsides: {A: [{character: loop.yaml}], B: [{enemy: Grunt}]}\n"
    )
    assert (
        "looks like an encounter, not a character"
        in fracas.check(tmp_path / "loop.yaml").problems[0].message
    )


@pytest.mark.parametrize(
    "b, keys, cause",
    [
        ([], {}, "has nobody on it"),
        ([{"count": 2}], {}, 'either "character" or "enemy"'),
        (GRUNT | {"count": 500}, {}, "limit of 500"),
        (GRUNT | {"count": 0}, {}, "at least 1"),
        (GRUNT | {"tactic": "smrt"}, {}, 'did you mean "smart"?'),
        (GRUNT | {"wounds": 10}, {}, "two sides with somebody standing"),
        (GRUNT | {"conditions": "Asleep"}, {}, "unknown condition"),
        (GRUNT | {"at": [1]}, {}, "needs two numbers"),
        (GRUNT | {"at": [1, 0]}, {"map": [".#."]}, "column 1, row 0 is a wall"),
        (GRUNT | {"at": [9, 0]}, {"map": ["..."]}, "off the map"),
        ([GRUNT | {"at": [1, 1]}] * 2, {}, "is already at column 1, row 1"),
        (GRUNT, {"map": ["..", "."]}, "has 1 squares, but the first has 2"),
        (GRUNT, {"map": [". ."]}, "no spaces between squares"),
        (["Grunt"], {}, 'needs "character:" or "enemy:" before "Grunt"'),
        (GRUNT | {"hp": 3}, {}, "{like: NAME"),
        (GRUNT, {"map": ["..?"]}, "not in its legend"),
        (GRUNT, {"map": ["..?"], "legend": {"?": "lava"}}, 'unknown terrain "lava"'),
        (GRUNT, {"map": ["." * 201]}, "200 by 200"),
        (GRUNT, {"map": [".#"]}, "no room"),
        ({"enemy": {"name": "Rat", "hp": 5}}, {}, "lacks defense, reaction, speed and attacks"),
        ({"character": "nobody.yaml"}, {}, "no file or sample"),
    ],
)
def test_what_is_wrong_with_an_encounter_is_named(b, keys, cause):
    with pytest.raises(fracas.FracasError) as refusal:
        start(b=b, **keys)
    assert len(refusal.value.problems) == 1 and cause in str(refusal.value)


def test_one_mistake_in_a_member_does_not_hide_the_next():
    with pytest.raises(fracas.UnreadableError) as refusal:
        start(b=[{"enemy": "Grnt", "count": 0, "tactic": "smrt"}])
    assert len(refusal.value.problems) == 3


def test_a_misspelt_bow_is_not_silently_a_club():
    archer = {"like": "Grunt", "attacks": {"name": "Shortbw", "to_hit": 5, "damage": "d6"}}
    (warning,) = fracas.check(
        {"game": "martin", "sides": {"A": GRUNT, "B": {"enemy": archer}}}
    ).problems
    assert 'did you mean "Shortbow"?' in warning.message


def test_totals_too_large_for_the_engine_are_refused():
    veteran = {
        "name": "X",
        "species": "Otter",
        "priorities": ["Health", "Abilities", "Skills", "Expertise", "Talents", "Equipment"],
        "advances": 1000000,
    }
    rules = {"game": "martin", "house_rules": {"health": {"Each Advance": [1000000] * 4}}}
    with pytest.raises(fracas.UnreadableError, match="past the limit"):
        load_encounter(
            {"game": "martin", "sides": {"A": {"character": veteran}, "B": GRUNT}}, rules
        )
