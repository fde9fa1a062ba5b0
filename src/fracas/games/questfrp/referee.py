"""Connects this game's combat rules to the shared commands."""

from dataclasses import dataclass
from typing import Any

from fracas.common.english import point_in_words
from fracas.common.errors import Findings, IllegalError
from fracas.common.scalars import read_as
from fracas.engine.actions import Tactic
from fracas.engine.effects.specials import UseSpecial
from fracas.gamekit.referee import BodyPart, Mark, Referee, Spot
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.tactics import tactics_of
from fracas.gamekit.types import Setup, Wounds
from fracas.games.questfrp import diagrams
from fracas.games.questfrp.combat import clock, distances, hands, movement, wounds
from fracas.games.questfrp.combat.actions import cost_in_words
from fracas.games.questfrp.combat.blows import has_blow, reschedule
from fracas.games.questfrp.combat.effect_rules import pay
from fracas.games.questfrp.combat.fight import QuestFight
from fracas.games.questfrp.combat.numbers import BLOW, FIELD_METRES, METRE, NEVER, SHIELD_ARM
from fracas.games.questfrp.combat.profile import Profile, Weapon
from fracas.games.questfrp.combat.state import UNKNOWN, Battle, Decision, Fighter
from fracas.games.questfrp.combat.tactics.basic import Basic
from fracas.games.questfrp.combat.tactics.casual import Casual
from fracas.games.questfrp.combat.tactics.smart import Smart
from fracas.games.questfrp.effect_terms import read_cost
from fracas.games.questfrp.next_steps import need_for, outcome
from fracas.games.questfrp.numbers_from_tables import combat_numbers
from fracas.games.questfrp.prompts import EXPLAINERS
from fracas.games.questfrp.status import belongings, status
from fracas.games.questfrp.tables import WEAPONS
from fracas.games.questfrp.wound_changes import heal, hurt, set_health, set_wounds

CONDITIONS = ["Surprised", "Unconscious", "Dead", "Acrobatic", "Held Blow"]
SHIELD_READY, SHIELD_SLUNG, HOLDING = "Shield Ready", "Shield Slung", "Holding "


def new_fighter(id: int, name: str, side: int, profile: Profile, tactic: Tactic) -> Fighter:
    me = Fighter(id, name, side, profile, tactic)
    me.wielded = profile.listed[0] if profile.listed else me.wielded
    me.shield_on = bool(profile.shield) and me.weapon().hands < 2
    return me


def on_the_field(at: Spot) -> tuple[int, int]:
    """Convert a spot in metres to a position, or raise `IllegalError` if it is too far out."""
    if max(map(abs, at)) > FIELD_METRES:
        raise IllegalError(f"the field ends {FIELD_METRES:,} metres from its middle")
    return at[0] * METRE, at[1] * METRE


def force_into_hand(fight: Battle, me: Fighter, weapon: Weapon) -> None:
    """Put a weapon in hand, ready and loaded, wherever it was. The old one is sheathed."""
    if not hands.has_hands_for(me, weapon):
        hands.sling_shield(me)
    hands.take_in_hand(me, weapon)
    hands.finish_loading(me)
    reschedule(fight, me)


def _set_condition(fight: Battle, me: Fighter, condition: str, on: bool, turns: int) -> None:
    if turns:
        raise IllegalError("this game has no turns for a condition to last")
    if condition == "Surprised":
        _surprise(fight, me, on)
    elif condition == "Unconscious":
        me.unconscious = on
    elif condition == "Dead":
        me.dead = on
    elif condition == "Acrobatic":
        me.acrobatic = on
    elif condition == "Held Blow":
        me.held = on
    elif condition in (SHIELD_READY, SHIELD_SLUNG):
        _shift_shield(fight, me, on == (condition == SHIELD_READY))
    else:
        _hold(fight, me, condition.removeprefix(HOLDING), on)
    wounds.update(fight, me)
    if condition.startswith(HOLDING) or (condition in ("Held Blow", "Surprised") and not me.down):
        me.called = fight.begun and not me.down


def _surprise(fight: Battle, me: Fighter, on: bool) -> None:
    if on:
        movement.surprise(fight, me)
    elif me.surprised:
        me.surprised = False
        me.assessed_at = me.reacted_at = NEVER


def _shift_shield(fight: Battle, me: Fighter, on: bool) -> None:
    if on and (not me.can_use(SHIELD_ARM) or me.weapon().hands >= hands.good_arms(me)):
        raise IllegalError(f"{me.name} has no arm free for the {me.profile.shield}")
    hands.sling_shield(me)
    me.shield_on = on
    movement.check_gait(fight, me)


def _hold(fight: Battle, me: Fighter, name: str, on: bool) -> None:
    weapons = [one for one in me.profile.weapons if one.name == name]
    weapon = next((one for one in weapons if hands.carries(me, one)), weapons[0])
    if on and weapon.hands > hands.good_arms(me):
        raise IllegalError(f"{me.name} has too few good arms for the {name}")
    if on:
        force_into_hand(fight, me, weapon)
    elif me.weapon().name == name:
        hands.let_go(fight, me, True)


