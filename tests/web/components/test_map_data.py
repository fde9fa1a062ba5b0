"""What the map's scripts are sent."""

from fracas.gamekit.referee import Way
from fracas.web.components.map_data import packed_ways
from fracas.web.pings import Pings


def test_a_square_that_is_only_passed_through_has_a_heading_but_no_outcome():
    ways = [Way((7, 5), [(6, 5)], "Half", ["Rat"]), Way((5, 4), [], "Half", [])]
    # Headings count in reading order from north-west: 1 is north, and 5 is east.
    assert packed_ways((5, 5), ways, str) == {
        "corner": [5, 4],
        "steps": ["1", " 55"],
        "ends": ["1", "  0"],
        "outcomes": [["Cost: Half. Provokes Rat.", ["Rat"]], ["Cost: Half.", []]],
    }


def test_each_viewer_pings_at_most_once_a_second_and_only_in_their_campaign():
    pings = Pings(clock=iter([0, 0.5, 0.6, 1]).__next__)
    for x, by in enumerate(["Pat", "Pat", "GM", "Pat"]):
        pings.add("ours", by, (x, 0))
    assert [(one.by, one.at[0]) for one in pings.after("ours", 0)] == [
        ("Pat", 0),
        ("GM", 2),
        ("Pat", 3),
    ]
    assert pings.after("theirs", 0) == []
