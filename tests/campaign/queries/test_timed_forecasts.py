"""A forecast keeps to its time, by a clock that ticks once each time that it is read."""

from dataclasses import replace
from functools import partial
from itertools import count, repeat

import pytest

import fracas
from fracas.campaign.queries import odds
from fracas.campaign.queries.timed_fights import TimeLimit, count_in_time
from fracas.cli.output import show
from fracas.files.loading import load_encounter
from fracas.lab.run.fight_counts import count_batch
from fracas.lab.statistics import wilson
from fracas.render.terminal.forecasts import show_forecast
from tests.campaign.driver import CampaignDriver


def test_fights_against_the_clock_are_the_simulators_own():
    start = load_encounter("gatehouse").start
    (counts,), cut_off = count_in_time(repeat([start], 2), 7, TimeLimit(1, 1, clock=lambda: 0))
    assert replace(counts, seconds=0) == replace(count_batch(start, 7, 1, 2), seconds=0)
    assert not cut_off


def test_the_fight_under_way_is_played_out_once_no_more_may_start():
    limit = TimeLimit(2, 10_000, clock=partial(next, count()))
    (counts,), cut_off = count_in_time(repeat([load_encounter("duel").start]), 1, limit)
    assert (counts.fights, cut_off) == (1, False)


@pytest.fixture
def forecast_ending_at(tmp_path, monkeypatch):
    table = CampaignDriver(tmp_path / "timed.fracas")
    table.campaign.start("ambush", seed=1)

    def forecast(end):
        clock = partial(next, ticks := count())
        monkeypatch.setattr(odds, "TimeLimit", lambda *_: TimeLimit(end, end, clock=clock))
        try:
            return table.campaign.forecast(fights=1000, seed=1)
        finally:
            assert next(ticks) <= end + 6  # a look from each of three starts, and the sums

    return forecast


def test_a_fight_that_outlasts_the_limit_gives_no_forecast(forecast_ending_at):
    with pytest.raises(fracas.IllegalError, match="over 5 seconds to play out even once"):
        forecast_ending_at(3)


def test_a_fight_that_is_cut_off_is_told_of_and_widens_the_interval(forecast_ending_at, capsys):
    result = forecast_ending_at(400)
    (warning,), party, begun = result.warnings, result.sides[result.party], result.fights + 1
    assert f"time ran out in fight {begun}" in warning.message
    assert (party.low, party.high) == (
        wilson(party.wins, begun)[0],
        wilson(party.wins + 1, begun)[1],
    )
    assert party.low < wilson(party.wins, result.fights)[0]
    show(show_forecast(result))
    assert result.cut_off and f"{party.low:.1%} to " in capsys.readouterr().out
