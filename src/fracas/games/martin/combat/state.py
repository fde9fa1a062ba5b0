"""The state of a fight and its fighters, and the reactions of a tactic. No rule lives here."""

from dataclasses import dataclass
from typing import ClassVar, cast

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action, Tactic
from fracas.engine.effects.sums import effect_speed
from fracas.engine.events import NOBODY
from fracas.engine.grid import Grid
from fracas.engine.layout import TOTAL_COVER
from fracas.engine.modifiers import at_least
from fracas.engine.skirmish import Piece, Skirmish
from fracas.games.martin.combat.numbers import HALF, Numbers
from fracas.games.martin.combat.profile import BARE, SHIELD_SLOT, Profile, Strike, Weapon
from fracas.games.martin.combat.tactic_cache import CachedOptions


@dataclass(frozen=True)
class WeaponState:
    """A weapon's Hit Points, and where it lies if it has been dropped."""

    hit_points: i64
    dropped: bool = False
    x: i64 = 0
    y: i64 = 0


class Fighter(Piece):
    BUILT_FROM: ClassVar[tuple[str, ...]] = ("id", "name", "side", "profile", "tactic", "arms")

    def __init__(
        self,
        id: i64,
        name: str,
        side: i64,
        profile: Profile,
        tactic: Tactic,
        arms: list[WeaponState],
    ) -> None:
        super().__init__(id, name, side, profile.hit_points, tactic)
        self.profile = profile
        # Health and conditions.
        self.penalty: i64 = 0  # of the present health level
        self.dazed = False  # has failed one test against stun damage
        self.knocked_out: i64 = 0  # minutes, or UNTIL_CLEARED
        self.stunned: i64 = 0  # turns still to lose, or UNTIL_CLEARED
        self.lost_turn = False
        self.in_pit = False
        self.cover: i64 = 0  # in quarters: what the GM says that it has, until it moves
        self.bloodwrath = False
        self.charged = False
        # Paws.
        self.arms = arms
        self.held: i64 = BARE
        self.paws: i64 = 1
        self.off_paw: i64 = BARE
        self.shield_ready = False
        # The turn.
        self.left: i64 = 0  # action time
        self.owed: i64 = 0  # action time that dodges take from the next turn
        self.slice: i64 = 0  # the length declared for this turn's attacks
        self.paces: i64 = 0  # moved this turn
        self.parries: i64 = 0
        self.prompts: i64 = 0
        # Bonuses to its next roll.
        self.aid: i64 = 0
        self.aim_at: i64 = NOBODY
        self.feinted: i64 = NOBODY
        # Grapples, joint attacks, prepared actions and charges.
        self.grapple: i64 = 0  # the same number for all who are in one
        self.grabbed = False  # did not start it
        self.pinned_by: i64 = NOBODY
        self.mobbing: i64 = NOBODY
        self.mobbed = False  # has faced this round's joint attack
        self.trigger = ""
        self.watched: i64 = NOBODY
        self.charging: i64 = NOBODY  # a charge whose blow is still to fall
        self.charge_trade: i64 = 0
        self._attack_options: list[CachedOptions] = []
        # Cached by `smart`, with the weapon and the penalty that it was worked out for.
        self._threat: i64 = 0
        self._threat_held: i64 = -1
        self._threat_penalty: i64 = 0

    def restore(self, other: "Fighter") -> None:
        self.restore_piece(other)
        self.penalty = other.penalty
        self.dazed = other.dazed
        self.knocked_out = other.knocked_out
        self.stunned = other.stunned
        self.lost_turn = other.lost_turn
        self.in_pit = other.in_pit
        self.cover = other.cover
        self.bloodwrath = other.bloodwrath
        self.charged = other.charged
        self.arms = other.arms
        self.held = other.held
        self.paws = other.paws
        self.off_paw = other.off_paw
        self.shield_ready = other.shield_ready
        self.left = other.left
        self.owed = other.owed
        self.slice = other.slice
        self.paces = other.paces
        self.parries = other.parries
        self.prompts = other.prompts
        self.aid = other.aid
        self.aim_at = other.aim_at
        self.feinted = other.feinted
        self.grapple = other.grapple
        self.grabbed = other.grabbed
        self.pinned_by = other.pinned_by
        self.mobbing = other.mobbing
        self.mobbed = other.mobbed
        self.trigger = other.trigger
        self.watched = other.watched
        self.charging = other.charging
        self.charge_trade = other.charge_trade

    def uses_gear(self, slot: i64) -> bool:
        if slot == SHIELD_SLOT:
            return self.shield_ready and self.paws == 1 and self.off_paw == BARE
        if self.profile.weapons[slot].natural:
            return True
        return slot == self.held or slot == self.off_paw

    def speed(self) -> i64:
        """Return its Speed, in paces."""
        return at_least(0, self.profile.speed + effect_speed(self))

    def helpless(self) -> bool:
        """Return whether it is Stunned, which the unconscious also are."""
        return self.down or self.stunned != 0

    def weapon(self) -> Weapon:
        """Return the weapon in its main paw."""
        return self.profile.weapons[self.held]

    def melee_strike(self) -> Strike:
        """Return the melee strike of the weapon in its paws, or Unarmed if that has none."""
        strike = self.weapon().melee
        return self.profile.unarmed if strike is None else strike

    def carries(self, weapon: i64) -> bool:
        state = self.arms[weapon]
        return not state.dropped and state.hit_points > 0

    def reaction_tactic(self) -> "MartinTactic":
        """Return the tactic that advises on this fighter's reactions."""
        return cast(MartinTactic, self.tactic.reacts_as)


