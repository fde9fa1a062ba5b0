"""The state of a fight and its fighters, and the reactions of a tactic. No rule lives here."""

from typing import ClassVar, Final, cast

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action, Tactic
from fracas.engine.combatant import Combatant
from fracas.engine.events import NOBODY
from fracas.engine.fight import Fight
from fracas.games.questfrp.combat.numbers import NEVER, Numbers
from fracas.games.questfrp.combat.profile import BARE, SHIELD_SLOT, Profile, Weapon
from fracas.games.questfrp.combat.tactic_cache import ExpectedDamage

UNKNOWN: Final = -1
UNHURT: Final = [0] * 9
NOTHING: Final[list[int]] = []

# The answers to a hit.
TAKE_IT: Final = 0
PARRY: Final = 1
QUICK_DRAW: Final = 2


@mypyc_attr(acyclic=True)
class Leg:
    """One straight run of a move. It is replaced, never changed."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = (
        *("x", "y", "to_x", "to_y", "length", "speed", "begins", "ends"),
    )

    def __init__(
        self, x: i64, y: i64, to_x: i64, to_y: i64, length: i64, speed: i64, begins: i64, ends: i64
    ) -> None:
        self.x: i64 = x
        self.y: i64 = y
        self.to_x: i64 = to_x
        self.to_y: i64 = to_y
        self.length: i64 = length
        self.speed: i64 = speed
        self.begins: i64 = begins
        self.ends: i64 = ends


class Fighter(Combatant):
    BUILT_FROM: ClassVar[tuple[str, ...]] = ("id", "name", "side", "profile", "tactic")

    def __init__(self, id: i64, name: str, side: i64, profile: Profile, tactic: Tactic) -> None:
        super().__init__(id, name, side, profile.hit_points, tactic)
        self.profile = profile
        self.elevation: i64 = 0
        self.wounds = UNHURT
        self.useless: i64 = 0  # a bit for each location at its limit
        self.unconscious = False
        # The subphase at which each thing under way will be done.
        self.assessed_at: i64 = NEVER
        self.reacted_at: i64 = NEVER
        self.drawn_at: i64 = NEVER
        self.loaded_at: i64 = NEVER
        self.shielded_at: i64 = NEVER
        self.waits_until: i64 = NEVER
        self.called = False  # has a decision to make in this subphase
        # Hands. The sets of weapons have a bit for each.
        self.wielded: i64 = BARE
        self.lost: i64 = 0
        self.at_feet: i64 = 0
        self.broken: i64 = 0
        self.fired: dict[str, int] = {}  # shots since each was loaded, by its bit
        self.strewn = NOTHING  # flat triples: a set of weapons on the ground, x, y
        self.loans = NOTHING  # flat triples: a picked-up weapon, its owner, the owner's bit for it
        self.shield_on = False
        self.cover: i64 = profile.usual_cover
        # Blows.
        self.held = False
        self.due: i64 = NEVER  # the next that is not yet spent
        self.pulled: i64 = 0  # when the last pulled one would have fallen
        self.eager = False  # has a foe in reach, so the clock stops for its Blows
        # Movement.
        self.leg: Leg | None = None
        self.gait: i64 = 0
        self.dodging = False
        self.chasing: i64 = NOBODY
        self.short: i64 = 0  # how far from that one it means to stop
        self.pursued = False  # has ever been chased; if not, no pursuers need be looked for
        self.was_hidden = False  # when the clock last moved
        self.noted_speed: i64 = 0  # what its effects added to its speed then
        # Its foe, and its skills.
        self.target: i64 = NOBODY
        self.flanking: i64 = NOBODY
        self.tried_acrobatics = False
        self.acrobatic = False
        self.quick_drawn = False
        self._expected_damage: list[ExpectedDamage | None] = []
        self._specials_call_at: i64 = NEVER  # used within one move of the clock
        self._began_unseen = False  # used within one special

    def restore(self, other: "Fighter") -> None:
        self.restore_basics(other)
        if self.profile is not other.profile:  # one of them has picked up another's weapon
            self.profile = other.profile
            self._expected_damage = []
        self.elevation = other.elevation
        self.wounds = other.wounds
        self.useless = other.useless
        self.unconscious = other.unconscious
        self.assessed_at = other.assessed_at
        self.reacted_at = other.reacted_at
        self.drawn_at = other.drawn_at
        self.loaded_at = other.loaded_at
        self.shielded_at = other.shielded_at
        self.waits_until = other.waits_until
        self.called = other.called
        self.wielded = other.wielded
        self.lost = other.lost
        self.at_feet = other.at_feet
        self.broken = other.broken
        self.fired = other.fired
        self.strewn = other.strewn
        self.loans = other.loans
        self.shield_on = other.shield_on
        self.cover = other.cover
        self.held = other.held
        self.due = other.due
        self.pulled = other.pulled
        self.eager = other.eager
        self.leg = other.leg
        self.gait = other.gait
        self.dodging = other.dodging
        self.chasing = other.chasing
        self.short = other.short
        self.pursued = other.pursued
        self.was_hidden = other.was_hidden
        self.noted_speed = other.noted_speed
        self.target = other.target
        self.flanking = other.flanking
        self.tried_acrobatics = other.tried_acrobatics
        self.acrobatic = other.acrobatic
        self.quick_drawn = other.quick_drawn

    def weapon(self) -> Weapon:
        """Return the weapon in hand, or being drawn."""
        return self.profile.weapons[self.wielded]

    def uses_gear(self, slot: i64) -> bool:
        """Return whether a shield or a weapon is ready in hand. Claws and spells always are."""
        if slot == SHIELD_SLOT:
            return self.shield_on
        if self.weapon().bit == slot:
            return not self.drawing()
        for weapon in self.profile.weapons:
            if weapon.bit == slot:
                return weapon.hands == 0
        return False

    def badly_hurt(self) -> bool:
        """Return whether it has lost half its Hit Points, or the use of any location.

        Locations count because fighters here often fall with half their Hit Points left.
        """
        return self.useless != 0 or 2 * self.health <= self.most_health

    def aware(self) -> bool:
        """Return whether it is up, not surprised, and past its Assessment."""
        return not self.down and not self.surprised and self.assessed_at == NEVER

    def reacting(self) -> bool:
        return self.reacted_at != NEVER

    def drawing(self) -> bool:
        return self.drawn_at != NEVER

    def reloading(self) -> bool:
        return self.loaded_at != NEVER

    def can_use(self, limb: i64) -> bool:
        return self.useless & (1 << limb) == 0

    def beside(self, other: "Fighter") -> bool:
        """Return whether the two are on the same spot, which is melee range."""
        return self.x == other.x and self.y == other.y

    def reaction_tactic(self) -> "QuestTactic":
        """Return the tactic that advises on this fighter's reactions."""
        return cast(QuestTactic, self.tactic.reacts_as)


