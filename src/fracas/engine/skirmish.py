"""A fight in rounds and turns on a grid, for the games that are played so."""

from typing import Any, ClassVar, Final, cast, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Tactic
from fracas.engine.combatant import Combatant
from fracas.engine.effects.timing import apply_round_effects, expire, expire_by_rounds
from fracas.engine.events import NOBODY
from fracas.engine.fight import Fight
from fracas.engine.grid import Grid
from fracas.engine.headings import apart
from fracas.engine.sight_cache import SightCache
from fracas.engine.walks import UNREACHABLE

# How far a piece has got with this round's turn.
TO_COME: Final = 0
BEGUN: Final = 1  # acting now, or delayed, or interrupted
WAITING: Final = 2  # for others, to act with them
DONE: Final = 3

UNTIL_CLEARED: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Piece(Combatant):
    """A combatant that takes turns on a grid."""

    # These defaults are for speed, as in `Combatant`.
    turn: i64 = TO_COME
    prone: bool = False
    unaware: bool = False
    sought_by: i64 = 0

    def __init__(self, id: i64, name: str, side: i64, health: i64, tactic: Tactic) -> None:
        super().__init__(id, name, side, health, tactic)
        self.initiative: i64 = 0
        self.tiebreak: i64 = 0
        self.turn = TO_COME
        self.prone = False
        # In fog.
        self.unaware = False  # it knows of no foe, and takes no turn
        self.sought_by: i64 = 0  # a bit for each side that sees it, or has yet to look where it did
        self.last_seen_x: i64 = 0
        self.last_seen_y: i64 = 0

    @final
    def restore_piece(self, other: "Piece") -> None:
        """Copy from `other` all the state that this class and `Combatant` define."""
        self.restore_basics(other)
        self.initiative = other.initiative
        self.tiebreak = other.tiebreak
        self.turn = other.turn
        self.prone = other.prone
        self.unaware = other.unaware
        self.sought_by = other.sought_by
        self.last_seen_x = other.last_seen_x
        self.last_seen_y = other.last_seen_y

    def has_had_turn(self) -> bool:
        return self.turn == DONE

    @final
    def squares_to(self, other: "Piece") -> i64:
        return apart(self.x, self.y, other.x, other.y)

    @final
    def ahead_of(self, other: "Piece") -> bool:
        """Return whether this piece comes before `other` in initiative."""
        if self.initiative != other.initiative:
            return self.initiative > other.initiative
        return self.tiebreak > other.tiebreak


