"""Small pictures and map files, made for the tests."""

import base64
import json
import random
from io import BytesIO

from PIL import Image

SIDES = {"Heroes": [{"character": "tansel"}], "Foes": [{"enemy": "Grunt"}]}


def noise(width=80, height=60, seed=0):
    return Image.frombytes(
        "RGB", (width, height), random.Random(seed).randbytes(width * height * 3)
    )


def saved(image, kind="PNG", **options):
    image.save(written := BytesIO(), kind, **options)
    return written.getvalue()


def opened(content):
    return Image.open(BytesIO(content))


def points(*numbers):
    return [{"x": x, "y": y} for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def universal_vtt(picture=b"", **changes):
    """An 8 by 6 crop from 10,20 of a larger map, with a room that has a door and a window."""
    data = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 8, "y": 6}},
        "line_of_sight": [
            points(12, 21, 11, 21, 11, 25, 11, 25, 17, 25, 17, 23),
            points(17, 22, 17, 21, 13, 21),
            points(0, 25.5, 10.5, 25.5),
            points(40, 40, 50, 40),
        ],
        "objects_line_of_sight": [],
        "portals": [
            {"bounds": points(12, 21, 13, 21), "closed": True},
            {"bounds": points(17, 22, 17, 23), "closed": False},
            {"bounds": points(40, 41, 41, 41), "closed": True},
        ],
        "image": base64.b64encode(picture).decode(),
    }
    return json.dumps({key: it for key, it in (data | changes).items() if it is not None}).encode()


def one_page_dungeon():
    rects = [(-4, -1, 3, 3), (-1, 0, 1, 1), (0, -1, 3, 3), (3, 0, 1, 1), (4, 0, 1, 1), (5, 0, 1, 1)]
    data = {
        "rects": [dict(zip("xywh", rect, strict=True)) for rect in rects],
        "doors": [{"x": x, "y": 0, "type": type} for x, type in [(-1, 1), (3, 6), (4, 4), (5, 2)]],
        "columns": points(1, 1),
        "water": points(-4, -1),
        "notes": [{"ref": "1", "text": "A ruby under the ash.", "pos": {"x": -2.5, "y": 0.5}}],
    }
    return json.dumps(data).encode()


def encounter_in(folder, drawn, files=(), game="martin", sides=SIDES):
    """Write an encounter with this `map`, and these files beside it."""
    for name, content in dict(files).items():
        (folder / name).write_bytes(content)
    path = folder / "fort.yaml"
    path.write_text(json.dumps({"game": game, "name": "Fort", "map": drawn, "sides": sides}))
    return path
