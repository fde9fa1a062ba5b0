"""The few moves, of all that a piece could make, that a search has time to try."""

from itertools import pairwise

from fracas.engine.headings import apart, heading
from fracas.engine.layout import TOTAL_COVER
from fracas.engine.skirmish import Piece, Skirmish
from fracas.gamekit.grid.reachable import rings
from fracas.gamekit.referee import Spot

MOST_FOES = 4  # the nearest, against whom a square is judged
MOST_FLANKS = 3


def routes_to_try(fight: Skirmish, me: Piece, stride: int) -> list[list[int]]:
    """List routes of at most `stride`: away from the foes, into cover, and round the nearest."""
    foes = sorted((one for one in fight.pieces if fight.sees_foe(me, one)), key=me.squares_to)
    foes, grid = foes[:MOST_FOES], fight.grid
    ways = {way[-1]: way for ring in rings(fight, me, stride, _nobody) for way, _ in ring}
    if not ways:
        return []

    def distance(spot: Spot) -> int:
        return min(apart(*spot, foe.x, foe.y) for foe in foes)

    def cover(spot: Spot) -> int:
        """Add up the cover against each foe, on a square that still has a shot at one."""
        seen = [foe for foe in foes if grid.clear_shot(foe.x, foe.y, *spot)]
        open_to = sum(TOTAL_COVER - grid.cover(*spot, foe.x, foe.y) for foe in seen)
        return TOTAL_COVER * len(foes) - open_to if seen else 0

    # The ways are in order of length, so `max` takes the shortest of equals.
    spots = [max(ways, key=distance)]
    if grid.mapped() and cover(best := max(ways, key=cover)) > cover((me.x, me.y)):
        spots.append(best)
    beside = [spot for spot in ways if grid.adjacent(*spot, foes[0].x, foes[0].y)]
    spots += beside[:: -max(1, len(beside) // MOST_FLANKS)][:MOST_FLANKS]
    return [_headings([(me.x, me.y), *ways[spot]]) for spot in dict.fromkeys(spots)]


def _nobody(_start: Spot, _to: Spot) -> list[str]:
    return []


def _headings(squares: list[Spot]) -> list[int]:
    return [heading(to_x - x, to_y - y) for (x, y), (to_x, to_y) in pairwise(squares)]
