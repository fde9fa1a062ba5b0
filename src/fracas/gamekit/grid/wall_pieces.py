"""Cuts a map's lines into pieces, each with the squares from which it can be seen.

A line is x, y to x, y in thousandths of a square. Lines that continue one another are joined first,
so that the result does not show where one was drawn in parts, as it is round a secret door.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, product
from math import gcd

from fracas.engine.walls import FINE, centre
from fracas.gamekit.referee import Spot

Segment = tuple[int, int, int, int]
Point = tuple[int, int]


@dataclass(frozen=True)
class WallPiece:
    """The part of a line that lies in one square, or between two."""

    start: Point
    end: Point
    seen_from: frozenset[Spot]


def joined(lines: Iterable[Sequence[int]]) -> list[Segment]:
    """Join the lines that overlap or continue one another, and sort the result."""
    spans: dict[tuple[int, int, int], list[tuple[Point, Point]]] = defaultdict(list)
    for line in lines:
        start, end = sorted([(line[0], line[1]), (line[2], line[3])])
        dx, dy = end[0] - start[0], end[1] - start[1]
        if step := gcd(dx, dy):
            dx, dy = dx // step, dy // step
            spans[dx, dy, dx * start[1] - dy * start[0]].append((start, end))
    found: list[Segment] = []
    for along in spans.values():
        (start, end), *rest = sorted(along)
        for next_start, next_end in rest:
            if next_start > end:
                found.append((*start, *end))
                start = next_start
            end = max(end, next_end)
        found.append((*start, *end))
    return sorted(found)


def pieces_of(lines: Sequence[Segment]) -> list[list[WallPiece]]:
    """Cut each line at the edges of the squares.

    A piece is seen from the squares that it touches. One inside a square is also seen from a
    neighbour that is walled off from that square, unless another line is in the way.
    """
    cuts = [list(pairwise(_cut_points(line))) for line in lines]
    near: dict[Spot, list[Segment]] = defaultdict(list)
    for line, pieces in zip(lines, cuts, strict=True):
        for square in {it for piece in pieces for it in _touched(_middle(*piece))}:
            near[square].append(line)

    def seen_from(line: Segment, middle: Point) -> Iterator[Spot]:
        yield from (touched := _touched(middle))
        x, y = touched[0]
        for beside in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] * (len(touched) == 1):
            eye, lines = (centre(beside[0]), centre(beside[1])), near[x, y] + near[beside]
            if any(_meets(one, eye, (centre(x), centre(y))) for one in lines) and not any(
                _meets(one, eye, middle) for one in lines if one is not line
            ):
                yield beside

    return [
        [WallPiece(*piece, frozenset(seen_from(line, _middle(*piece)))) for piece in pieces]
        for line, pieces in zip(lines, cuts, strict=True)
    ]


def clipped(lines: Iterable[list[WallPiece]], known: set[Spot]) -> list[Segment]:
    """Return the stretches of these lines that are seen from the known squares, sorted."""
    found: list[Segment] = []
    for pieces in lines:
        last = None
        for piece in pieces:
            if not piece.seen_from.isdisjoint(known):
                start = found.pop()[:2] if last == piece.start else piece.start
                found.append((*start, *(last := piece.end)))
    return sorted(found)


def _cut_points(line: Segment) -> list[Point]:
    """List a line's ends and, between them in order, where it crosses the squares' edges."""
    x, y, to_x, to_y = line
    shares = {Fraction(0), Fraction(1)}
    for start, end in ((x, to_x), (y, to_y)):
        edges = range(min(start, end) // FINE * FINE + FINE, max(start, end), FINE)
        shares |= {Fraction(edge - start, end - start) for edge in edges}
    return [
        (
            x + (to_x - x) * share.numerator // share.denominator,
            y + (to_y - y) * share.numerator // share.denominator,
        )
        for share in sorted(shares)
    ]


def _middle(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) // 2, (start[1] + end[1]) // 2


def _touched(point: Point) -> list[Spot]:
    """List the square that a point is in, or those on whose edge it is."""
    columns, rows = (sorted({it // FINE, (it - 1) // FINE}) for it in point)
    return list(product(columns, rows))


def _meets(line: Segment, start: Point, end: Point) -> bool:
    """Return whether a line crosses or touches the way between two points, and is not along it."""

    def parts(one: Sequence[int], two: Sequence[int], points: Iterable[Sequence[int]]) -> bool:
        first, second = (
            (two[0] - one[0]) * (it[1] - one[1]) - (two[1] - one[1]) * (it[0] - one[0])
            for it in points
        )
        return first * second <= 0 and first != second

    return parts(line[:2], line[2:], (start, end)) and parts(start, end, (line[:2], line[2:]))
