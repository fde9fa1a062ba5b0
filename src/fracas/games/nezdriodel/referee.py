"""Connects this game's combat rules to the shared commands."""

from fracas.common.english import listing
from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.engine.actions import Action
from fracas.engine.grid import Grid
from fracas.gamekit.grid.moves_to_try import routes_to_try
from fracas.gamekit.grid.referee import GridReferee
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.tactics import tactics_of
from fracas.gamekit.types import Exploration
from fracas.games.nezdriodel.combat import conditions
from fracas.games.nezdriodel.combat.fight import NezdriodelFight
from fracas.games.nezdriodel.combat.hands import free_hands
from fracas.games.nezdriodel.combat.health import hurt, update
from fracas.games.nezdriodel.combat.movement import Move
from fracas.games.nezdriodel.combat.numbers import COSTS, FULL, SQUARE
from fracas.games.nezdriodel.combat.state import Battle, Fighter
from fracas.games.nezdriodel.combat.tactics.basic import Basic
from fracas.games.nezdriodel.combat.tactics.casual import Casual
from fracas.games.nezdriodel.combat.tactics.smart import Smart
from fracas.games.nezdriodel.combat.turns import act, conclude, refusal, roll_agility
from fracas.games.nezdriodel.effect_terms import COSTS_IN_WORDS
from fracas.games.nezdriodel.next_steps import need_for
from fracas.games.nezdriodel.prompts import EXPLAINERS
from fracas.games.nezdriodel.status import belongings, status
from fracas.games.nezdriodel.tables import combat_numbers


def _new_fight(sides: list[str], fighters: list[Fighter], grid: Grid, book: Rulebook) -> Battle:
    return NezdriodelFight(sides, fighters, grid, combat_numbers(book))


def heal_by(fight: Battle, me: Fighter, amount: int) -> None:
    """Heal `me` by a fixed amount, with no sum in the log."""
    if me.down:
        fight.tell("beyond healing", me)
    else:
        fight.tell("heals", me, None, "", me.regain_health(amount))


def _set_condition(fight: Battle, me: Fighter, condition: str, on: bool, turns: int) -> None:
    if turns and condition not in conditions.TIMED:
        raise IllegalError(f"only {listing(conditions.TIMED)} last a set number of turns")
    if condition == "Surprised":
        me.surprised = on
    elif condition == "Dead":
        me.dead = on
        me.health = 0 if on else me.health
        update(fight, me)
    elif on:
        conditions.overwrite(fight, me, condition, turns)
    else:
        conditions.clear(me, condition)


def _held_fast(me: Fighter) -> str:
    held = conditions.held_by(me)
    return held and f"{me.name} is {held}, and cannot move"


def _spend(fight: Battle, me: Fighter, cost: str) -> None:
    if (name := match(cost, COSTS)) is None:
        raise UnreadableError(unknown_name_message("cost", cost, COSTS))
    if COSTS.index(name) > (me.left if fight.actor() is me else 0):
        raise IllegalError(f"{me.name} has no {name} Action to spend now")
    me.left -= COSTS.index(name)


def _moves_to_try(fight: Battle, me: Fighter) -> list[Action]:
    return [Move(route) for route in routes_to_try(fight, me, me.speed())]


REFEREE: GridReferee[Battle, Fighter] = GridReferee(
    tactics=tactics_of(Smart, Basic, Casual, _moves_to_try, lambda foe: foe.profile.secrets),
    conditions=[*conditions.CONDITIONS, "Surprised", "Dead"],
    square_size=SQUARE,
    new_fight=_new_fight,
    new_fighter=Fighter,
    update=update,
    hurt=hurt,
    heal=heal_by,
    set_condition=_set_condition,
    enter=roll_agility,
    stride=lambda me: me.left * me.speed(),
    costs=COSTS,
    cost=lambda fight, me, action: COSTS[action.cost(fight, me)],
    cost_in_words=lambda cost: COSTS_IN_WORDS[COSTS.index(cost)],
    need_for=need_for,
    status=status,
    explainers=EXPLAINERS,
    traits=lambda profile: profile.all_traits(),
    belongings=belongings,
    spend=_spend,
    refusal=refusal,
    act=act,
    held_fast=_held_fast,
    conclude=conclude,
)


def _ready(fight: Battle, me: Fighter) -> None:
    me.left, me.turns_ended = FULL, me.turns_begun
    me.second_strike = me.defending = me.fumbled = False


EXPLORATION = Exploration(
    stealth="Sneak",
    notice="Smarts",
    surprised="Surprised",
    peaceful=(
        *("draw", "stow", "reload", "stand"),
        *("use", "secret", "special", "revive", "second wind"),
    ),
    ready=_ready,
)


def wielding(start: Battle, who: int, index: int) -> tuple[Battle, Fighter]:
    """Copy the fight with `who` changed to this weapon, and return it and that fighter."""
    fight = start.copy()
    assert isinstance(fight, Battle)
    me = fight.fighters[who]
    weapon = me.profile.weapons[index]
    if not me.holds(weapon):
        me.ready = weapon.bit
        me.shield_ready = me.shield_ready and free_hands(me) >= 0
    return fight, me
