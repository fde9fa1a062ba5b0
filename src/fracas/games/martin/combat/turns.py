"""Rounds and turns: who acts next, and how every action is checked, paid for and taken."""

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action
from fracas.engine.effects.specials import UseSpecial
from fracas.engine.effects.timing import expire
from fracas.engine.events import NOBODY
from fracas.engine.fog import look_around
from fracas.engine.modifiers import at_least
from fracas.engine.sight import end_standoff
from fracas.engine.skirmish import BEGUN, DONE, TO_COME, WAITING
from fracas.games.martin.combat.effect_rules import special_target_refusal
from fracas.games.martin.combat.grapple import struggle
from fracas.games.martin.combat.initiative import ATTACKS, MOVES, roll_initiative, sets_off
from fracas.games.martin.combat.mob import JointAttack, still_gathering
from fracas.games.martin.combat.movement import Charge, ClimbOut, Move, finish_charge
from fracas.games.martin.combat.numbers import FREE, WHOLE, fraction
from fracas.games.martin.combat.state import Battle, Fighter, Targeted
from fracas.games.martin.combat.strikes import Feint


@mypyc_attr(acyclic=True, free_list_len=1)
class EndTurn(Action):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FREE

    def perform(self, fight: Battle, me: Fighter) -> None:
        if me.left == WHOLE:
            fight.tell("waits", me)
        me.turn = DONE


def advance(fight: Battle) -> None:
    """Pass the turn on, starting a round when all have had theirs."""
    if len(fight.order) == 0:
        roll_initiative(fight)
        _start_round(fight)
    me = _next_up(fight)
    if me is None:
        _start_round(fight)
        me = None if fight.over else _next_up(fight)
    if me is not None:
        fight.acting = me.id
        if me.turn == TO_COME:
            _start_turn(fight, me)
        else:
            _resume_turn(fight, me)
    conclude(fight)


def _next_up(fight: Battle) -> Fighter | None:
    for place in range(fight.first_unchecked(), i64(len(fight.order))):
        me = fight.fighters[fight.order[place]]
        # One who is brought round, or sees a foe, before its count comes still has its turn.
        if me.down or (me.unaware and me.turn == TO_COME):
            me.turn = DONE
        if me.turn == DONE:
            fight.note_done(place)
        elif me.turn != WAITING or not still_gathering(fight, me, fight.fighters[me.mobbing]):
            return me
    return None


def refresh(fight: Battle, me: Fighter) -> None:
    """Give `me` its turn, parries and prompt attacks for a new round."""
    me.turn = TO_COME
    me.parries = me.profile.parries
    me.prompts = fight.numbers.prompt_uses
    me.mobbed = False
    if me.lost_turn:
        me.surprised = False
        me.lost_turn = False


def _start_round(fight: Battle) -> None:
    if not fight.begin_round(fight.numbers.round_limit):
        return
    end_standoff(fight, fight.rounds_unattended())
    for me in fight.fighters:
        refresh(fight, me)
    if fight.grapples:
        struggle(fight)


def _start_turn(fight: Battle, me: Fighter) -> None:
    me.turn = BEGUN
    me.left = WHOLE - me.owed
    me.slice = 0
    me.paces = 0
    me.just_moved = False
    me.charged = False
    me.trigger = ""
    fight.tell("turn", me, None, "", me.initiative)
    if me.owed:
        fight.tell("owes", me, None, fraction(me.owed))
        me.owed = 0
    if me.stunned or me.surprised or me.pinned_by != NOBODY:
        _lose_turn(fight, me)


def _lose_turn(fight: Battle, me: Fighter) -> None:
    cause = "Stunned" if me.stunned else "surprised" if me.surprised else "pinned"
    fight.tell("loses turn", me, None, cause)
    me.lost_turn = me.surprised
    me.left = 0
    if me.stunned > 0:
        me.stunned -= 1


def _resume_turn(fight: Battle, me: Fighter) -> None:
    me.turn = BEGUN
    if me.mobbing != NOBODY:
        me.mobbing = NOBODY
        fight.tell("stops waiting", me)
    elif me.left or me.charging != NOBODY:
        fight.tell("resumes", me, None, "", me.initiative)
    if me.charging != NOBODY:
        finish_charge(fight, me)
    elif me.stunned and me.left == WHOLE:  # a turn that it had put off is one of those it loses
        _lose_turn(fight, me)


def refusal(fight: Battle, me: Fighter, action: Action) -> str:
    """Return why `me` may not take an action now, cost included, or "" if it may."""
    if reason := action.refusal(fight, me):
        return reason
    if me.is_affected() and isinstance(action, UseSpecial):
        if reason := special_target_refusal(fight, me, action):
            return reason
    cost = action.cost(fight, me)
    if cost > me.left:
        wanted = "a whole action" if cost == WHOLE else f"{fraction(cost)} of an action"
        return f"it takes {wanted}, and {me.name} has {fraction(me.left)} left"
    return ""


def act(fight: Battle, me: Fighter, action: Action) -> None:
    """Take an action, allowed or not. Whoever was prepared for it acts first instead."""
    if fight.any_prepared and _is_interrupted(fight, me, action):
        conclude(fight)
        return
    cost = action.cost(fight, me)
    me.left = at_least(0, me.left - cost)
    action.perform(fight, me)
    # A joint attack counts itself, once for all its members.
    if not isinstance(action, (EndTurn, JointAttack)):
        fight.count_action(me, isinstance(action, Move))
    if cost != FREE and not isinstance(action, Feint):
        me.feinted = NOBODY
    conclude(fight)


def _is_interrupted(fight: Battle, me: Fighter, action: Action) -> bool:
    """Hand the turn to anyone who was prepared for this action, and return whether one took it."""
    if isinstance(action, (Move, Charge, ClimbOut)) and sets_off(fight, me, MOVES):
        return True
    if isinstance(action, UseSpecial):
        return action.special.harmful and sets_off(fight, me, ATTACKS)
    return isinstance(action, Targeted) and action.attacks() and sets_off(fight, me, ATTACKS)


def conclude(fight: Battle) -> None:
    """End the turn if it can go no further. Call this after any command."""
    if fight.fog:
        look_around(fight)
    if fight.acting != NOBODY:
        me = fight.fighters[fight.acting]
        if me.left == 0 or me.helpless() or me.pinned_by != NOBODY:
            me.turn = DONE
        if me.turn != BEGUN:
            fight.acting = NOBODY
            expire(fight, me)
