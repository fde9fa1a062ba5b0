"""Making a map in the editor: by mouse, by touch and by keyboard."""

import io
import zipfile

import pytest
import yaml
from playwright.sync_api import expect

from tests.files.maps.made import noise, saved, universal_vtt
from tests.web.browsing import Table

ON_SCREEN = """([x, y]) => {
    document.querySelector(".viewport").scrollIntoView({block: "center"});
    const matrix = document.querySelector(".picture").getScreenCTM();
    const at = new DOMPoint(x, y).matrixTransform(matrix);
    return {x: at.x, y: at.y};
}"""


def pixel(tab, point):
    """Return where a point, in the game's unit, is on the screen."""
    return tab.page.evaluate(ON_SCREEN, point)


def drag(tab, start, end):
    def deed():
        tab.page.mouse.move(**pixel(tab, start))
        tab.page.mouse.down()
        tab.page.mouse.move(**pixel(tab, end), steps=2)
        expect(tab.page.locator(".stroke, .ghost")).to_be_attached()
        tab.page.mouse.up()

    return tab.act(deed)


def touch(tab, *steps):
    """Put fingers down at the pixels of the first step, move them through the rest, and lift."""
    session = tab.context.new_cdp_session(tab.page)
    for at, fingers in enumerate([*steps, []]):
        kind = "touchEnd" if not fingers else "touchMove" if at else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def exported_map(tab):
    with zipfile.ZipFile(io.BytesIO(tab.download("Export").read_bytes())) as archive:
        return yaml.safe_load(archive.read("encounter.yaml"))["map"]


def with_picture(tab, table, folder, label, across):
    (path := folder / "fort.png").write_bytes(saved(noise(200, 100)))
    tab.go(f"{table.path}/encounters")
    return tab.act(lambda: tab.upload("Import one", path)).fill(label, across).follow("Use it")


def test_a_picture_becomes_a_map_by_dragging(site, gm, tmp_path):
    table = Table.made(site, "martin").do("import bladeborn")
    with_picture(gm, table, tmp_path, "Squares across", 20)
    gm.press("Add enemies to Foes").press("Add Grunt").press("Close")
    drag(gm, (2, 0), (12, 10))  # five squares of 2, so it is 10 by 5
    gm.press("Walls").press("Room")
    drag(gm, (0.8, 1.3), (4.2, 3.8)).press("Door")
    drag(gm, (4.1, 1.9), (3.9, 3.2)).press("Wall")
    gm.act(gm.page.get_by_label("Snap to grid").click)
    drag(gm, (4.05, 1.05), (6.5, 0.5)).press("Notes").click_square(2, 2)
    gm.fill("Note", "1. Hall").press("Save", gm.page.locator("dialog"))
    gm.press("Paint").act(lambda: gm.choose("Paint with", "half cover"))
    drag(gm, (6.5, 4.5), (9.5, 4.5))
    drag(gm, (6.5, 3.5), (9.5, 3.5)).press("Undo").press("Walls").press("Secret")
    for key in ("Enter", "ArrowLeft", "Enter"):
        gm.act(lambda key=key: gm.page.locator(".map").press(key))
    grunt = gm.press("Tokens").page.locator('.token[data-key="Grunt"]')
    x, y = map(int, grunt.get_attribute("data-at").split(","))
    drag(gm, (x + 0.5, y + 0.5), (9.5, 0.5))
    expect(grunt).to_have_attribute("data-at", "9,0")
    drawn = exported_map(gm)
    assert drawn["rows"] == ["." * 10] * 4 + ["......AAAA"] and drawn["covers"] == [10, 5]
    *room, (start, end) = drawn["walls"]
    assert [[4, 1], [4, 2]] in room and [[4, 3], [4, 4]] in room
    assert start == [4, 1] and end == pytest.approx([6.5, 0.5], abs=0.05)
    assert drawn["doors"][0] == {"from": [4, 2], "to": [4, 3], "state": "shut"}
    assert drawn["doors"][1]["state"] == "secret"
    assert drawn["notes"] == [{"at": [2.5, 2.5], "text": "1. Hall"}]


def test_one_finger_sets_the_scale_and_two_draw_nothing(site, phone, tmp_path):
    table = Table.made(site, "questfrp").do("import baltar")
    gm = with_picture(phone.with_gm_session(), table, tmp_path, "Metres across", 20)
    west, middle, east = (pixel(gm, (x, 5)) for x in (5, 10, 15))
    touch(gm, [west, middle], [west, east], [west, middle])
    gm.press("Type its size").press("Close")  # which a dialog about a line would have covered
    west, middle, east = (pixel(gm, (x, 5)) for x in (5, 10, 15))
    gm.act(lambda: touch(gm, [west], [middle], [east]))
    gm.fill("Length, in metres", 30).press("Set the scale").press("Type its size")
    width = float(gm.page.get_by_label("Metres across").input_value())
    assert width == pytest.approx(60, rel=0.02)  # 20 * 30 / 10


def test_the_editor_takes_a_dropped_map_and_a_bad_file_changes_nothing(site, gm, tmp_path):
    gm.go(f"{Table.made(site, 'martin').path}/encounters").follow("New encounter")
    dropped = gm.page.evaluate_handle(
        """(text) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "keep.dd2vtt"));
            return transfer;
        }""",
        universal_vtt(saved(noise())).decode(),
    )
    gm.act(lambda: gm.page.dispatch_event(".map", "drop", {"dataTransfer": dropped}))
    gm.press("Walls").press("Secret").click_square(2.5, 4.5).click_square(3.5, 4.5)
    (bad := tmp_path / "keep.png").write_bytes(b"GIF89a")
    gm.act(lambda: gm.upload("Upload a map", bad)).see("This is a GIF")
    expect(gm.page.locator(".door.secret .leaf")).to_have_attribute("d", "M120 200 160 200")
    expect(gm.page.locator(".picture image[href]")).to_have_count(1)
    gm.press("Picture").press("Remove the picture")
    expect(gm.page.locator(".picture image")).to_have_count(0)
    expect(gm.page.locator(".door")).to_have_count(3)  # the file's door and window, and ours
