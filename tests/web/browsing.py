"""Real Chromium on the real server. Each page is watched for errors, and for all it is sent."""

import json
import os
import re
import shutil
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from fracas.web.live.regions import Outline
from tests.web.servers import GM_KEY

DESK = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PATIENCE = int(os.environ.get("FRACAS_PATIENCE", 120_000))  # ms
expect.set_options(timeout=PATIENCE)
# With these left on, Chromium starts extra processes for each tab, which double the tests' cost.
UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
# The flag replaces Playwright's own list, of which these matter here.
UNUSED_FEATURES += ",HttpsUpgrades,PaintHolding,MediaRouter,OptimizationHints,PreconnectToSearch"
UNUSED_FEATURES += ",NetworkTimeServiceQuerying,AimEnabled,LensOverlay,DestroyProfileOnBrowserClose"
FLAGS = [
    "--disable-quic",
    "--disable-gpu",
    "--font-render-hinting=none",  # or the headless shell sets text wider than a browser does
    "--disable-software-rasterizer",
    f"--disable-features={UNUSED_FEATURES}",
]


def program_path(*names):
    """Find a browser or a proxy. With none, skip the test, or fail it if one is expected."""
    if (path := next(filter(None, map(shutil.which, names)), None)) is None:
        give_up = pytest.fail if os.environ.get("FRACAS_EXPECT_BROWSER") else pytest.skip
        give_up(f"this test needs {names[0]} on the PATH")
    return path


@contextmanager
def chromium():
    """Launch the machine's Chromium: if it can, the build with no windows, which is quicker."""
    path = program_path("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


def wait_until_connected(page):
    page.locator("#live[data-connected]").wait_for(state="attached")


def renderings_in(frames):
    """Yield the whole HTML of each rendering in a socket's messages, as a browser must build it."""
    regions = {}
    for update in map(json.loads, frames):
        if update["html"] is not None:
            sent = update["regions"].items()
            regions = {id: regions[id] if html is None else html for id, html in sent}
            yield Outline(update["html"], regions).whole()


class Tab:
    """One browser, with cookies of its own."""

    def __init__(self, browser, port, size=DESK, **options):
        self.base = f"http://127.0.0.1:{port}"
        # So that nothing is still on its way when it is measured.
        self.context = browser.new_context(**size, **{"reduced_motion": "reduce", **options})
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.errors, self.hosts, self.frames, self.documents = [], set(), [], []
        self.cut_off = False  # failed connections are to be expected
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda box: (self.errors.append("a script ran"), box.dismiss()))
        self.page.on("request", lambda request: self.hosts.add(urlsplit(request.url).hostname))
        self.page.on("websocket", self._listen)

    def _listen(self, socket):
        self.hosts.add(urlsplit(socket.url).hostname)
        socket.on("framereceived", lambda frame: self.frames.append(str(frame)))

    def go(self, path):
        response = self.page.goto(self.base + path if path.startswith("/") else path)
        self.documents.append(response.text())
        return self.ready()

    def ready(self):
        wait_until_connected(self.page)
        return self.end_gesture()

    def as_gm(self):
        return self.go(f"/enter?key={GM_KEY}")

    def with_gm_session(self):
        """Get the GM's cookie without the cost of loading the home page. No pass is stored."""
        self.context.request.get(f"{self.base}/enter?key={GM_KEY}", max_redirects=0)
        return self

    def wire(self):
        """Return all that the server has sent to this tab, as pages and over its sockets."""
        return "\n".join(self.documents + self.frames)

    def button(self, name, within=None):
        exact = isinstance(name, str)
        return (within or self.page).get_by_role("button", name=name, exact=exact).first

    def act(self, deed):
        """Do something that the server is told of, and wait until its answer is shown."""
        before = self.page.evaluate("document.getElementById('live').dataset.handled")
        deed()
        answered = f'#live:not([data-waiting], [data-handled="{before}"])'
        self.page.locator(answered).wait_for(state="attached")
        return self.end_gesture()

    def end_gesture(self):
        """Press a key, so that the next click is not taken for half of a double click."""
        self.page.keyboard.press("Shift")
        return self

    def press(self, name, within=None):
        return self.act(self.button(name, within).click)

    def follow(self, name, within=None, role="button"):
        """Click what leads to another page."""
        with self.page.expect_navigation():
            (within or self.page).get_by_role(role, name=name).first.click()
        return self.ready()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(str(text))
        return self

    def see(self, text):
        expect(self.page.locator(".app")).to_contain_text(text)
        return self

    def text(self):
        return self.page.locator(".app").inner_text()

    def download(self, name):
        with self.page.expect_download() as saved:
            self.button(name).click()
        self.end_gesture()
        return saved.value.path()

    def upload(self, label, path):
        self.page.get_by_label(label).set_input_files(path)

    def point(self, x, y):
        """Return the pixel at the middle of a square of the map."""
        self.page.locator(".map").scroll_into_view_if_needed()
        return self.page.evaluate(
            """([x, y]) => {
                const matrix = document.querySelector(".map").getScreenCTM();
                const at = new DOMPoint(40 * x + 20, 40 * y + 20).matrixTransform(matrix);
                return [at.x, at.y];
            }""",
            [x, y],
        )

    def click_square(self, x, y):
        return self.act(lambda: self.page.mouse.click(*self.point(x, y)))

    def token(self, name):
        return self.page.locator(f'.token[data-value="{name}"]')

    def at(self, revision):
        self.page.wait_for_selector(f'[data-revision="{revision}"]', state="attached")
        return self

    def open(self, summary):
        self.page.locator("summary", has_text=summary).first.click()
        return self.end_gesture()

    def step(self, title):
        """Go to a step of the hero builder."""
        return self.press(re.compile(f"^{title}"), self.page.get_by_label("Steps", exact=True))

    def choose(self, label, value):
        return self.page.get_by_role("combobox", name=label).first.select_option(value)

    def hold_next_click(self):
        """Keep the next event from the server, as a slow network would, until `let_it_through`."""
        self.page.evaluate(
            """() => {
                const { send } = WebSocket.prototype;
                WebSocket.prototype.send = function (message) {
                    window.release = () => {
                        WebSocket.prototype.send = send;
                        this.send(message);
                    };
                };
            }"""
        )

    def let_it_through(self):
        self.page.evaluate("release()")

    def stay_on_this_page(self):
        """Cancel navigations, as if the next page took for ever to arrive."""
        self.page.evaluate("navigation.onnavigate = (event) => event.preventDefault(); null")

    def close(self):
        """Leave each page first, since Chromium can hang on closing one that is navigating."""
        errors = list(self.errors)
        for page in self.context.pages:
            for _ in range(3):
                with suppress(Error):
                    page.goto("about:blank", timeout=10_000)
                    break
        self.context.close()
        self.errors = errors

    def campaign(self):
        return re.search(r"/campaigns/([^/]+)", self.page.url)[1]

    def assert_clean(self):
        offline = re.compile(
            "ERR_CONNECTION|WebSocket connection to .* failed|ERR_EMPTY_RESPONSE|ERR_INTERNET"
            "|ERR_SOCKET_NOT_CONNECTED"
        )
        errors = [one for one in self.errors if not (self.cut_off and offline.search(one))]
        assert not errors, errors
        assert self.hosts <= {"127.0.0.1", None}


