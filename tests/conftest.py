import os
import secrets
import shutil
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test reaches the campaigns of whoever runs it."""
    monkeypatch.setenv("FRACAS_HOME", str(tmp_path / "data folder"))
    monkeypatch.delenv("FRACAS_GM_KEY", raising=False)


@pytest.fixture(autouse=True)
def same_seeds(monkeypatch):
    """A test that gives no seed has the same ones drawn for it on every run."""
    monkeypatch.setattr(secrets, "randbelow", Random(1).randrange)


@pytest.fixture(autouse=True, scope="session")
def one_seed_in_other_processes():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).with_name("one_seed")), prepend=os.pathsep)
        yield


@pytest.fixture(scope="module")
def browser():
    """It is not kept for the session, since its event loop would be in other tests' way."""
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    if (path := next(filter(None, map(shutil.which, names)), None)) is None:
        give_up = pytest.fail if os.environ.get("FRACAS_EXPECT_BROWSER") else pytest.skip
        give_up("the browser tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