class Battle(Fight):
    """The state of a fight. `QuestFight` adds the rules."""

    BUILT_FROM: ClassVar[tuple[str, ...]] = ("sides", "fighters", "numbers")
    UNSAVED: ClassVar[tuple[str, ...]] = ("answers", "log", "combatants")

    def __init__(self, sides: list[str], fighters: list[Fighter], numbers: Numbers) -> None:
        super().__init__(sides, cast(list[Combatant], fighters))
        self.fighters = fighters  # the same list object as `combatants`
        self.numbers = numbers
        self.begun = False
        self.alarm = False  # the surprised are about to notice
        self.melee = False
        self.zero: i64 = 0  # Blows are timed from here
        self.melee_at: i64 = UNKNOWN  # when it will be declared, on everyone's present course
        self.roll_offs: list[int] = []  # a d20 for each side in turn, 0 until it is needed
        self.stalled = False  # nobody could wound a foe, but it was too soon for a draw


@mypyc_attr(acyclic=True)
class Decision(Action):
    """An action on the timeline. There are no turns, so it has a duration in place of a cost."""

    def duration(self, fight: Battle, me: Fighter) -> str:
        """Say in words what it takes: subphases, or a Blow."""
        return "no time"

    def carries_on(self, me: Fighter) -> bool:
        """Return whether it is no change of plan, and so need not wait for a reaction to end."""
        return False


class QuestTactic(Tactic):
    """This game's reactions, on which a tactic must advise. The defaults are those of `basic`."""

    def parry(self, fight: Battle, me: Fighter, hit: "Hit", ready: bool, sheathed: bool) -> i64:
        """Answer a hit. `ready` and `sheathed` say which of the two parries `me` may make."""
        if ready:
            return PARRY
        return TAKE_IT

    def reacts(self, fight: Battle, me: Fighter, foe: Fighter) -> bool:
        """Return whether a foe's change of plan is reason to think again."""
        return False

    def scavenges(self) -> bool:
        """Return whether this tactic ever picks a weapon up."""
        return False

    def uses_specials(self) -> bool:
        return False


@mypyc_attr(acyclic=True, free_list_len=1)
class Hit:
    """A hit that has landed, before any parry."""

    def __init__(self, attacker: Fighter, weapon: Weapon, cr: i64, location: i64) -> None:
        self.attacker = attacker
        self.weapon = weapon
        self.cr: i64 = cr
        self.location: i64 = location