def seat(gm, phone, campaign, name, *heroes):
    """Have the phone ask to join with these heroes, and the GM let it in."""
    gm.go(f"/campaigns/{campaign}/players")
    phone.go(gm.page.get_by_role("link", name="Join from this computer").get_attribute("href"))
    phone.fill("Your name", name)
    for hero in heroes:
        phone.page.get_by_label(hero, exact=True).check()
    phone.press("Ask to join").see("Waiting for the GM")
    with phone.page.expect_navigation():
        gm.press(f"Let in {name}")
    phone.ready()


class Table:
    """One campaign through the API, to set scenes with and to check the pages against."""

    def __init__(self, api, id):
        self.api, self.id, self.path = api, id, f"/campaigns/{id}"

    @classmethod
    def made(cls, api, game, name="Ours"):
        return cls(api, api.post("/campaigns", json={"name": name, "game": game}).json()["id"])

    def do(self, *commands):
        for command in commands:
            reply = self.api.post(f"{self.path}/commands", json={"command": command})
            assert reply.status_code == 200, reply.text
        return self

    def begin(self, encounter, *first):
        """Start a fight in which everyone acts in the order listed."""
        self.do({"do": "start", "encounter": encounter, "seed": 1, "held": True})
        fight = self.view["fight"]
        for place, one in enumerate([] if fight["ticks"] else fight["combatants"]):
            self.do({"do": "modify", "who": one["name"], "amount": 900 - 50 * place})
        return self.do(*first, "begin")

    @property
    def view(self):
        return self.api.get(self.path).json()

    @property
    def log(self):
        return self.api.get(f"{self.path}/log").json()

    def __getitem__(self, name):
        view = self.view
        everyone = view["fight"]["combatants"] if view["fight"] else view["heroes"]
        return next(one for one in everyone if one["name"] == name)
