"""Markers, seeds and the fixtures that all tests share."""

import gc
import os
import secrets
import signal
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from tests.campaign.driver import CampaignDriver

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "long", settings.get_profile("seeded"), max_examples=1500, derandomize=False
)
settings.load_profile(os.environ.get("FRACAS_FUZZ", "seeded"))

TESTS = Path(__file__).parent
MARKERS = [
    "slow: takes seconds, or a browser; left out of ./test, and run compiled by ./test --slow",
    "both_engines: run compiled too, by ./test --slow, since mypyc checks types at run time",
]
# Every test in these folders is marked `both_engines`.
RULES_TESTS = [TESTS / name for name in ("engine", "games", "transcripts")]
# These start first, so that no core is left to finish a long file alone.
LONGEST_TESTS = [
    TESTS / name
    for name in (
        "test_engines.py",
        "test_docs.py",
        "campaign/test_random_features.py",
        "campaign/test_random_undo.py",
        "games/test_conformance.py",
        "games/snowballs",
        "hostile",
        "web",
    )
]


def pytest_configure(config):
    gc.set_threshold(50_000, 5, 20)  # by default, collecting takes a sixth of the tests' time
    for marker in MARKERS:
        config.addinivalue_line("markers", marker)
    # A run in the background ignores Ctrl-C, and so would the processes that tests send it to.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)  # before -m selects by the markers
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("slow")
        if any(map(item.path.is_relative_to, RULES_TESTS)):
            item.add_marker("both_engines")
    items.sort(key=lambda item: not any(map(item.path.is_relative_to, LONGEST_TESTS)))


def pytest_collection_finish():
    """Keep the garbage collector from walking every imported module again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def hasty_expert(monkeypatch):
    """Cut `expert` down to a few rollouts, for tests of anything but how well it plays."""
    monkeypatch.setattr("fracas.gamekit.expert.tactic.BUDGET", 0)
    monkeypatch.setattr("fracas.gamekit.expert.search.FIRST_ROLLOUTS", 2)


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """Keep every test away from the campaigns of whoever runs it."""
    monkeypatch.setenv("FRACAS_HOME", str(tmp_path / "data folder"))
    monkeypatch.delenv("FRACAS_GM_KEY", raising=False)


@pytest.fixture(autouse=True)
def same_seeds(monkeypatch):
    """Draw the same seeds on every run for a test that gives none."""
    monkeypatch.setattr(secrets, "randbelow", Random(1).randrange)


@pytest.fixture(autouse=True, scope="session")
def fixed_seed_in_other_processes():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(TESTS / "fixed_seed"), prepend=os.pathsep)
        yield


@pytest.fixture
def table(tmp_path):
    """Give an empty campaign, ready for commands in words."""
    table = CampaignDriver(tmp_path / "campaign.fracas")
    yield table
    table.campaign.close()


@pytest.fixture(scope="module")
def browser():
    """Give a Chromium. Each file gets its own, since its event loop is in other tests' way."""
    from tests.web.browsing import chromium

    with chromium() as launched:
        yield launched
