"""Universal VTT and One Page Dungeon files, and pictures."""

import struct
import tracemalloc
import zlib

import pytest
from PIL import Image

import fracas
from fracas.files.archives import packed
from fracas.files.loading import load_encounter
from fracas.files.maps import pictures
from fracas.files.maps.map_files import read_map_file
from tests.command_line import run_fracas
from tests.files.maps.made import (
    encounter_in,
    noise,
    one_page_dungeon,
    opened,
    points,
    saved,
    universal_vtt,
)

PNG = saved(noise())


def png_claiming(width, height, png=PNG):
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def progressive_claiming(side, subsampling):
    jpeg = saved(noise(), "JPEG", progressive=True, subsampling=subsampling)
    return jpeg.replace(struct.pack(">HH", 60, 80), struct.pack(">HH", side, side), 1)


def test_a_cropped_universal_vtt_keeps_only_what_is_on_its_picture(tmp_path):
    path = encounter_in(tmp_path, {"file": "tomb.json"}, {"tomb.json": universal_vtt(PNG)})
    drawn = load_encounter(path).written["map"]
    assert drawn["rows"] == ["........"] * 6 and drawn["picture"]["size"] == [8, 6]
    assert drawn["walls"] == [
        [[2, 1], [1, 1], [1, 5], [7, 5], [7, 3]],
        [[7, 2], [7, 1], [3, 1]],
        [[0, 5.5], [0.5, 5.5]],
    ]
    assert drawn["doors"] == [
        {"from": [2, 1], "to": [3, 1], "state": "shut"},
        {"from": [7, 2], "to": [7, 3], "state": "window"},
    ]
    assert fracas.simulate(path, fights=5, seed=1).draws == 0


def test_outside_dungeondraft_a_portal_that_is_not_closed_is_an_open_door():
    found = read_map_file(universal_vtt(objects_line_of_sight=None, format="1.0"))
    assert [door["state"] for door in found.doors] == ["shut", "open"]


def test_a_path_inside_a_map_file_is_not_opened(tmp_path):
    files = {"a.uvtt": universal_vtt(image=str(tmp_path / "fort.png")), "fort.png": PNG}
    loaded = load_encounter(encounter_in(tmp_path, "a.uvtt", files))
    assert loaded.picture is None and "does not hold one" in loaded.warnings[0].message
    both = {"file": "a.uvtt", "image": "fort.png"}
    assert load_encounter(encounter_in(tmp_path, both)).picture.size == (8, 6)


def test_a_one_page_dungeon_has_its_doors_columns_and_notes(tmp_path):
    path = encounter_in(tmp_path, {"file": "abbey.dd2vtt"}, {"abbey.dd2vtt": one_page_dungeon()})
    loaded = load_encounter(path)
    assert loaded.map == ["~..#...###", "...+...S=.", "...#.o.###"]
    assert loaded.start.grid.door_states() == ["shut", "secret", "locked"]
    assert [(note.at, note.text) for note in loaded.map_notes] == [
        ((1.5, 1.5), "1. A ruby under the ash."),
        ((8.5, 1.5), "A portcullis."),
    ]


def test_with_no_squares_a_files_walls_are_left_out_with_a_note(tmp_path):
    sides = {name: [{"enemy": "Footpad"}] for name in "AB"}
    path = encounter_in(tmp_path, "a.uvtt", {"a.uvtt": universal_vtt(PNG)}, "questfrp", sides)
    loaded = load_encounter(path)
    assert list(loaded.written["map"]) == ["picture"] and loaded.picture.size == (12, 9)
    assert "walls and doors are left out" in loaded.warnings[0].message


BAD_MAPS = {
    "empty": b"",
    "damaged or cut short, at line 1": universal_vtt(PNG)[:-50],
    "not JSON": b"\0\1\2 hello",
    "since it is not JSON": b"[" * 100_000,
    'neither "resolution" nor "rects"': b"{}",
    'at "line_of_sight.0.1.x"': universal_vtt(line_of_sight=[points(1, 1, float("nan"), 2)]),
    "limit of 200 by 200": universal_vtt(resolution={"map_size": {"x": 900, "y": 9}}),
    "picture in this map is damaged": universal_vtt(image="A" * 2001),
    "600,000 values": b'{"rects": [' + b"{}," * 400_000,
    "is an SVG": universal_vtt(b"<svg/>"),
}


@pytest.mark.parametrize("cause", BAD_MAPS)
def test_a_bad_map_file_is_refused_with_the_cause(tmp_path, cause):
    path = encounter_in(tmp_path, {"file": "a.uvtt"}, {"a.uvtt": BAD_MAPS[cause]})
    (problem,) = [it for it in fracas.check(path).problems if it.severity == "error"]
    assert cause in problem.message and problem.line == 1