@mypyc_attr(allow_interpreted_subclasses=True)
class Skirmish(Fight):
    """A fight in rounds and turns on a grid."""

    UNSAVED: ClassVar[tuple[str, ...]] = ("answers", "log", "combatants", "pieces")

    fog: bool = False  # for speed, as in `Combatant`

    def __init__(self, sides: list[str], pieces: list[Piece], grid: Grid) -> None:
        super().__init__(sides, cast(list[Combatant], pieces))
        self.pieces = pieces  # the same list object as `combatants`
        self.grid = grid
        self.fog = False
        self.party: i64 = NOBODY  # the players' side
        self.searching = False  # as in a forecast, the party finds each foe and opens any door
        self._has_map = grid.mapped()
        self._sight_cache: SightCache | None = None
        self.order: list[int] = []
        self._done: i64 = 0  # how many at the head of the order are known to have no turn to give

    @final
    def restore_skirmish(self, other: "Skirmish") -> None:
        """Copy from `other` the state that this class and `Fight` define, less the pieces."""
        self.restore_basics(other)
        self.grid, self.fog = other.grid, other.fog
        self.party, self.searching = other.party, other.searching
        self.reorder(other.order)

    @final
    def set_fog(self, fog: bool) -> None:
        """Turn fog on or off. After turning it on, `look_around`."""
        self.fog = fog
        for one in self.pieces:
            one.unseen_by = one.sought_by = 0
            one.unaware = fog and one.side != self.party

    def has_doors_or_fog(self) -> bool:
        return self.fog or self.grid.has_doors()

    @final
    def sight(self) -> SightCache:
        """Return who is in sight of whom, as things stand."""
        cache, pieces, sides = self._sight_cache, i64(len(self.pieces)), i64(len(self.sides))
        if cache is None or not cache.fits(self.grid, pieces, sides):
            cache = self._sight_cache = SightCache(self.grid, pieces, sides)
        cache.update(self.grid, self.pieces)
        return cache

    @final
    def finds_every_way(self, me: Piece) -> bool:
        return self.searching and me.side == self.party

    def door_cost(self) -> i64:
        """Return how much of a turn it takes to open or shut a door."""
        return 0

    def door_refusal(self, me: Any) -> str:
        """Return why the game's rules keep `me` from using any door now, or ""."""
        return ""

    @final
    def reorder(self, order: list[int]) -> None:
        """Set the order of turns. Also call this when a turn that was done is opened again."""
        self.order = order
        self._done = 0

    @final
    def first_unchecked(self) -> i64:
        """Return a place in the order before which no turn is left to give. See `note_done`."""
        return self._done

    @final
    def note_done(self, place: i64) -> None:
        """Record that this place in the order has no turn left to give in this round."""
        if place == self._done:
            self._done += 1

    @final
    def begin_round(self, limit: i64) -> bool:
        """Start the next round and return True, unless the fight ends first.

        It ends in a draw at the `limit` of rounds, or when effects fell the last of a side.
        """
        if self.time - self.limit_start >= limit:
            self.called_off = True
            self.settle()
            self.tell("round limit", None, None, "", self.time)
            return False
        timed = self.anyone_has_timed_effects()
        if timed and not self._end_round():
            return False
        self.time += 1
        self._done = 0
        self.tell("round", None, None, "", self.time)
        if timed:
            for one in self.pieces:
                expire_by_rounds(self, one)
        return True

    @final
    def _end_round(self) -> bool:
        """Have effects act for the round that is ending, and return whether the fight goes on."""
        if self.effects_acted_at < self.time:
            self.effects_acted_at = self.time
            for one in self.pieces:
                expire(self, one)
                apply_round_effects(self, one)
        return not self.over

    def anyone_has_timed_effects(self) -> bool:
        """Return whether anyone has timed effects. A game's own list of fighters is quicker."""
        for one in self.pieces:
            if one.has_timed_effects():
                return True
        return False

    def has_turns(self) -> bool:
        return True

    @final
    def rounds_unattended(self) -> i64:
        """Count the whole rounds since `limit_start`, when a person last played."""
        return self.time - 1 - self.limit_start

    @final
    def move_to_count(self, me: Piece, count: i64) -> None:
        """Put `me` in the order after everyone who is on that count or a higher one."""
        me.initiative = count
        order = [other for other in self.order if other != me.id]
        place = 0
        while place < len(order) and self.pieces[order[place]].initiative >= count:
            place += 1
        order.insert(place, me.id)
        self.reorder(order)

    def known_pieces(self, me: Piece) -> list[Piece]:
        """List the pieces that `me` plans its moves around.

        By default that is everyone. A game whose moves stop at a hidden foe leaves those out.
        """
        return self.pieces

    @final
    def pieces_seen_by(self, me: Piece) -> list[Piece]:
        """List the pieces that `me` sees. If it sees them all, return `pieces` itself."""
        for one in self.pieces:
            if one.is_unseen_by(me.side) and one.side != me.side:
                return [other for other in self.pieces if self.sees(me, other)]
        return self.pieces

    @final
    def how_far(self, me: Piece, other: Piece, shooter: bool) -> i64:
        """Count the squares to `other`: on foot, or in a straight line if there is a clear shot.

        Only a `shooter` counts a clear shot.
        """
        grid, squares = self.grid, me.squares_to(other)
        if not grid.mapped() or grid.adjacent(me.x, me.y, other.x, other.y):
            return squares
        if shooter and grid.clear_shot(me.x, me.y, other.x, other.y):
            return squares
        walk = grid.rough_steps(me.x, me.y, other.x, other.y)
        return walk + squares if walk == UNREACHABLE else walk

    @final
    def nearest_foe_bound(self, me: Piece, shooter: bool) -> i64:
        """Return an upper bound on `how_far` the nearest foe in view is, to spare measuring."""
        closest: Piece | None = None
        least: i64 = UNREACHABLE
        for other in self.pieces:
            if self.sees_foe(me, other) and (squares := me.squares_to(other)) < least:
                closest, least = other, squares
        return 2 * least if closest is None else self.how_far(me, closest, shooter)


def sort_by_initiative(order: list[Piece], start: i64, end: i64) -> None:
    """Sort part of a list by initiative, highest first. Exact ties keep their order."""
    for index in range(start + 1, end):
        me = order[index]
        place = index
        while place > start and me.ahead_of(order[place - 1]):
            order[place] = order[place - 1]
            place -= 1
        order[place] = me