@dataclass(frozen=True)
class TimelineReferee(Referee[Battle, Fighter]):
    """The referee for a fight on an open field, with a timeline in place of turns."""

    def field(
        self, setup: Setup, fighters: list[Fighter], book: Rulebook, findings: Findings
    ) -> Battle:
        """Make a new fight.

        Each side stands on one point, unless its members are given their own.
        """
        if setup.grid.mapped():
            findings.at("map").error(
                'this game has no squares; place fighters with "at", in metres'
            )
        apart = setup.distance or 0
        anchor = next((entrant for entrant in setup.entrants if entrant.at), None)
        west, north = 0, 0
        if anchor and anchor.at:
            west, north = anchor.at[0] - anchor.side * apart, anchor.at[1]
        elif setup.middle:
            west, north = setup.middle[0] - apart * (len(setup.sides) - 1) // 2, setup.middle[1]
        for entrant, me in zip(setup.entrants, fighters, strict=True):
            me.elevation = entrant.elevation
            try:
                me.x, me.y = on_the_field(entrant.at or (west + entrant.side * apart, north))
            except IllegalError as error:
                (entrant.findings.at("at") if entrant.at else findings.at("distance")).error(
                    str(error)
                )
        return QuestFight(setup.sides, fighters, combat_numbers(book))

    def at_peace(self, fighters: list[Fighter], book: Rulebook) -> Battle:
        return QuestFight([me.name for me in fighters], fighters, combat_numbers(book))

    def spot_in_words(self, at: Spot) -> str:
        return point_in_words(*at, "metres")

    def put(self, fight: Battle, me: Fighter, at: Spot) -> None:
        place = on_the_field(at)
        hands.leave_behind(me)
        me.x, me.y = place
        movement.stand_still(me)
        movement.changed_course(fight, me)
        me.called = fight.begun and not me.down

    def bring_in(self, fight: Battle, me: Fighter, at: Spot) -> None:
        me.x, me.y = on_the_field(at)
        fight.fighters.append(me)
        fight.melee_at = UNKNOWN

    def take_part(self, fight: Battle, me: Fighter) -> None:
        if fight.begun:
            clock.enter(fight, me)

    def approach(self, fight: Battle, me: Fighter, foe: Fighter) -> dict[str, Any]:
        return {"target": foe.id}

    def retreat(self, fight: Battle, me: Fighter, distance: int | None) -> dict[str, Any]:
        """Head straight away from the nearest foe in view, or west if it is on the same spot."""
        foes = (one for one in fight.fighters if fight.sees_foe(me, one))
        foe = min(foes, key=lambda one: distances.distance(me, one), default=me)
        dx, dy = (me.x - foe.x, me.y - foe.y) if not me.beside(foe) else (-METRE, 0)
        span, wanted = distances.length(dx, dy), (distance or fight.numbers.melee_metres) * METRE
        ends = (me.x + dx * wanted // span, me.y + dy * wanted // span)
        return {"to": [(end + METRE // 2) // METRE for end in ends]}

    def speed(self, fight: Battle, me: Fighter) -> int:
        gait = movement.fastest_gait(fight, me, False)
        return 0 if gait == movement.NO_GAIT else movement.speed(me, fight.numbers.gaits[gait])

    def agenda(self, fight: Battle, me: Fighter) -> list[Mark]:
        return diagrams.blows_ahead(fight, me) + diagrams.effects_ahead(fight, me)

    def body(self, fight: Battle, me: Fighter) -> list[BodyPart]:
        return diagrams.body(me)

    def set_health(self, fight: Battle, me: Fighter, health: int) -> None:
        set_health(fight, me, health)

    def set_wounds(self, fight: Battle, me: Fighter, wounds: Wounds, findings: Findings) -> None:
        set_wounds(fight, me, wounds, findings)

    def conditions_of(self, me: Fighter) -> list[str]:
        weapons = dict.fromkeys(HOLDING + weapon.name for weapon in me.profile.weapons)
        return [*CONDITIONS, *[SHIELD_READY, SHIELD_SLUNG] * bool(me.profile.shield), *weapons]

    def gear_conditions(self, book: Rulebook) -> list[str]:
        return [SHIELD_READY, SHIELD_SLUNG, *(HOLDING + name for name in book[WEAPONS].rows)]


def _spend(fight: Battle, me: Fighter, typed: str) -> None:
    cost = read_as("a cost", read_cost, typed)
    if cost == BLOW and not has_blow(fight, me):
        raise IllegalError(f"{me.name} has no Blow to spend now")
    pay(fight, me, cost)


def _cost(fight: Battle, me: Fighter, action: Decision | UseSpecial) -> str:
    if isinstance(action, UseSpecial):
        return cost_in_words(action.special.cost)
    return action.duration(fight, me)


def _conclude(fight: Battle) -> None:
    # An override may have changed who is whose foe.
    fight.melee_at = UNKNOWN
    clock.conclude(fight)


REFEREE = TimelineReferee(
    tactics=tactics_of(Smart, Basic, Casual),
    conditions=CONDITIONS,
    new_fighter=new_fighter,
    update=wounds.update,
    hurt=hurt,
    heal=heal,
    set_condition=_set_condition,
    costs=["Blow", "10", "30"],
    cost=_cost,
    traits=lambda profile: profile.traits,
    need_for=need_for,
    outcome=outcome,
    status=status,
    explainers=EXPLAINERS,
    belongings=belongings,
    spend=_spend,
    refusal=clock.refusal,
    act=clock.act,
    conclude=_conclude,
)