class Battle(Skirmish):
    """The state of a fight. `MartinFight` adds the rules."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("sides", "fighters", "grid", "numbers")

    def __init__(
        self, sides: list[str], fighters: list[Fighter], grid: Grid, numbers: Numbers
    ) -> None:
        super().__init__(sides, cast(list[Piece], fighters), grid)
        self.fighters = fighters  # the same list object as `combatants`
        self.numbers = numbers
        # Whether these have happened at all, which spares most fights the search for them.
        self.any_prepared = False
        self.grapples: i64 = 0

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
        dx, dy = one.x - other.x, one.y - other.y
        if not (-1 <= dx <= 1 and -1 <= dy <= 1) or one.in_pit != other.in_pit:
            return False
        return not self.grid.divided(one.x, one.y, other.x, other.y)

    def clear_shot(self, one: Fighter, other: Fighter) -> bool:
        if one.cover == TOTAL_COVER or other.cover == TOTAL_COVER:
            return False
        return self.grid.clear_shot(one.x, one.y, other.x, other.y)


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """An attack as its maker declares it."""

    def __init__(self, strike: Strike, time: i64, trade: i64, dual: bool, charging: bool) -> None:
        self.strike = strike
        self.time: i64 = time  # 0 where it is part of something else, as in a prompt attack
        self.trade: i64 = trade  # the tier of Mighty Blow, or 0
        self.dual = dual
        self.charging = charging


@mypyc_attr(acyclic=True)
class Targeted(Action):
    """An action aimed at one fighter. By default it is an attack, and takes a half action."""

    def __init__(self, target: Fighter) -> None:
        self.target = target

    def cost(self, fight: Battle, me: Fighter) -> i64:
        return HALF

    def attacks(self) -> bool:
        """Return whether it triggers those who have prepared for an attack."""
        return True


class MartinTactic(Tactic):
    """This game's reactions, on which a tactic must advise. The defaults are those of `basic`."""

    def parries(self, fight: Battle, me: Fighter, attack_total: i64) -> bool:
        return True

    def dodges(self, fight: Battle, me: Fighter, shooter: Fighter) -> bool:
        return False

    def prompt_trade(self, fight: Battle, me: Fighter, foe: Fighter) -> i64:
        """Return the tier of Mighty Blow to put into a prompt attack."""
        return 0

    def uses_both_weapons(self) -> bool:
        return False

    def keeps_grapple(self, fight: Battle, me: Fighter) -> bool:
        return False
