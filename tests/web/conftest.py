import pytest

from tests.web.browsing import DESK, PHONE, Tab
from tests.web.servers import serving


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home")) as api:
        yield api


@pytest.fixture
def tabs(browser):
    """Opens tabs, none of which may end with an error in its console or a request abroad."""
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
    return tabs(site.port).as_gm()


@pytest.fixture
def phone(site, tabs):
    return tabs(site.port, PHONE)
