"""A program that reads a picture on standard input, and writes a PNG of its pixels alone.

It loses nothing in encoding, and each of its pixels is the mean of just those that it covers.
So what lies under fog never colours what lies outside it.
"""

import sys
from io import BytesIO

from PIL import Image, ImageOps, WebPImagePlugin

BACKGROUND = (208, 204, 196)  # behind a map that is partly transparent
SPARE = 4  # a square is cut from a picture this many times as long, so a narrow one stays sharp
STRIP = 128  # rows are scaled this many at a time, to save memory


class _LeanWebP(WebPImagePlugin.WebPImageFile):
    """Frees the decoder's two copies of the pixels, which it is done with, before making ours."""

    def load_prepare(self) -> None:
        vars(self).pop("_decoder", None)
        super().load_prepare()


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey
        image = image.point(lambda level: level / 257)
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _scaled(image: Image.Image, side: int) -> Image.Image:
    """Return a picture with neither side longer than this, in RGB."""
    share = min(1, side / max(image.size))
    width, height = (max(1, round(length * share)) for length in image.size)
    scaled = Image.new("RGB", (width, height), BACKGROUND)
    for top in range(0, height, STRIP):
        bottom = min(top + STRIP, height)
        first, last = top * image.height / height, bottom * image.height / height
        strip = _in_colour(image.crop((0, int(first), image.width, int(last) + 1)))
        box = 0, first % 1, image.width, last - int(first)
        strip = strip.resize((width, bottom - top), Image.Resampling.BOX, box)
        scaled.paste(strip, (0, top), strip if strip.mode == "RGBA" else None)
    return scaled


def _square(image: Image.Image, side: int) -> Image.Image:
    """Cut out the largest square, from above the middle of a tall picture, where a face is."""
    side = min(side, *image.size)
    return ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.25))


def main(final_side: int, square: bool) -> None:
    side = final_side * SPARE if square else final_side
    Image.MAX_IMAGE_PIXELS = None  # the caller has checked
    Image.register_open("WEBP", _LeanWebP)
    with Image.open(BytesIO(sys.stdin.buffer.read()), formats=["PNG", "JPEG", "WEBP"]) as source:
        share = min(1, side / max(source.size))
        source.draft(None, (int(source.width * share) or 1, int(source.height * share) or 1))
        image = _scaled(source, side)
        image.getexif()[274] = source.getexif().get(274, 1)  # which way is up
    source.close()
    ImageOps.exif_transpose(image, in_place=True)
    if square:
        image = _square(image, final_side)
    image.info.clear()
    image.save(written := BytesIO(), "PNG", compress_level=1)
    sys.stdout.buffer.write(written.getbuffer())


if __name__ == "__main__":
    main(int(sys.argv[1]), "square" in sys.argv)
