"""The editor's changes to a map's lines and picture."""

from copy import deepcopy

import pytest

from fracas.campaign.drafts import encounter_edits, map_edits, picture_edits
from fracas.common.errors import IllegalError, OutOfDateError, UnreadableError
from tests.campaign.driver import CampaignDriver, each_game, skirmish

PICTURE = {"id": "0" * 32, "at": [0, 0], "size": [8, 6], "pixels": [800, 600]}


@pytest.fixture
def data():
    drawn = {
        "rows": ["." * 8] * 6,
        "legend": {},
        "walls": [[[1, 1], [7, 1], [7, 5]], [[4, 0], [4, 3]]],
        "doors": [{"from": [4, 3], "to": [4, 4], "state": "locked"}],
        "picture": PICTURE,
        "notes": [{"at": [6.5, 4.5], "text": "A trap."}],
    }
    return {"sides": {"Heroes": []}, "map": deepcopy(drawn)}


@pytest.mark.parametrize("ends", [((3, 1), (5, 1)), ((5, 1), (3, 1))])
def test_a_door_cuts_its_gap_and_spares_a_wall_that_crosses_it(data, ends):
    map_edits.draw_line(data, *ends, "secret")
    assert data["map"]["walls"] == [[[1, 1], [3, 1]], [[5, 1], [7, 1], [7, 5]], [[4, 0], [4, 3]]]
    assert [door["state"] for door in data["map"]["doors"]] == ["locked", "secret"]


def test_erasing_takes_only_what_lies_between_the_two_ends(data):
    map_edits.erase_line(data, (4, 0), (4, 3))
    assert data["map"]["walls"] == [[[1, 1], [7, 1], [7, 5]]] and data["map"]["doors"]
    map_edits.erase_line(data, (4, 3), (4, 4))
    assert data["map"]["doors"] == []


def test_a_door_in_a_wall_that_is_off_the_grid_leaves_no_gap(data):
    data["map"] |= {"walls": [[[0, 2.2], [8, 2.2]]], "doors": []}
    ends = [map_edits.snapped(data, point) for point in [(3, 2), (4, 2)]]
    map_edits.draw_line(data, *ends, "shut")
    assert data["map"]["walls"] == [[[0, 2.2], [3, 2.2]], [[4, 2.2], [8, 2.2]]]
    assert data["map"]["doors"] == [{"from": [3, 2.2], "to": [4, 2.2], "state": "shut"}]


def test_painting_and_resizing_keep_the_lines_picture_and_notes(data):
    before = deepcopy(data["map"])
    encounter_edits.paint(data, [(0, 0)], "door")
    encounter_edits.resize(data, 2, 2)
    encounter_edits.resize(data, 8, 6)
    assert data["map"] | {"rows": before["rows"], "legend": {}} == before


def test_a_new_picture_grows_the_map_and_never_shrinks_it(data):
    walls = deepcopy(data["map"]["walls"])
    for across in (12, 4):
        picture_edits.lay_picture(data, PICTURE, across, squares=True)
    assert data["map"]["rows"] == ["." * 12] * 9  # 12 * 600 / 800
    assert (data["map"]["picture"]["size"], data["map"]["walls"]) == ([4, 3], walls)
    with pytest.raises(UnreadableError, match="a map's width"):
        picture_edits.lay_picture(data, PICTURE, 201, squares=True)


def test_a_wall_at_a_sharp_angle_leaves_its_neighbours_whole(data):
    map_edits.draw_line(data, (1, 1), (6, 2), None)
    map_edits.draw_line(data, (4, 3), (4.5, 5), None)
    assert len(data["map"]["doors"]) == 1
    # All that goes is where the two are a hundredth apart: 0.01 / sin(11.3 degrees) = 0.051.
    assert data["map"]["walls"][0] == [[1.051, 1], [7, 1], [7, 5]]
    assert [[1.051, 1], [1.049, 1.01]] in data["map"]["walls"]


def test_a_door_beside_a_wall_is_joined_to_the_ends_that_it_cuts(data):
    data["map"] |= {"walls": [[[0, 2.2], [8, 2.2]]], "doors": []}
    map_edits.draw_line(data, (3, 2), (4, 2), "shut")
    assert data["map"]["walls"][2:] == [[[3, 2.2], [3, 2]], [[4, 2.2], [4, 2]]]


def test_a_room_keeps_a_door_that_is_in_its_wall(data):
    data["map"]["walls"] = []
    map_edits.draw_room(data, (4, 5), (6, 2))
    assert data["map"]["walls"] == [
        *([[4, 5], [6, 5]], [[6, 5], [6, 2]], [[6, 2], [4, 2]]),
        *([[4, 2], [4, 3]], [[4, 4], [4, 5]]),
    ]
    assert data["map"]["doors"] == [{"from": [4, 3], "to": [4, 4], "state": "locked"}]


def test_a_click_erases_one_door_or_one_straight_piece(data):
    for point in [(4.2, 3.5), (7.1, 3)]:
        map_edits.erase_at(data, point)
    assert data["map"]["walls"] == [[[1, 1], [7, 1]], [[4, 0], [4, 3]]]
    assert data["map"]["doors"] == []
    with pytest.raises(IllegalError, match="no wall or door there"):
        map_edits.erase_at(data, (2, 4))


