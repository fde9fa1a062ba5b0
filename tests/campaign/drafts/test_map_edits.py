"""The editor's changes to a map's lines and picture."""

from copy import deepcopy

import pytest

from fracas.campaign.drafts import encounter_edits, map_edits
from fracas.common.errors import UnreadableError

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
    ends = [map_edits.snapped(data, point) for point in [(2.9, 1.8), (4.3, 2.4)]]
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
        map_edits.lay_picture(data, PICTURE, across, squares=True)
    assert data["map"]["rows"] == ["." * 12] * 9  # 12 * 600 / 800
    assert (data["map"]["picture"]["size"], data["map"]["walls"]) == ([4, 3], walls)
    with pytest.raises(UnreadableError, match="a map's width"):
        map_edits.lay_picture(data, PICTURE, 201, squares=True)
