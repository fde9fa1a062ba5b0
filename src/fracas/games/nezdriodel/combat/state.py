"""The state of a fight and its fighters, and the reactions of a tactic. No rule lives here."""

from typing import ClassVar, Final, cast

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action, Tactic
from fracas.engine.effects.sums import effect_speed
from fracas.engine.effects.timing import find_effect
from fracas.engine.grid import Grid
from fracas.engine.modifiers import at_least
from fracas.engine.skirmish import Piece, Skirmish
from fracas.games.nezdriodel.combat.numbers import HALF, SQUARE, Numbers
from fracas.games.nezdriodel.combat.profile import SHIELD_SLOT, Meal, Profile, Weapon

FOR_EVER: Final = 1 << 40


class Fighter(Piece):
    BUILT_FROM: ClassVar[tuple[str, ...]] = ("id", "name", "side", "profile", "tactic")

    def __init__(self, id: i64, name: str, side: i64, profile: Profile, tactic: Tactic) -> None:
        super().__init__(id, name, side, profile.hit_points, tactic)
        self.profile = profile
        # Sets of weapons, a bit for each.
        self.ready: i64 = profile.ready
        self.unloaded: i64 = 0
        self.backfired: i64 = 0
        self.shield_ready = profile.shield != ""
        # What it has left.
        self.luck: i64 = profile.luck
        self.winds: i64 = profile.winds
        self.items = [int(item.count) for item in profile.items]
        self.meal: Meal | None = None
        # The turn.
        self.left: i64 = 0  # Half-Actions
        self.second_strike = False
        self.turns_begun: i64 = 0
        self.turns_ended: i64 = 0
        # Conditions. A timed one holds until that many of the fighter's turns have ended.
        self.defending = False
        self.fumbled = False
        self.impaled = False
        self.stunned_until: i64 = 0
        self.tangled_until: i64 = 0
        self.knocked_out: i64 = 0  # hours
        self.failed_revivals: i64 = 0
        self.revival_barred = False
        self._threat: i64 = 0  # cached by `smart`; not saved, and read by no rule

    def restore(self, other: "Fighter") -> None:
        self.restore_piece(other)
        self.ready = other.ready
        self.unloaded = other.unloaded
        self.backfired = other.backfired
        self.shield_ready = other.shield_ready
        self.luck = other.luck
        self.winds = other.winds
        self.items = other.items
        self.meal = other.meal
        self.left = other.left
        self.second_strike = other.second_strike
        self.turns_begun = other.turns_begun
        self.turns_ended = other.turns_ended
        self.defending = other.defending
        self.fumbled = other.fumbled
        self.impaled = other.impaled
        self.stunned_until = other.stunned_until
        self.tangled_until = other.tangled_until
        self.knocked_out = other.knocked_out
        self.failed_revivals = other.failed_revivals
        self.revival_barred = other.revival_barred

    def uses_gear(self, slot: i64) -> bool:
        return self.shield_ready if slot == SHIELD_SLOT else self.holds(self.profile.weapons[slot])

    def speed(self) -> i64:
        """Return its Speed, in squares."""
        if not self.is_affected():
            return self.profile.speed
        return at_least(0, self.profile.speed + effect_speed(self) // SQUARE)

    def working_meal(self) -> Meal | None:
        """Return its last meal, unless the effect of that has ended."""
        meal = self.meal
        return meal if meal is not None and find_effect(self, meal.effect) is not None else None

    def stunned(self) -> bool:
        return self.turns_ended < self.stunned_until

    def tangled(self) -> bool:
        return self.turns_ended < self.tangled_until

    def holds(self, weapon: Weapon) -> bool:
        return weapon.bit == 0 or self.ready & weapon.bit != 0

    def loaded(self, weapon: Weapon) -> bool:
        return self.unloaded & weapon.bit == 0

    def intact(self, weapon: Weapon) -> bool:
        return self.backfired & weapon.bit == 0

    def reaction_tactic(self) -> "NezdriodelTactic":
        """Return the tactic that advises on this fighter's reactions."""
        return cast(NezdriodelTactic, self.tactic.reacts_as)


class Battle(Skirmish):
    """The state of a fight. `NezdriodelFight` adds the rules."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("sides", "fighters", "grid", "numbers")

    def __init__(
        self, sides: list[str], fighters: list[Fighter], grid: Grid, numbers: Numbers
    ) -> None:
        super().__init__(sides, cast(list[Piece], fighters), grid)
        self.fighters = fighters  # the same list object as `pieces`
        self.numbers = numbers

    def known_pieces(self, me: Piece) -> list[Piece]:
        return self.pieces_seen_by(me) if self.anyone_may_be_unseen() else self.pieces

    def anyone_may_be_unseen(self) -> bool:
        """Return whether any fighter may be unseen. This is quicker than a scan of `pieces`."""
        if self.fog:
            return True
        for one in self.fighters:
            if one.hidden:
                return True
        return False

    def anyone_has_timed_effects(self) -> bool:
        for one in self.fighters:
            if one.has_timed_effects():
                return True
        return False

    def adjacent(self, one: Fighter, other: Fighter) -> bool:
        return self.grid.adjacent(one.x, one.y, other.x, other.y)


@mypyc_attr(acyclic=True)
class HalfAction(Action):
    """An action that takes a Half-Action."""

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return HALF


class NezdriodelTactic(Tactic):
    """This game's reactions, on which a tactic must advise. The defaults are those of `basic`."""

    def pulls_free(self, fight: Battle, me: Fighter) -> bool:
        return True
