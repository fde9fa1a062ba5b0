"""Opening to phones, on made-up adapters whose addresses are all this machine's loopback."""

import errno
import socket
import sys

import httpx
import pytest

from fracas.common.errors import FracasError
from fracas.web.access import network
from tests.web.browsing import Table
from tests.web.servers import serving

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")
WIFI, HOTEL, UNPLUGGED = "127.0.0.2", "127.0.0.3", "127.0.0.4"
# Starts the server with the adapters that are listed in a file in its data folder.
WITH_ADAPTERS = (
    "import fracas.web.access.network as it, fracas.cli.main as cli; "
    "it.own_addresses = lambda: (it.data_dir.data_folder() / 'adapters').read_text().split(); "
    "cli.main()"
)


@pytest.fixture
def adapters(monkeypatch, tmp_path):
    listed, bind = [], socket.socket.bind

    def bind_unless_unplugged(self, address):
        if address[0] == UNPLUGGED:
            raise OSError(errno.EADDRNOTAVAIL, "not available")
        bind(self, address)

    monkeypatch.setenv("FRACAS_HOME", str(tmp_path))
    monkeypatch.setattr(network, "own_addresses", listed.copy)
    monkeypatch.setattr(socket.socket, "bind", bind_unless_unplugged)
    return listed


def test_an_address_that_will_not_bind_is_passed_over(adapters):
    adapters += [UNPLUGGED, WIFI]
    server = network.Network(0, False, socket.socket.close)
    server.open()
    assert server.addresses() == [WIFI] and server.unopened() == []
    assert network.Network(0, True, socket.socket.close).addresses() == [WIFI]


def test_with_no_address_that_binds_the_table_stays_closed(adapters):
    adapters.append(UNPLUGGED)
    server = network.Network(0, False, socket.socket.close)
    with pytest.raises(FracasError, match="on no network"):
        server.open()
    assert not server.is_open


def test_the_code_follows_a_change_of_network_once_the_gm_opens_the_new_one(tabs, home):
    (adapters := home / "adapters").write_text(WIFI)
    with serving(home, program=("-c", WITH_ADAPTERS)) as api:
        gm = tabs(api.port).with_gm_session().go(f"{Table.made(api, 'martin').path}/players")
        gm.press("Open to phones").see(f"http://{WIFI}:")
        adapters.write_text(HOTEL)
        gm.see("Open to phones")
        assert WIFI not in gm.text()
        gm.press("Open to phones").see(f"http://{HOTEL}:")

        def status(address):
            return httpx.get(f"http://{address}:{api.port}/", trust_env=False).status_code

        assert (status(HOTEL), status(WIFI)) == (200, 403)
        adapters.write_text(f"{HOTEL} {WIFI}")
        gm.see(f"another network too, at {WIFI}").press("Open to phones there too")
        assert status(WIFI) == 200
        gm.page.close()


def test_a_phone_whose_storage_has_been_emptied_keeps_its_pass(tabs, home):
    (home / "adapters").write_text(WIFI)
    with serving(home, program=("-c", WITH_ADAPTERS)) as api:
        gm = tabs(api.port).with_gm_session().go(f"{Table.made(api, 'martin').path}/players")
        address = gm.press("Open to phones").page.locator("figcaption").inner_text()
        phone = gm.context.browser.new_page()
        phone.goto(address)
        before = phone.wait_for_function("() => localStorage.passes").json_value()
        phone.evaluate("localStorage.clear()")
        phone.context.clear_cookies(name=f"fracas-{api.port}-player")
        phone.goto(address)
        assert phone.wait_for_function("() => localStorage.passes").json_value() == before
        assert [one["name"] for one in phone.context.cookies(address)] == [
            f"fracas-{api.port}-player"
        ]
        phone.close()
        gm.page.close()
