"""The base class of every game's combatants."""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Tactic
from fracas.engine.effects.active import NO_EFFECTS, NO_END, ActiveEffect, EffectTotals
from fracas.engine.effects.definitions import NO_SLOT, Traits

LAST_BIT: Final = 63  # of a set of sides; only a fight without fog has more sides


@mypyc_attr(allow_interpreted_subclasses=True)
class Combatant:
    """One creature in a fight.

    Its state is plain data. Lists and dicts are replaced, never changed, so copies can share them.
    """

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("id", "name", "side", "health", "tactic")

    # A default here lets compiled rules read an attribute without checking that it is set. Give
    # none to a number that can be below -1: see "Writing code that compiles well" in the docs.
    id: i64 = 0
    side: i64 = 0
    down: bool = False
    hidden: bool = False
    surprised: bool = False
    unseen_by: i64 = 0
    _affected: bool = True

    def __init__(self, id: i64, name: str, side: i64, health: i64, tactic: Tactic) -> None:
        self.id = id  # its index in `Fight.combatants`, which never changes
        self.name = name
        self.side = side
        self.health: i64 = health
        self.most_health: i64 = health
        self.tactic = tactic
        self.x: i64 = 0
        self.y: i64 = 0
        self.down = False  # out of the fight, for now or for good
        self.gone = False  # taken off the table; also counts as down
        self.dead = False
        self.hidden = False
        self.unseen_by = 0  # in fog, a bit for each side that does not have it in sight
        self.surprised = False
        self.just_moved = False
        self.modifier: i64 = 0  # the GM's modifier to its next roll
        # Change the first two only by `set_effects`, `drop_effect` and `set_traits`.
        self.active_effects: list[ActiveEffect] = []
        self.carried_traits: list[Traits] = []
        self.seen_effects: list[str] = []  # the names of those that its foes have seen at work
        self.seen_specials: list[str] = []
        self.specials_used: dict[str, int] = {}  # by `Special.counter`
        self.specials_ready_at: dict[str, int] = {}  # on the fight's clock
        self._affected = True  # False once it is known to have none of those
        self._effect_totals: EffectTotals | None = None
        self.fell = False  # has been down at some time
        self.dealt: i64 = 0
        self.taken: i64 = 0

    @final
    def restore_basics(self, other: "Combatant") -> None:
        """Copy from `other` all the state that this base class defines."""
        self.side = other.side
        self.health = other.health
        self.tactic = other.tactic
        self.x = other.x
        self.y = other.y
        self.down = other.down
        self.gone = other.gone
        self.dead = other.dead
        self.hidden = other.hidden
        self.unseen_by = other.unseen_by
        self.surprised = other.surprised
        self.just_moved = other.just_moved
        self.modifier = other.modifier
        self.fell = other.fell
        self.dealt = other.dealt
        self.taken = other.taken
        if self._affected or other._affected:
            self._restore_effects(other)

    @final
    def _restore_effects(self, other: "Combatant") -> None:
        self.active_effects = other.active_effects
        self.carried_traits = other.carried_traits
        self.seen_effects = other.seen_effects
        self.seen_specials = other.seen_specials
        self.specials_used = other.specials_used
        self.specials_ready_at = other.specials_ready_at
        self._effect_totals = other.effect_totals()
        self._affected = other._affected

    @final
    def is_affected(self) -> bool:
        """Return False if it is known to have no effects or specials. This is very quick."""
        return self._affected

    @final
    def has_effects(self) -> bool:
        """Return whether any effect is on it, or on gear that it carries."""
        if not self._affected:
            return False
        totals = self.effect_totals()
        return totals.has_gear or len(totals.effects) > 0

    @final
    def has_specials(self) -> bool:
        """Return whether it has any special, or a weapon whose hit sets one off."""
        return self._affected and self.effect_totals().has_specials

    @final
    def has_timed_effects(self) -> bool:
        """Return whether it has an effect that will end in this fight, or that acts each round."""
        if not self._affected:
            return False
        totals = self.effect_totals()
        return totals.first_end != NO_END or totals.acts_each_round

    @final
    def set_effects(self, effects: list[ActiveEffect]) -> None:
        self.active_effects = effects
        self._affected, self._effect_totals = True, None

    @final
    def drop_effect(self, name: str) -> None:
        """Take the effect with this name off it."""
        before = self.effect_totals()
        after = before.next
        if after is not None and after.ended == name:
            self.active_effects, self._effect_totals = after.active, after
            return
        self.set_effects([one for one in self.active_effects if one.effect.name != name])
        if (after := self.effect_totals()) is not NO_EFFECTS and before is not NO_EFFECTS:
            after.ended = name
            before.next = after

    @final
    def set_traits(self, traits: list[Traits]) -> None:
        self.carried_traits = traits
        self._affected, self._effect_totals = True, None

    @final
    def effect_totals(self) -> EffectTotals:
        """Return the totals of its effects, with those of the gear that it is using now."""
        totals = self._effect_totals
        if totals is None or (totals.has_gear and self._gear_has_changed(totals)):
            return self._add_up_effects()
        return totals

    @final
    def _gear_has_changed(self, totals: EffectTotals) -> bool:
        for traits in totals.used:
            if not self.uses_gear(traits.slot):
                return True
        for traits in totals.idle:
            if self.uses_gear(traits.slot):
                return True
        return False

    @final
    def _add_up_effects(self) -> EffectTotals:
        totals = NO_EFFECTS
        if len(self.active_effects) or len(self.carried_traits):
            used, idle, specials = NO_EFFECTS.used, NO_EFFECTS.idle, False
            for traits in self.carried_traits:
                specials = specials or len(traits.specials) + len(traits.on_hit) > 0
                if traits.slot != NO_SLOT and len(traits.effects):
                    if self.uses_gear(traits.slot):
                        used = [*used, traits]
                    else:
                        idle = [*idle, traits]
            totals = EffectTotals(self.active_effects, used, idle)
            totals.has_specials = specials
        self._effect_totals = totals
        self._affected = totals is not NO_EFFECTS
        return totals

    def uses_gear(self, slot: i64) -> bool:
        """Return whether it is wielding the thing with this `Traits.slot`."""
        return False

    def is_immune(self, name: str) -> bool:
        """Return whether it is immune to the effect or condition with this name, or to FIRE."""
        return self._affected and name in self.effect_totals().immune

    def has_had_turn(self) -> bool:
        """Return whether its turn in this round is over."""
        return False

    @final
    def opposes(self, other: "Combatant") -> bool:
        """Return whether `other` is a foe who is still up."""
        return other.side != self.side and not other.down

    @final
    def is_unseen_by(self, side: i64) -> bool:
        """Return whether it is hidden or, in fog, out of sight of all of another side."""
        return self.hidden or self.unseen_by >> (side & LAST_BIT) & 1 != 0

    def badly_hurt(self) -> bool:
        return 2 * self.health <= self.most_health

    @final
    def lose_health(self, amount: i64, source: "Combatant | None") -> None:
        """Take off health, down to 0. Only what was really lost counts as taken and dealt."""
        lost = amount if amount < self.health else self.health
        self.health -= lost
        self.taken += lost
        if source is not None:
            source.dealt += lost

    @final
    def regain_health(self, amount: i64) -> i64:
        """Add health, up to the maximum, and return how much was added."""
        missing = self.most_health - self.health
        regained = amount if amount < missing else missing
        self.health += regained
        return regained
