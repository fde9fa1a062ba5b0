"""The effects that are on one combatant now, and their totals."""

from typing import ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.effects.definitions import Effect, Traits
from fracas.engine.events import NOBODY
from fracas.engine.modifiers import at_most

NO_END: Final = 1 << 60
_NO_NAMES: Final[list[str]] = []


@mypyc_attr(acyclic=True)
class ActiveEffect:
    """An effect on a combatant, and when it ends. It is replaced, never changed."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("effect",)

    def __init__(self, effect: Effect) -> None:
        self.effect = effect  # the fight's own copy, whatever becomes of its table
        self.until: i64 = 0  # on the fight's clock; 0 if it outlasts the fight
        self.by_turns = False  # it ends sooner: with its bearer's turn in the round before
        self.minutes: i64 = 0  # left on the campaign's clock, which stands still in a fight
        self.source: i64 = NOBODY  # who is credited with its damage
        self.innate = False  # it comes with the creature or its gear, at the start of each fight

    def outlasts(self, other: "ActiveEffect") -> bool:
        """Return whether it has more time left than `other`."""
        if self.until and other.until:
            return 2 * self.until - i64(self.by_turns) > 2 * other.until - i64(other.by_turns)
        if self.until or other.until:
            return other.until != 0
        return other.minutes != 0 and (self.minutes == 0 or self.minutes > other.minutes)


@mypyc_attr(acyclic=True)
class EffectTotals:
    """One combatant's effects added up, so that a roll need not go through them."""

    def __init__(self, active: list[ActiveEffect], used: list[Traits], idle: list[Traits]) -> None:
        self.active = active
        # The totals that these last became when an effect ended, and which that was. Every
        # simulated fight starts from the same ones, so most follow the same path.
        self.next: EffectTotals | None = None
        self.ended = ""
        # The gear that was in use, and not, when they were added up.
        self.used = used
        self.idle = idle
        self.has_gear = len(used) + len(idle) > 0
        # Each that works now. The first `general` of them are not a weapon's.
        self.effects: list[Effect] = []
        self.immune = _NO_NAMES
        self.attack: i64 = 0
        self.defense: i64 = 0
        self.resistance: i64 = 0
        self.speed: i64 = 0
        self.initiative: i64 = 0
        self.adds_damage = False
        self.acts_each_round = False
        self.hurts_attackers = False
        self.has_specials = False  # or a weapon's `on_hit`; its bearer sets this
        self.first_end: i64 = NO_END  # nothing ends while the clock is below this
        for one in active:
            self._note_immunities(one.effect)
            if one.until:
                self.first_end = at_most(self.first_end, one.until - i64(one.by_turns))
        for traits in used:
            for effect in traits.effects:
                self._note_immunities(effect)
        for one in active:
            self._add(one.effect, True)
        self._add_gear(False)
        self.general: i64 = len(self.effects)
        self._add_gear(True)

    def _note_immunities(self, effect: Effect) -> None:
        if len(effect.immune):
            self.immune = self.immune + effect.immune

    def _add_gear(self, weapons: bool) -> None:
        for traits in self.used:
            if traits.weapon == weapons:
                for effect in traits.effects:
                    if not self._among(effect.name, len(self.effects)):
                        self._add(effect, not weapons)

    def _add(self, effect: Effect, general: bool) -> None:
        if len(self.immune) and effect.name in self.immune:
            return
        self.effects.append(effect)
        if general:
            self.attack += effect.attack
            self.adds_damage = self.adds_damage or effect.damage is not None
        self.defense += effect.defense
        self.resistance += effect.resistance
        self.speed += effect.speed
        self.initiative += effect.initiative
        if effect.hurts is not None or effect.heals is not None:
            self.acts_each_round = True
        if effect.hurts_attacker is not None:
            self.hurts_attackers = True

    def _among(self, name: str, count: i64) -> bool:
        for index in range(count):
            if self.effects[index].name == name:
                return True
        return False

    def has(self, name: str) -> bool:
        return self._among(name, len(self.effects))

    def in_attack_with(self, slot: i64) -> list[Effect]:
        """List the effects that add to an attack with the weapon in `slot`, held or not."""
        if not self.has_gear:
            return self.effects
        found = self.effects[: int(self.general)]
        for traits in self.used + self.idle:
            if traits.weapon and traits.slot == slot:
                for effect in traits.effects:
                    if not self._among(effect.name, self.general):
                        if effect.name not in self.immune:
                            found.append(effect)
        return found


NO_EFFECTS: Final = EffectTotals([], [], [])
