"""Reading a PDF back, and characters that are awkward to print."""

from collections import defaultdict
from itertools import combinations, product

import pypdfium2
import yaml

import fracas
from fracas.files.locate import samples

HEROES = {"martin": "bladeborn", "nezdriodel": "oswin", "questfrp": "baltar"}
MARGIN = 33.5  # 12 mm, in points, less what a letter may overhang
NEIGHBOURHOOD = 12


def hero(game, **changes):
    return yaml.safe_load(samples()[HEROES[game]].read_text("utf-8")) | changes


def many_weapons(game):
    """Fifty, with as many different ones as the game has."""
    known = [entry.name for entry in fracas.rules(game, "weapons").entries]
    names = list(dict.fromkeys(name.split(" (")[0] for name in known))
    return [names[at % len(names)] for at in range(50)]


class Pdf:
    def __init__(self, printed):
        self.warnings = printed.warnings
        self.sizes, self.glyphs, self.squares, texts = [], [], [], []
        document = pypdfium2.PdfDocument(printed.content)
        for page in document:
            text = page.get_textpage()
            self.sizes.append(tuple(round(side) for side in page.get_size()))
            texts.append(text.get_text_range())
            letters = [
                (chr(pypdfium2.raw.FPDFText_GetUnicode(text, at)), text.get_charbox(at))
                for at in range(text.count_chars())
            ]
            self.glyphs.append([(one, box) for one, box in letters if one.strip(" \r\n\xa0\u200b")])
            paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
            self.squares += [box for path in paths if _is_tick_box(box := path.get_bounds())]
        document.close()
        self.text = " ".join(" ".join(texts).replace("\u200b", "").replace("\u2060", "").split())
        self.letters = self.text.replace(" ", "")

    def overlaps(self):
        """Pairs of glyphs that share much of their ink. A ligature's letters share one box."""
        found = set()
        for glyphs in self.glyphs:
            near = defaultdict(list)
            for glyph in glyphs:
                left, bottom, right, top = (int(edge // NEIGHBOURHOOD) for edge in glyph[1])
                for square in product(range(left, right + 1), range(bottom, top + 1)):
                    near[square].append(glyph)
            found |= {
                (one, other)
                for group in near.values()
                for one, other in combinations(group, 2)
                if one[1] != other[1] and _shared(one[1], other[1]) > 0.5
            }
        return found

    def strays(self):
        """Glyphs in the side margins, or too near the top or the foot for a printer."""
        return [
            (letter, box)
            for (width, height), glyphs in zip(self.sizes, self.glyphs, strict=True)
            for letter, box in glyphs
            if box[0] < MARGIN - 1
            or box[2] > width - MARGIN + 1
            or box[1] < 20
            or box[3] > height - 25
        ]


def _is_tick_box(box):
    width, height = box[2] - box[0], box[3] - box[1]
    return 6 < width < 15 and abs(width - height) < 0.1


def _shared(one, other):
    """As a part of the narrower's width or of the shorter's height, whichever is less."""
    return min(
        (min(one[at + 2], other[at + 2]) - max(one[at], other[at]))
        / max(0.8, min(one[at + 2] - one[at], other[at + 2] - other[at]) + 0.8)
        for at in (0, 1)
    )