@pytest.mark.parametrize("content, cause", [(PNG, "image: FILE"), (universal_vtt(), "file: FILE")])
def test_a_map_given_for_an_encounter_is_told_where_it_goes(tmp_path, content, cause):
    (tmp_path / "fort").write_bytes(content)
    assert cause in fracas.check(tmp_path / "fort").problems[0].message


BAD_PICTURES = {
    "is an SVG": b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    "is a GIF": saved(noise(), "GIF"),
    "not a picture": b"hello",
    "50,000 by 50,000 pixels, which is past the limit": png_claiming(50_000, 50_000),
    "65,535 on a side": png_claiming(1, 10_000_000),
    "56 million for a WEBP": b"RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f" + b"\xff" * 9,
    "150 million for a full-colour PNG": png_claiming(14_000, 14_000),
    "80 million for a progressive JPEG with full": progressive_claiming(12_000, "4:4:4"),
    "damaged, or cut short": PNG[:2000],
    "is damaged": PNG[:20],
}


@pytest.mark.parametrize("cause", BAD_PICTURES)
def test_a_bad_picture_is_refused_with_the_cause(cause):
    with pytest.raises(fracas.UnreadableError, match=cause):
        pictures.map_picture(BAD_PICTURES[cause])


def test_a_kind_that_unpacks_to_less_may_have_more_pixels():
    grey = png_claiming(14_000, 14_000, saved(noise().convert("L")))
    assert pictures.checked(grey).pixels == (14_000, 14_000)
    assert pictures.checked(progressive_claiming(12_000, "4:2:0")).pixels == (12_000, 12_000)


def test_an_emoji_does_not_multiply_a_large_files_memory():
    raw = universal_vtt()[:-1] + ', "by": "\N{DRAGON}'.encode() + b"x" * 21_000_000 + b'"}'
    tracemalloc.start()
    try:
        assert read_map_file(raw).size == (8, 6)
        assert tracemalloc.get_traced_memory()[1] < 4 * len(raw)  # it would take 4 + 4 times
    finally:
        tracemalloc.stop()


def test_a_file_past_100_mb_is_refused(tmp_path):
    with (tmp_path / "a.uvtt").open("wb") as file:
        file.truncate(100 * 1024 * 1024 + 1)
    assert "100 MB" in str(fracas.check(encounter_in(tmp_path, "a.uvtt")).problems)


def test_a_photograph_comes_upright_scaled_down_and_stripped():
    photograph, exif = Image.new("RGB", (5000, 100), "blue"), Image.Exif()
    photograph.paste("red", (0, 0, 2500, 100))
    exif[274], exif[270] = 6, "Our house"  # to be turned clockwise, so the left is the top
    content = pictures.map_picture(saved(photograph, "JPEG", exif=exif, comment="Our")).content
    image = opened(content)
    assert image.size == (82, 4096)  # 100 * 4096 / 5000 = 81.92
    assert image.getpixel((40, 9))[0] > 240 and image.getpixel((40, 4000))[2] > 240
    assert b"Our" not in content and not image.getexif() and not image.info


@pytest.mark.parametrize("options", [{}, {"lossless": True}, {"exif": b"Exif\0\0II*\0\0\0\0\0"}])
def test_every_kind_of_webp_has_its_size_read(options):
    assert pictures.checked(saved(noise(301, 77), "WEBP", **options)).pixels == (301, 77)


@pytest.mark.parametrize(
    "files, cause",
    [
        ({"map.png": PNG}, "must hold one encounter"),
        ({f"{at}.png": b"" for at in range(21)}, "limit of 20 files"),
        ({"a.yaml": b"game: martin\nmap: {image: b.png}\nsides: {}"}, "no such file"),
    ],
)
def test_a_bad_zip_file_is_refused_with_the_cause(tmp_path, files, cause):
    (path := tmp_path / "fort.zip").write_bytes(content := packed(files))
    assert cause in str(fracas.check(path).problems)
    path.write_bytes(content[:-30])
    assert "ZIP file is damaged" in str(fracas.check(path).problems)


@pytest.mark.slow
def test_balance_writes_the_picture_beside_its_line_up(tmp_path):
    path = encounter_in(tmp_path, "a.uvtt", {"a.uvtt": universal_vtt(PNG)})
    (output := tmp_path / "out" / "hard.yaml").parent.mkdir()
    run_fracas("balance", path, "--enemies", "Grunt", "--most", "1", "--workers", "1", "-o", output)
    before, after = (load_encounter(it, keeps_pictures=True) for it in (path, output))
    assert after.picture and after.written["map"] == before.written["map"]
