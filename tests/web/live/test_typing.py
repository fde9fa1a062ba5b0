"""What a user types outlasts late replies, other tabs' changes, reloads and restarts."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import Table
from tests.web.servers import serving

# While `held` is a list, events wait in it. `sent` counts them, held or not.
HOLD_EVENTS = """() => {
    const { send } = WebSocket.prototype;
    Object.assign(window, { held: [], sent: 0 });
    WebSocket.prototype.send = function (message) {
        sent++;
        if (held) held.push(() => send.call(this, message));
        else send.call(this, message);
    };
}"""


@pytest.fixture
def table(site):
    return Table.made(site, "martin").do("import zherae")


@pytest.fixture
def other(site, tabs):
    return tabs(site.port).with_gm_session()


def hold_events(tab):
    tab.page.evaluate(HOLD_EVENTS)


def answer_one(tab):
    """Let the oldest held event through, and wait until its answer is shown."""
    handled = int(tab.page.locator("#live").get_attribute("data-handled"))
    tab.page.evaluate("held.shift()()")
    expect(tab.page.locator("#live")).to_have_attribute("data-handled", str(handled + 1))


def enter(tab, text):
    tab.page.keyboard.type(text)
    tab.page.keyboard.press("Enter")


def name_box(tab):
    return tab.page.get_by_label("Name", exact=True)


def rename(tab, name):
    tab.fill("Name", name).act(lambda: tab.page.keyboard.press("Enter"))


def test_the_command_box_loses_only_the_line_that_was_accepted(gm, table):
    box = gm.go(f"{table.path}/table").page.get_by_label("A command in words")
    hold_events(gm)
    box.focus()
    for line in ["help", "nonsense"]:
        enter(gm, line)
        gm.page.keyboard.type("da")
        answer_one(gm)
        gm.page.keyboard.type("mage")
        assert box.input_value() == "damage"
        box.clear()
    for lines, left in [
        (["nonsense"], "nonsense"),
        (["help", "nonsense"], "nonsense"),
        (["nonsense", "help"], ""),
    ]:
        for line in lines:
            enter(gm, line)
        for _ in lines:
            answer_one(gm)
        assert box.input_value() == left
        box.clear()


def test_a_late_reply_leaves_a_number_box_alone(gm, table):
    gm.go(f"{table.path}/party").follow("New hero").step("Talents")
    box = gm.page.get_by_role("spinbutton", name="Robust")
    hold_events(gm)
    box.press("ArrowUp")
    box.press("ArrowUp")
    answer_one(gm)
    box.press("ArrowUp")
    answer_one(gm)
    answer_one(gm)
    assert (box.input_value(), box.get_attribute("value")) == ("3", "3")
    box.select_text()
    enter(gm, "1")
    box.select_text()
    gm.page.keyboard.type("2")
    answer_one(gm)
    assert (box.input_value(), box.get_attribute("value")) == ("2", "1")


def test_a_name_that_is_being_typed_outlasts_another_tab_and_a_reload(gm, other, table):
    rename(gm.go(f"{table.path}/party").follow("New hero").step("Who you are"), "Wren")
    other.go(gm.page.url)
    gm.page.keyboard.type(" the Bo")
    rename(other, "Other")
    expect(name_box(gm)).to_have_attribute("value", "Other")
    gm.page.keyboard.type("ld")
    assert name_box(gm).input_value() == "Wren the Bold"

    # Back at the text that it began with, the box fires no `change`.
    for _ in " the Bold":
        gm.page.keyboard.press("Backspace")
    gm.page.keyboard.press("Tab")
    expect(name_box(other)).to_have_value("Wren")

    name_box(gm).press("End")
    gm.page.keyboard.type("na")
    gm.page.reload()
    expect(name_box(gm)).to_have_value("Wrenna")
    expect(name_box(other)).to_have_value("Wrenna")


def test_a_half_edited_box_that_another_tab_removes_sends_nothing(gm, other, table):
    gm.go(f"{table.path}/encounters").follow(re.compile("New")).press("Draw a map").press("Size")
    other.go(gm.page.url)
    gm.page.get_by_label("Width").press("3")
    hold_events(gm)
    other.press("Size").press("Remove the map").press(
        "Remove the map", other.page.locator("dialog")
    )
    expect(gm.page.get_by_label("Width")).to_have_count(0)
    assert gm.page.evaluate("sent") == 0


def test_half_typed_text_outlasts_a_restart_once_but_a_key_does_not(tabs, home):
    with serving(home) as api:
        table = Table.made(api, "martin").do("import zherae")
        party, fight, builder = (tabs(api.port).as_gm() for _ in range(3))
        stranger = tabs(api.port).go(f"{table.path}/party")
        party.go(f"{table.path}/party").fill("A new note", "We set out").press("Write")
        party.fill("A new note", "The inn is")
        party.press("Skill test").fill("Skill", "For")
        fight.go(f"{table.path}/table").fill("A command in words", "rest lo")
        builder.go(f"{table.path}/party").follow("New hero").step("Who you are").fill("Name", "Wre")
        stranger.page.locator("summary").click()
        stranger.page.locator("[name=key]").fill("half a key")
        everyone = [party, fight, builder, stranger]
        for tab in everyone:
            tab.cut_off = True
            tab.page.evaluate("document.body.id = 'before'")
    with serving(home, port=api.port):
        for tab in everyone:
            expect(tab.page.locator("#before")).to_have_count(0)
            assert tab.ready().page.evaluate("sessionStorage['kept text']") is None
        assert stranger.page.locator("[name=key]").input_value() == ""
        expect(fight.page.get_by_label("A command in words")).to_have_value("rest lo")
        expect(party.page.get_by_label("A new note")).to_have_value("The inn is")
        expect(party.press("Skill test").page.locator("[name=skill]")).to_have_value("For")
        expect(name_box(builder)).to_have_value("Wre")
        enter(builder, "n")
        expect(builder.page.locator("#sheet")).to_contain_text("Wren")
        fight.page.reload()
        assert fight.ready().page.get_by_label("A command in words").input_value() == ""


def test_arrow_keys_walk_through_the_narrowed_suggestions(gm, table):
    box = gm.go(f"{table.path}/party").press("Skill test").page.locator("[name=skill]")
    shown = box.locator("xpath=../../select/option[not(@hidden)]")
    everything = shown.all_text_contents()
    box.fill("r")
    narrowed = shown.all_text_contents()
    assert 3 < len(narrowed) < len(everything)
    box.press("Tab")
    for suggestion in narrowed[1:4]:
        gm.page.keyboard.press("ArrowDown")
        assert box.input_value() == suggestion
    gm.page.keyboard.press("Tab")
    assert shown.all_text_contents() == everything


def test_a_theme_reaches_the_tabs_that_are_already_open(gm, table):
    second = gm.go(f"{table.path}/party").context.new_page()
    second.goto(gm.page.url)
    gm.button("Light or dark").click()
    expect(second.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_next_note_can_be_begun_before_the_last_is_answered(gm, table):
    box = gm.go(f"{table.path}/party").page.get_by_label("A new note")
    gm.page.get_by_label("Share it").check()
    hold_events(gm)
    box.focus()
    enter(gm, "the gate is barred")
    gm.page.keyboard.type("the key")
    answer_one(gm)
    gm.page.keyboard.type(" is lost")
    assert box.input_value() == "the key is lost"
    assert [(it["text"], it["shared"]) for it in table.view["notes"]] == [
        ("the gate is barred", True)
    ]
    assert not gm.page.get_by_label("Share it").is_checked()


def test_a_half_typed_note_outlasts_other_pages_until_it_is_written(gm, table):
    note = gm.go(f"{table.path}/party").page.get_by_label("A new note")
    gm.fill("A new note", "The inn is").follow("Dice", role="link").follow("Chat", role="link")
    gm.follow("Party", role="link")
    expect(note).to_have_value("The inn is")
    gm.follow("Dice", role="link").page.go_back()
    expect(note).to_have_value("The inn is")
    gm.ready().press("Write").follow("Dice", role="link").follow("Party", role="link")
    expect(note).to_have_value("")
    assert [one["text"] for one in table.view["notes"]] == ["The inn is"]
