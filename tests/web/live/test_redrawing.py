"""What is sent for a redraw, and what a browser makes of it."""

from itertools import combinations
from random import Random

import htpy as h
from hypothesis import given
from hypothesis import strategies as st

from fracas.web.components.token_spacing import ROOM, spread
from fracas.web.live.changes import changes, tags_of
from tests.campaign.tables import skirmish
from tests.web.browsing import Table

TAGS = st.lists(st.sampled_from(["b>", "/b>", *(f'li class="a long one">{at}' for at in range(5))]))
AWKWARD = ["a", "<b>", "&amp;", '" x="', "it's", "🐭", "a/", " ", "</li>"]
# Draws each in turn with the page's own modules, and gives what differs from the browser's reading.
REPLAY = """async (steps) => {
    const [{Drawing, pieces}, {h, render}] = await Promise.all([import("drawing"), import("vue")]);
    const drawing = new Drawing();
    const [ours, theirs] = [0, 1].map(() => document.createElement("div"));
    return steps.flatMap(([changes, html]) => {
        render(h("div", pieces(drawing.change(changes))), ours);
        theirs.innerHTML = html;
        return ours.firstChild.isEqualNode(theirs) ? [] : [[ours.firstChild.innerHTML, html]];
    });
}"""


@given(TAGS, TAGS)
def test_the_changes_lead_from_any_drawing_to_any_other(old, new):
    parts = [[one] if isinstance(one, str) else old[slice(*one)] for one in changes(old, new)]
    assert [tag for part in parts for tag in part] == new


def test_only_the_new_line_of_a_scrolling_log_is_sent():
    old, new = (
        tags_of(str(h.ol[[h.li(data_key=at)[f"Line {at}"] for at in range(first, first + 50)]]))
        for first in (1, 2)
    )
    assert changes(old, new) == [[0, 1], [3, 101], 'li data-key="51">Line 51', "/li>", "/ol>"]


def test_a_browser_builds_what_it_would_have_read(gm):
    random = Random(1)

    def part(depth):
        text = random.choice(AWKWARD)
        leaves = [text, h.br, h.input(value=text, required=random.random() < 0.5)]
        leaves.append(h.svg(viewBox="0 0 1 1")[h.path(id=text), h.text[text]])
        if not depth or random.random() < 0.3:
            return random.choice(leaves)
        box = random.choice([h.div, h.section, h.span])
        key = random.choice([None, "one that is keyed", text])
        return box(title=text, data_key=key)[[part(depth - 1) for _ in range(random.randrange(4))]]

    parts, steps, old = [part(3) for _ in range(6)], [], []
    for _ in range(200):
        parts.insert(random.randrange(6), random.choice([part(3), *parts]))
        del parts[random.randrange(7)]
        html = "".join(h.main[parts].iter_chunks())
        steps.append([changes(old, old := tags_of(html)), html])
    assert gm.page.evaluate(REPLAY, steps) == []


def test_a_log_that_is_out_of_sight_catches_up(site, tabs):
    table = Table.made(site, "martin").begin(skirmish("martin", ["Ana"]))
    low = tabs(site.port, {"viewport": {"width": 390, "height": 300}}).as_gm()
    low.go(f"{table.path}/table")
    table.do("announce a horn sounds")
    low.page.locator(".log li", has_text="a horn sounds").wait_for(state="attached")


@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(-60, 60), st.integers(-20, 20))))
def test_no_token_on_a_field_covers_another(crowd):
    everyone = tuple((str(at), side, (x, y)) for at, (side, x, y) in enumerate(crowd))
    places = spread(everyone, 88)
    assert len(places) == len(crowd) and all(places[name] == at for name, _, at in everyone[:1])
    for (x, y), (other_x, other_y) in combinations(places.values(), 2):
        assert abs(x - other_x) >= ROOM or abs(y - other_y) >= ROOM
