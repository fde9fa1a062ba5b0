"""A program that reads a picture on standard input, and writes a PNG of its pixels alone.

A map loses nothing in encoding, and each of its pixels is the mean of just those that it covers.
So what lies under fog never colours what lies outside it.
"""

import sys
from io import BytesIO

from PIL import Image, ImageOps

BACKGROUND = (208, 204, 196)  # behind a map that is partly transparent
STRIP = 128  # rows are scaled this many at a time, to save memory


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey
        image = image.point(lambda level: level / 257)
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _scaled(image: Image.Image, side: int, mode: str) -> Image.Image:
    """Return a picture with neither side longer than this, in RGB or RGBA."""
    share = min(1, side / max(image.size))
    width, height = (max(1, round(length * share)) for length in image.size)
    scaled = Image.new(mode, (width, height), BACKGROUND)
    for top in range(0, height, STRIP):
        bottom = min(top + STRIP, height)
        first, last = top * image.height / height, bottom * image.height / height
        strip = _in_colour(image.crop((0, int(first), image.width, int(last) + 1)))
        box = 0, first % 1, image.width, last - int(first)
        strip = strip.resize((width, bottom - top), Image.Resampling.BOX, box)
        scaled.paste(strip, (0, top), strip if (strip.mode, mode) == ("RGBA", "RGB") else None)
    return scaled


def main(shape: str, side: int) -> None:
    Image.MAX_IMAGE_PIXELS = None  # the caller has checked
    is_map = shape == "map"
    with Image.open(BytesIO(sys.stdin.buffer.read()), formats=["PNG", "JPEG", "WEBP"]) as source:
        longest = side if is_map else 8 * side
        share = min(1, longest / max(source.size))
        source.draft(None, (int(source.width * share) or 1, int(source.height * share) or 1))
        image = _scaled(source, longest, "RGB" if is_map else "RGBA")
        image.getexif()[274] = source.getexif().get(274, 1)  # which way is up
    source.close()
    ImageOps.exif_transpose(image, in_place=True)
    if not is_map:
        image = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS)
    image.info.clear()
    image.save(written := BytesIO(), "PNG", compress_level=1)
    sys.stdout.buffer.write(written.getbuffer())


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
