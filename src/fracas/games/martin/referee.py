"""Connects this game's combat rules to the shared commands."""

from fractions import Fraction

from fracas.common.errors import IllegalError, UnreadableError
from fracas.common.names import match, unknown_name_message
from fracas.engine.actions import Action, Tactic
from fracas.engine.events import NOBODY
from fracas.engine.grid import Grid
from fracas.gamekit.grid.moves_to_try import routes_to_try
from fracas.gamekit.grid.referee import GridReferee
from fracas.gamekit.rulebook.tables import Rulebook
from fracas.gamekit.tactics import tactics_of
from fracas.gamekit.types import Exploration
from fracas.games.martin.combat.attacks import free_to_prompt, may_prompt
from fracas.games.martin.combat.fight import MartinFight
from fracas.games.martin.combat.health import heal, hurt, update
from fracas.games.martin.combat.initiative import roll_reaction
from fracas.games.martin.combat.movement import Move, leaves_reach, paces_for
from fracas.games.martin.combat.numbers import HALF, WHOLE, fraction
from fracas.games.martin.combat.paws import take_in_paw, take_up_arms
from fracas.games.martin.combat.places import place
from fracas.games.martin.combat.profile import BARE, Profile
from fracas.games.martin.combat.state import Battle, Fighter, WeaponState
from fracas.games.martin.combat.tactics.basic import Basic
from fracas.games.martin.combat.tactics.casual import Casual
from fracas.games.martin.combat.tactics.smart import Smart
from fracas.games.martin.combat.targets import footing_refusal
from fracas.games.martin.combat.turns import act, conclude, refresh, refusal
from fracas.games.martin.conditions import CONDITIONS, grapple_conditions, set_condition
from fracas.games.martin.effect_terms import COSTS, TERMS, cost_in_words
from fracas.games.martin.next_steps import need_for
from fracas.games.martin.prompts import EXPLAINERS
from fracas.games.martin.status import belongings, status
from fracas.games.martin.tables import combat_numbers


def new_fighter(id: int, name: str, side: int, profile: Profile, tactic: Tactic) -> Fighter:
    """Make a fighter with its weapons whole, and its usual ones in paw."""
    arms = [WeaponState(weapon.hit_points) for weapon in profile.weapons]
    fighter = Fighter(id, name, side, profile, tactic, arms)
    take_up_arms(fighter)
    fighter.parries = profile.parries  # so that odds count them before the first round
    return fighter


def _new_fight(sides: list[str], fighters: list[Fighter], grid: Grid, book: Rulebook) -> Battle:
    return MartinFight(sides, fighters, grid, combat_numbers(book))


def _enter(fight: Battle, me: Fighter) -> None:
    refresh(fight, me)
    roll_reaction(fight, me)


def _spend(fight: Battle, me: Fighter, cost: str) -> None:
    """Spend action time. Out of turn, it is owed from the next turn, as a dodge is."""
    if (name := match(cost, COSTS)) is None:
        raise UnreadableError(unknown_name_message("cost", cost, COSTS))
    left = me.left if fight.actor() is me else WHOLE - me.owed
    if COSTS[name] > left:
        raise IllegalError(f"{me.name} has only {fraction(left)} of an action left")
    if fight.actor() is me:
        me.left -= COSTS[name]
    else:
        me.owed += COSTS[name]


def _provokes(fight: Battle, me: Fighter, foe: Fighter, x: int, y: int, informed: bool) -> bool:
    able = may_prompt(foe) if informed else free_to_prompt(foe)
    opening = fight.numbers.leaving_provokes and fight.sees(foe, me)
    return able and opening and leaves_reach(fight, me, foe, x, y)


class MartinReferee(GridReferee[Battle, Fighter]):
    def conditions_of(self, me: Fighter) -> list[str]:
        return self.conditions + [name for name, held in grapple_conditions(me).items() if held]


def _moves_to_try(fight: Battle, me: Fighter) -> list[Action]:
    paces = paces_for(me, min(me.left, HALF))
    return [Move(route) for route in routes_to_try(fight, me, paces)]


REFEREE = MartinReferee(
    tactics=tactics_of(Smart, Basic, Casual, _moves_to_try),
    conditions=CONDITIONS,
    square_size=1,
    new_fight=_new_fight,
    new_fighter=new_fighter,
    update=update,
    hurt=hurt,
    heal=heal,
    set_condition=set_condition,
    place=place,
    can_stand=lambda grid, x, y: not grid.terrain(x, y).wall,
    enter=_enter,
    stride=lambda me: paces_for(me, me.left),
    provokes=_provokes,
    costs=TERMS.costs,
    cost=lambda fight, me, action: fraction(action.cost(fight, me)),
    cost_in_words=lambda cost: cost_in_words(int(Fraction(cost) * WHOLE)),
    need_for=need_for,
    status=status,
    explainers=EXPLAINERS,
    traits=lambda profile: profile.traits,
    belongings=belongings,
    spend=_spend,
    refusal=refusal,
    act=act,
    held_fast=lambda me: f"{me.name} is Stunned" if me.stunned else footing_refusal(me),
    conclude=conclude,
)


def _ready(fight: Battle, me: Fighter) -> None:
    refresh(fight, me)
    me.left, me.trigger, me.charged = WHOLE, "", False
    me.owed = me.slice = me.paces = 0
    me.mobbing = me.charging = me.feinted = NOBODY


EXPLORATION = Exploration(
    stealth="Stealth",
    notice="Notice",
    surprised="Surprised",
    peaceful=(
        *("draw", "stow", "drop", "pick up", "change grip", "shift shield"),
        *("rise", "lie down", "climb out", "special"),
    ),
    ready=_ready,
)


def wielding(start: Battle, who: int, weapon: int) -> tuple[Battle, Fighter]:
    """Copy the fight with `who` changed to this weapon, and return it and that fighter."""
    fight = start.copy()
    assert isinstance(fight, Battle)
    me = fight.fighters[who]
    if weapon not in (me.held, BARE):
        take_in_paw(me, weapon)
        me.off_paw = BARE
    return fight, me
