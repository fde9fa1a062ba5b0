"""An encounter's walls, doors and picture, and where its members are put."""

import pytest

import fracas
from fracas.files.loading import load_encounter
from fracas.lab.scenarios import Scenario
from tests.command_line import run_fracas
from tests.files.maps.made import SIDES, encounter_in, noise, saved

PICTURE = {"fort.png": saved(noise())}


def typed(tmp_path, lines):
    path = tmp_path / "fort.yaml"
    sides = "sides: {A: [{enemy: Grunt, at: [2, 1]}], B: [{enemy: Grunt, at: [3, 1]}]}"
    path.write_text(f"game: martin\nmap:\n  squares: [6, 4]\n  {lines}\n{sides}\n")
    return path


def places(drawn, count=3, **keys):
    sides = {name: [{"enemy": "Grunt", "count": count}] for name in "AB"}
    loaded = load_encounter({"game": "martin", "map": drawn, "sides": sides} | keys)
    assert "no way" not in str(loaded.warnings)
    return [[(it.x, it.y) for it in loaded.start.combatants if it.side == side] for side in (0, 1)]


def box(west, north, east, south):
    return [[west, north], [east, north], [east, south], [west, south], [west, north]]


@pytest.mark.parametrize(
    "wall",
    [
        "[[[3, 0], [3, 2.5]]]",
        "[[3, 0], [3, 2.5]]",
        "[[3, 0, 3, 2.5]]",
        "[{from: [3, 0], to: [3, 2.5]}]",
        "[[{x: 3, y: 0}, {x: 3, y: 2.5}]]",
        "\n    - 3,0 to 3,2.5",
        "\n    - (3, 0) -> (3, 2.50)",
        "\n    - 3,0 - 3,2.5",
        "\n    - 3,0-3,2.5",
    ],
)
def test_a_wall_is_read_however_it_is_typed(tmp_path, wall):
    loaded = load_encounter(typed(tmp_path, f"walls: {wall}"))
    assert loaded.written["map"] == {"rows": ["......"] * 4, "walls": [[[3, 0], [3, 2.5]]]}
    assert not loaded.start.grid.in_sight(2, 1, 3, 1) and loaded.start.grid.in_sight(2, 3, 3, 3)


@pytest.mark.parametrize(
    "door, state",
    [
        ("[[3, 1], [3, 2]]", "shut"),
        ("{From: [3, 1], To: [3, 2], State: Closed}", "shut"),
        ("{from: [3, 1], to: [3, 2], locked: yes}", "locked"),
        ("[[3, 1], [3, 2], secret]", "secret"),
        ("3,1 to 3,2 open", "open"),
        ("3,1 3,2, window", "window"),
    ],
)
def test_a_door_is_read_however_it_is_typed(tmp_path, door, state):
    loaded = load_encounter(typed(tmp_path, f"doors:\n    - {door}"))
    assert loaded.written["map"]["doors"] == [{"from": [3, 1], "to": [3, 2], "state": state}]
    assert loaded.start.grid.door_states() == [state]


@pytest.mark.parametrize(
    "key, entry, cause",
    [
        ("walls", "[[1, 1]]", "two or more points"),
        ("walls", "[[1, 1, 1], [2, 2, 2]]", "a point has two"),
        ("walls", "[[1, 1], [2, nan]]", 'needs numbers, not "nan"'),
        ("walls", "[[1, 1], [2, 1e99]]", "past the limit"),
        ("walls", "[[1, 1], [60, 1]]", "60,1 is off the map"),
        ("doors", "{from: [1, 1], to: [1, 2], state: lockd}", 'did you mean "locked"'),
        ("doors", "{at: [1, 1]}", "goes in the legend"),
        ("doors", "[[1, 1], [1, 1]]", "two ends"),
    ],
)
def test_a_bad_line_is_reported_with_its_line(tmp_path, key, entry, cause):
    path = typed(tmp_path, f"{key}:\n    - 0,0 1,0\n    - {entry}")
    (problem,) = fracas.check(path).problems
    assert problem.line == 6 and cause in problem.message


