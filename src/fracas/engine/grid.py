"""A grid of squares, for the games that use one: sight, cover and walking distances on a map."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.engine.headings import along, along_lower, apart
from fracas.engine.layout import TOTAL_COVER, Layout, Terrain
from fracas.engine.walks import NEAR, UNREACHABLE, CacheLimit, Walks
from fracas.engine.walls import LOCKED, OPEN_DOOR, SECRET, SHUT, WINDOW, Door, Line

CACHED_VARIANTS: Final = 32  # of one map, with its doors in other states
# On a map of at most this many squares, every shot is cached, and `rough_steps` is exact.
SMALL_MAP: Final = 1000
_UNTRACED: Final = 0
_BLOCKED: Final = 1
_CLEAR: Final = 2


class Grid(Layout):
    """A map that never changes, walled in by its edges. With no rows, it is an endless plain.

    Beside its squares it may have `walls`, each a line from x, y to x, y in thousandths of a
    square, and `doors`. `with_door` gives the same map with a door in another state.
    """

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("rows", "legend", "walls", "line_doors")
    UNSAVED: ClassVar[tuple[str, ...]] = ("doors",)

    def __init__(
        self,
        rows: list[str],
        legend: dict[str, Terrain],
        walls: list[list[int]] | None = None,
        line_doors: list[Door] | None = None,
    ) -> None:
        super().__init__(rows, legend, walls or [], line_doors or [])
        self._small = len(self._drawn) <= SMALL_MAP
        self._first: Grid | None = None  # the map with each door as it starts, if this is not it
        self._variants: dict[str, Grid] = {}
        self._opened: list[Grid | None] = [None, None]
        self._windowless: Grid | None = None
        self._walks = Walks(self._exits, self._width, CacheLimit(), CacheLimit())
        self._shots: list[bytearray | None] = [None] * (len(self._drawn) if self._small else 0)
        self._last_line: Line | None = None  # what stopped the last look often stops the next

    def is_large(self) -> bool:
        return not self._small

    def as_drawn(self) -> "Grid":
        """Return the map with each door as it starts."""
        return self._first or self

    def with_door(self, door: i64, state: str) -> "Grid":
        states = self._states.copy()
        states[door] = state
        return self.with_doors(states)

    def with_doors_opened(self, every: bool) -> "Grid":
        """Return the map with each shut door open or, with `every`, the locked and secret too."""
        opened = self._opened[int(every)]
        if opened is None:
            passable = [SHUT, LOCKED, SECRET] if every else [SHUT]
            states = [OPEN_DOOR if state in passable else state for state in self._states]
            opened = self._opened[int(every)] = self.with_doors(states)
        return opened

    def with_doors(self, states: list[str]) -> "Grid":
        """Return the map with its doors in these states. It is cached."""
        first, key = self.as_drawn(), " ".join(states)
        for kept in [first, *first._opened]:
            if kept is not None and kept._states == states:
                return kept
        variant = first._variants.get(key)
        if variant is None:
            if len(first._variants) >= CACHED_VARIANTS:
                for old in list(first._variants.values()):
                    old._opened, old._windowless = [None, None], None
                first._variants = {}
            variant = Grid([], self.legend)
            variant._copy_with_doors(self, states)
            variant._first, variant._small = first, self._small
            variant._walks = self._walks.with_exits(variant._exits)
            variant._shots = [None] * len(self._shots)
            first._variants[key] = variant  # only now, since other threads share the cache
        return variant

    def in_sight(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether two squares can be seen from each other, through any window."""
        return self._through_windows().open_line(x, y, to_x, to_y)

    def _through_windows(self) -> "Grid":
        seen = self._windowless
        if seen is None:
            states = [OPEN_DOOR if state == WINDOW else state for state in self._states]
            seen = self._windowless = self if states == self._states else self.with_doors(states)
        return seen

    def open_line(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether no wall, shut door or window is between two squares.

        Where the way runs exactly between two squares, only one of them need be open.
        """
        if not self._mapped:
            return True
        line = self._last_line
        if line is not None and self.within(x, y) and self.within(to_x, to_y):
            if self.stops(line, x, y, to_x, to_y):
                return False
        return self.all_open(x, y, to_x, to_y) or self._trace(x, y, to_x, to_y)

    def _trace(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        steps = apart(x, y, to_x, to_y)
        last_x, last_y = x, y
        if self._crossed_near(x, y, x, y, to_x, to_y):
            return False
        for step in range(1, steps + 1):
            here_x, here_y = along(x, to_x, step, steps), along(y, to_y, step, steps)
            if self._lined and self._crossed_near(here_x, here_y, x, y, to_x, to_y):
                return False
            if self.fills(here_x, here_y) or not self._plain(here_x, here_y):
                low_x, low_y = along_lower(x, to_x, step, steps), along_lower(y, to_y, step, steps)
                if low_x != here_x or low_y != here_y:
                    next_x = along(x, to_x, step + 1, steps)
                    next_y = along(y, to_y, step + 1, steps)
                    if not self._lets_through(here_x, here_y, last_x, last_y, next_x, next_y):
                        here_x, here_y = low_x, low_y
                if self.fills(here_x, here_y) or self.pinched(last_x, last_y, here_x, here_y):
                    return False
            last_x, last_y = here_x, here_y
        return True

    def _plain(self, x: i64, y: i64) -> bool:
        """Return whether nothing divides a square of the map from any of its neighbours."""
        return i64(self._cuts[y * self._width + x]) == 0

    def _crossed_near(self, at_x: i64, at_y: i64, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        line = self.line_across(at_x, at_y, x, y, to_x, to_y)
        if line is None:
            return False
        self._last_line = line
        return True

    def _lets_through(self, x: i64, y: i64, from_x: i64, from_y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether a line can pass through a square, from one neighbour to another."""
        if self.fills(x, y):
            return False
        return not self.pinched(from_x, from_y, x, y) and not self.pinched(x, y, to_x, to_y)

    def cover(self, x: i64, y: i64, from_x: i64, from_y: i64) -> i64:
        """Return the cover against a shot: the better of this square's and the next one's."""
        if not self._mapped:
            return 0
        own = self.terrain(x, y).cover
        steps = apart(x, y, from_x, from_y)
        if steps < 2:
            return own
        ahead = self._cover_ahead(x, y, from_x, from_y, steps)
        return ahead if ahead > own else own

    def _cover_ahead(self, x: i64, y: i64, to_x: i64, to_y: i64, steps: i64) -> i64:
        """Return the cover of a line's first square.

        If the line runs between two squares, the shot takes the open one with less cover.
        """
        high_x, high_y = along(x, to_x, 1, steps), along(y, to_y, 1, steps)
        low_x, low_y = along_lower(x, to_x, 1, steps), along_lower(y, to_y, 1, steps)
        high, low = self.terrain(high_x, high_y).cover, self.terrain(low_x, low_y).cover
        if high == low:
            return high
        next_x, next_y = along(x, to_x, 2, steps), along(y, to_y, 2, steps)
        by_high = self._lets_through(high_x, high_y, x, y, next_x, next_y)
        if by_high != self._lets_through(low_x, low_y, x, y, next_x, next_y):
            return high if by_high else low
        return high if high < low else low

    def clear_shot(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        """Return whether two squares have an open line, with total cover at neither."""
        if not self._mapped:
            return True
        if not (self._small and self.within(x, y) and self.within(to_x, to_y)):
            return self._trace_shot(x, y, to_x, to_y)
        start, goal = y * self._width + x, to_y * self._width + to_x
        shots = self._shots[start]
        if shots is None:
            shots = self._shots[start] = bytearray(len(self._squares))
        clear: i64 = shots[goal]
        if clear == _UNTRACED:
            shots[goal] = clear = _CLEAR if self._trace_shot(x, y, to_x, to_y) else _BLOCKED
        return clear == _CLEAR

    def _trace_shot(self, x: i64, y: i64, to_x: i64, to_y: i64) -> bool:
        return (
            self.open_line(x, y, to_x, to_y)
            and self.cover(x, y, to_x, to_y) != TOTAL_COVER
            and self.cover(to_x, to_y, x, y) != TOTAL_COVER
        )

    def steps(self, x: i64, y: i64, to_x: i64, to_y: i64) -> i64:
        """Return the length of the shortest walk round walls and drops, or UNREACHABLE.

        Combatants in the way are ignored.
        """
        if not self._mapped:
            return apart(x, y, to_x, to_y)
        start, goal = y * self._width + x, to_y * self._width + to_x
        if self.within(to_x, to_y) and (known := self._walks.known(start, goal)) >= 0:
            return known
        if not self.walkable(to_x, to_y):
            return 0 if x == to_x and y == to_y else i64(UNREACHABLE)
        if not self._small and self.all_open(x, y, to_x, to_y):
            return apart(x, y, to_x, to_y)
        return self._walks.steps(start, goal, UNREACHABLE)

    def rough_steps(self, x: i64, y: i64, to_x: i64, to_y: i64) -> i64:
        """Return `steps` or, for a walk longer than NEAR on a large map, a little more than that.

        It is quick at any distance, and some step always makes it less, so tactics steer by it.
        """
        if self._small:
            return self.steps(x, y, to_x, to_y)
        return self._rough_steps(x, y, to_x, to_y, False)

    def rough_steps_back(self, to_x: i64, to_y: i64, x: i64, y: i64) -> i64:
        """Return `rough_steps` to the first square. It is quicker when that one stays the same."""
        if self._small:
            return self.steps(to_x, to_y, x, y)
        return self._rough_steps(x, y, to_x, to_y, True)

    def _rough_steps(self, x: i64, y: i64, to_x: i64, to_y: i64, back: bool) -> i64:
        squares = apart(x, y, to_x, to_y)
        if self.all_open(x, y, to_x, to_y):
            return squares
        if not (self.walkable(x, y) and self.walkable(to_x, to_y)):
            return self.steps(to_x, to_y, x, y) if back else self.steps(x, y, to_x, to_y)
        start, goal = y * self._width + x, to_y * self._width + to_x
        return self._walks.rough_steps(start, goal, squares <= NEAR, back)
