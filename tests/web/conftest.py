"""One browser and one server for all of these tests. Each test gets fresh tabs and campaigns."""

import filecmp
import shutil
from contextlib import ExitStack

import pytest

from fracas.campaign import demos
from fracas.web import fonts
from tests.web.browsing import DESK, PHONE, Tab, chromium
from tests.web.clients import Client
from tests.web.servers import GM_KEY, serving


@pytest.fixture(scope="package")
def browser():
    """Share a Chromium among this folder's files, none of which runs an event loop of its own."""
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def home_template(tmp_path_factory):
    """Make the demo campaigns and the font subsets once, since they take a new server seconds."""
    folder = tmp_path_factory.mktemp("template")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FRACAS_HOME", str(folder))
        demos.create_missing()
        for face in fonts.FACES.values():
            fonts.latin_subset(face)
    return folder


@pytest.fixture
def home(home_template, tmp_path):
    """Give a data folder to a test that starts a server of its own."""
    return shutil.copytree(home_template, tmp_path / "home")


@pytest.fixture(scope="package")
def shared_server(home_template, tmp_path_factory):
    home = shutil.copytree(home_template, tmp_path_factory.mktemp("shared") / "home")
    with serving(home) as api:
        api.home = home
        yield api


@pytest.fixture
def site(shared_server, home_template):
    """Give the GM's API client for a server that has only the untouched demo campaigns."""
    yield shared_server
    for file in shared_server.home.glob("*.fracas"):
        original = home_template / file.name
        if not original.exists():
            file.unlink()
        elif not filecmp.cmp(original, file):
            shutil.copy2(original, file.with_suffix(".new")).replace(file)


@pytest.fixture
def tabs(browser):
    """Open tabs. None may end with an error in its console, or a request to another host."""
    opened = []

    def open_one(port, size=DESK, **options):
        opened.append(Tab(browser, port, size, **options))
        return opened[-1]

    yield open_one
    for tab in opened:
        tab.close()
    for tab in opened:
        tab.assert_clean()


@pytest.fixture
def gm(site, tabs):
    """Give a tab that has the GM's session, and no page loaded yet."""
    return tabs(site.port).with_gm_session()


@pytest.fixture
def phone(site, tabs):
    return tabs(site.port, PHONE)


@pytest.fixture
def clients():
    with ExitStack() as stack:
        yield lambda api, key=GM_KEY: Client(stack, api.port, key)