def test_a_note_is_added_changed_and_removed_but_not_after_another_has_changed_it(data):
    trap = data["map"]["notes"][0]
    map_edits.write_note(data, {"at": [1.5, 1.5], "text": ""}, " 1. Hall ")
    map_edits.write_note(data, trap, "A pit.")
    assert [it["text"] for it in data["map"]["notes"]] == ["A pit.", "1. Hall"]
    with pytest.raises(OutOfDateError):
        map_edits.write_note(data, trap, "A net.")
    map_edits.write_note(data, data["map"]["notes"][0], "")
    assert data["map"]["notes"] == [{"at": [1.5, 1.5], "text": "1. Hall"}]


def test_everything_stays_on_a_picture_that_is_doubled(data):
    data["sides"]["Heroes"] = [{"at": [2, 2]}, {}]
    encounter_edits.paint(data, [(1, 0), (-1, 0), (99, 0)], "wall")
    picture_edits.move_picture(data, (0, 0), 16, alone=False)
    drawn = data["map"]
    assert drawn["rows"] == ["..##" + "." * 12] * 2 + ["." * 16] * 10
    assert drawn["walls"] == [[[2, 2], [14, 2], [14, 10]], [[8, 0], [8, 6]]]
    assert (drawn["doors"][0]["to"], drawn["notes"][0]["at"]) == ([8, 8], [13, 9])
    assert data["sides"]["Heroes"] == [{"at": [5, 5]}, {}]  # the middle was 2.5, 2.5


def test_shrinking_loses_no_paint_and_unplaces_whoever_has_no_room(data):
    data["sides"]["Heroes"] = [{"at": [4, 4]}, {"at": [5, 5]}, {"at": [0, 0]}]
    encounter_edits.paint(data, [(1, 1)], "wall")
    picture_edits.move_picture(data, (0, 0), 4, alone=False)
    assert data["map"]["rows"] == ["#...", "....", "...."]
    assert data["sides"]["Heroes"] == [{"at": [2, 2]}, {}, {}]


def test_the_map_grows_for_a_wall_that_slides_past_its_edge(data):
    picture_edits.move_picture(data, (0, -0.25), 8, alone=False)
    assert (data["map"]["picture"]["at"], len(data["map"]["rows"])) == ([0, 0.75], 7)
    assert data["map"]["walls"][1] == [[4, 0.75], [4, 3.75]]
    with pytest.raises(UnreadableError, match="201 by 15"):
        picture_edits.move_picture(data, (0, 0), 201, alone=False)


def test_a_picture_can_move_alone_under_the_walls(data):
    walls = deepcopy(data["map"]["walls"])
    picture_edits.move_picture(data, (-2, 0.5), 8, alone=True)
    assert (data["map"]["picture"]["at"], data["map"]["walls"]) == ([-2, 0.5], walls)


def test_with_no_squares_members_keep_their_places_on_the_picture(data):
    data["map"] = {"rows": [], "legend": {}, "picture": PICTURE}
    data["sides"]["Heroes"] = [{"at": [2, 3]}]
    picture_edits.move_picture(data, (0, 0), 40, alone=False)
    assert (data["map"]["picture"]["size"], data["sides"]["Heroes"]) == (
        [40, 30],
        [{"at": [10, 15]}],
    )


def test_a_box_gives_the_grid_of_a_picture_with_a_margin():
    # Squares of 0.64, the first of them 0.16 and 0.48 in: a quarter, and three quarters, of one.
    at, across = picture_edits.grid_from_box(PICTURE, (3.36, 3.68), (0.16, 0.48), 5)
    assert (*at, across) == pytest.approx((-0.25, 0.25, 12.5))


def test_a_box_that_is_a_little_off_gives_a_whole_number_of_squares():
    # Squares of 8 / 20 = 0.4, so the box should have run from 0.8, 1.2 to 2.8, 3.2.
    assert picture_edits.grid_from_box(PICTURE, (0.78, 1.19), (2.83, 3.24), 5) == ((0, 0), 20)


@each_game
@pytest.mark.parametrize("side", ["Party", "Vermin"])
def test_one_side_can_be_placed_before_there_is_another(tmp_path, game, side):
    campaign = CampaignDriver(tmp_path / "c.fracas").do(f"choose game {game}").campaign
    whole = skirmish(game, ["Ana"])
    data = whole | {"sides": {"Party": [], "Vermin": []} | {side: whole["sides"][side]}}
    preview = campaign.encounters.preview(data)
    assert preview.start is None and "has nobody on it" in preview.problems[0].message
    encounter_edits.pin(data, preview.line_up)
    data["sides"][side][0]["at"] = [3, 4]
    assert [one.at for one in campaign.encounters.preview(data).line_up.combatants] == [[3, 4]]
    data["sides"] = {name: it or whole["sides"][name] for name, it in data["sides"].items()}
    assert [3, 4] in [one.at for one in campaign.encounters.preview(data).start.combatants]
