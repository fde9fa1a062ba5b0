"""Cells pasted into the web app's grid land where they were put, or go by their names."""

import pytest

from fracas import UnreadableError
from fracas.files.spreadsheets.layout import lay_out
from fracas.files.spreadsheets.table_reader import read_pasted_block
from fracas.gamekit.registry import find_game


def pasted(table, text, line, column):
    grid = lay_out(find_game("questfrp").book.tables[table])
    entries = read_pasted_block(text, grid, line, column)
    return {key[1:]: entry.text for key, entry in entries.cells.items()}


def test_a_block_keeps_its_gaps():
    assert pasted("attack chart", "1\t2\n\n\t3, 4\n", 9, 0) == {
        ("0", "breaks"): "1",
        ("0", "miss"): "2",
        ("+2", "miss"): "3, 4",
    }


def test_names_and_headings_outrank_the_place():
    assert pasted("parry chart", "2\t40-100", 0, None) == {("+2", "block"): "40-100"}
    assert pasted("weapons", "Name\tEquip\nMace\t7", 0, 3) == {("Mace", "equip"): "7"}
    lines = "Round\tround_subphases\t40\nReaction\treaction_die\t12"
    assert pasted("combat", lines, 0, None) == {
        ("Round", "round_subphases"): "40",
        ("Reaction", "reaction_die"): "12",
    }


def test_a_block_that_does_not_fit_is_refused():
    with pytest.raises(UnreadableError, match="room for 1 row of"):
        pasted("parry chart", "1\n2", 18, 0)
