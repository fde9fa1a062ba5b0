"""Behaviour changes only on purpose. After such a change, run `./test --transcripts`."""

from importlib.metadata import entry_points

import pytest

from tests.transcripts.recording import ENCOUNTERS, FOLDER, TRANSCRIPTS, record


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_play_goes_as_recorded(name):
    assert record(name).splitlines() == (FOLDER / name).read_text("utf-8").splitlines()


def test_every_game_has_transcripts():
    assert entry_points(group="fracas.games").names == set(ENCOUNTERS)