@pytest.mark.parametrize(
    "drawn, cause",
    [
        ({"image": "fort.png"}, "needs its size, as in squares: [30, 20]"),
        ({"image": "frot.png", "squares": [8, 6]}, 'did you mean "fort.png"'),
        ({"image": "../fort.png", "squares": [8, 6]}, "in the encounter's folder"),
        ({"image": "fort.png", "squares": [8, 6], "rows": [".."]}, '"rows" is 2 by 1'),
        ({"image": "fort.png", "squares": [800, 6]}, "limit of 200 by 200"),
        ({"file": "fort.png"}, 'name it with "image"'),
        ({"squares": [9, 9], "walls": [[[at % 2, 0] for at in range(20_002)]]}, "limit of 20,000"),
        (
            {"squares": [200, 9], "walls": [[[0, 0], [200, 0]]] * 201},
            "40,000 squares in total length",
        ),
        ({"rows": ["+" * 200] * 6, "legend": {"+": "door"}}, "1,200 doors"),
    ],
)
def test_what_is_wrong_with_a_map_is_named(tmp_path, drawn, cause):
    (tmp_path / "fort.png").write_bytes(PICTURE["fort.png"])
    (folder := tmp_path / "below").mkdir()
    with pytest.raises(fracas.UnreadableError) as refusal:
        load_encounter(encounter_in(folder, drawn, PICTURE))
    assert cause in str(refusal.value)


def test_a_scenario_has_the_whole_map_but_no_pixels_and_no_path(tmp_path):
    drawn = {"image": "Fort.PNG", "squares": "8 x 6", "walls": [[[4, 0], [4, 5]]]}
    scenario = Scenario.read(encounter_in(tmp_path, drawn, PICTURE), None, None)
    (tmp_path / "fort.png").unlink()
    loaded = scenario.load()
    assert (loaded.picture.size, loaded.picture.pixels) == ((8, 6), (80, 60))
    assert loaded.start.grid.walls == [[4000, 0, 4000, 5000]] and len(scenario.job) < 2000


def test_a_command_opens_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fort.png").write_bytes(PICTURE["fort.png"])
    document = {"game": "martin", "map": {"image": "fort.png", "squares": [8, 6]}, "sides": SIDES}
    with fracas.Campaign(tmp_path / "ours.fracas") as campaign:
        with pytest.raises(fracas.UnreadableError, match="no file is opened"):
            campaign.do({"do": "import", "document": document})
        assert campaign.add(document).view.encounters == ["Encounter"]


def test_with_no_squares_a_picture_is_a_backdrop_and_walls_are_refused(tmp_path):
    foe = [{"enemy": "Footpad"}]
    drawn, sides = {"image": "fort.png", "metres": [40, 30]}, {"A": foe, "B": foe}
    loaded = load_encounter(encounter_in(tmp_path, drawn, PICTURE, "questfrp", sides))
    assert loaded.picture.size == (40, 30) and not loaded.warnings
    assert {(one.x, one.y) for one in loaded.start.combatants} == {(20 * 6000, 15 * 6000)}
    walled = encounter_in(tmp_path, drawn | {"walls": ["0,0 5,0"]}, (), "questfrp", sides)
    with pytest.raises(fracas.IllegalError, match="no squares, and so no walls"):
        load_encounter(walled)


def test_members_are_put_inside_the_building_and_apart():
    walls = [box(1, 1, 11, 5), box(5, 2, 7, 4), box(20, 10, 24, 14)]  # a hall, its pillar, a rock
    ours, theirs = places({"squares": [25, 15], "walls": walls, "doors": [[[3, 1], [3, 2]]]})
    for x, y in ours + theirs:
        assert 1 <= x < 11 and 1 <= y < 5 and not (5 <= x < 7 and 2 <= y < 4)
    assert min(abs(one[0] - two[0]) for one in ours for two in theirs) >= 3


def test_members_are_not_put_in_a_sealed_pocket_of_rows():
    rows = ["......#####", "......#...#", "......#####"]
    assert all(x < 6 for side in places(rows, 2, distance=30) for x, _ in side)


def test_the_rest_of_a_group_stand_on_its_side_of_a_wall():
    sides = {"A": [{"enemy": "Grunt", "count": 4, "at": [3, 1]}], "B": [{"enemy": "Grunt"}]}
    ours, _ = places({"squares": [8, 8], "walls": ["3,0 3,7"]}, sides=sides)
    assert all(x >= 3 for x, _ in ours)


def test_the_terminal_shows_walls_and_doors(tmp_path):
    path = typed(tmp_path, "walls: ['3,0 3,1', '3,2 3,3 5,3']\n  doors: ['3,1 3,2']")
    shown = [line[5:].rstrip() for line in run_fracas("fight", path).stdout.splitlines()[1:6]]
    assert shown == [". . .|. . .", ". . 1+2 . .", ". . .|. . .", "      ---", ". . . . . ."]
