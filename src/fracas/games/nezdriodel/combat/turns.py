"""Initiative, rounds and turns, and how every action is checked, paid for and taken."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.actions import Action
from fracas.engine.answers import yes_or_no
from fracas.engine.effects.sums import add_to_initiative
from fracas.engine.effects.timing import expire
from fracas.engine.events import NOBODY
from fracas.engine.fog import look_around
from fracas.engine.modifiers import at_least
from fracas.engine.sight import end_standoff
from fracas.engine.skirmish import BEGUN, DONE, TO_COME, sort_by_initiative
from fracas.games.nezdriodel.combat.conditions import STUNNED, TANGLED
from fracas.games.nezdriodel.combat.health import hurt
from fracas.games.nezdriodel.combat.movement import Move
from fracas.games.nezdriodel.combat.numbers import FREE, FULL
from fracas.games.nezdriodel.combat.rolls import PLAIN, d20, passes, roll_dice, sum_of
from fracas.games.nezdriodel.combat.state import Battle, Fighter

PULL_FREE: Final = yes_or_no("pull free")
PLAYERS_FIRST: Final = 1 << 30


@mypyc_attr(acyclic=True, free_list_len=1)
class EndTurn(Action):
    def cost(self, fight: Battle, me: Fighter) -> i64:
        return FREE

    def perform(self, fight: Battle, me: Fighter) -> None:
        if me.left == FULL:
            fight.tell("waits", me)
        me.turn = DONE


def roll_agility(fight: Battle, me: Fighter) -> None:
    """Roll `me`'s initiative. Ties go to heroes, and then to the higher Agility."""
    bonus = sum_of(fight, me.profile.initiative)
    add_to_initiative(me, bonus)
    roll = d20(fight, me, "initiative", PLAIN, bonus)
    me.initiative = roll.total
    me.tiebreak = me.profile.agility
    if me.profile.hero:
        me.tiebreak += PLAYERS_FIRST
    fight.tell("initiative", me, None, "", roll.total, roll)


def advance(fight: Battle) -> None:
    """Pass the turn on, starting a round when all have had theirs."""
    if len(fight.order) == 0:
        for me in fight.fighters:
            if not me.gone:
                roll_agility(fight, me)
        order = fight.pieces.copy()
        sort_by_initiative(order, 0, len(order))
        fight.reorder([one.id for one in order])
    elif _start_next_turn(fight):
        return
    if fight.begin_round(fight.numbers.round_limit):
        end_standoff(fight, fight.rounds_unattended())
        for me in fight.fighters:
            me.turn = TO_COME
        _start_next_turn(fight)


def _start_next_turn(fight: Battle) -> bool:
    for place in range(fight.first_unchecked(), i64(len(fight.order))):
        me = fight.fighters[i64(fight.order[place])]
        fight.note_done(place)
        if me.turn == TO_COME:
            # One who is revived, or sees a foe, before its count comes still has its turn.
            if not me.down and not me.unaware:
                me.turn = BEGUN
                _start_turn(fight, me)
                return True
            me.turn = DONE
    return False


def _start_turn(fight: Battle, me: Fighter) -> None:
    fight.acting = me.id
    me.turns_begun += 1
    me.left = FULL
    me.just_moved = me.defending = me.fumbled = False
    fight.tell("turn", me, None, "", me.initiative)
    if me.impaled and fight.confirm(me, PULL_FREE, me.reaction_tactic().pulls_free(fight, me)):
        _pull_free(fight, me)
    if me.surprised:
        fight.tell("loses turn", me, None, "surprised")
        me.surprised = False
        me.left = 0
    conclude(fight)


def _pull_free(fight: Battle, me: Fighter) -> None:
    fight.tell("pulls", me)
    if passes(fight, me, "Vigor", fight.numbers.impale_target):
        me.impaled = False
        fight.tell("pulls free", me)
        hurt(fight, me, None, roll_dice(fight, me, "damage", 1, fight.numbers.impale_die))


def refusal(fight: Battle, me: Fighter, action: Action) -> str:
    """Return why `me` may not take an action now, cost included, or "" if it may."""
    if reason := action.refusal(fight, me):
        return reason
    if action.cost(fight, me) > me.left:
        wanted = "a Full Action" if action.cost(fight, me) == FULL else "a Half-Action"
        return f"it takes {wanted}, and {me.name} has {'only a Half' if me.left else 'none'} left"
    return ""


def act(fight: Battle, me: Fighter, action: Action) -> None:
    """Take an action, allowed or not."""
    me.left = at_least(0, me.left - action.cost(fight, me))
    action.perform(fight, me)
    if not isinstance(action, EndTurn):
        fight.count_action(me, isinstance(action, Move))
    conclude(fight)


def conclude(fight: Battle) -> None:
    """End the turn if it can go no further. Call this after any command."""
    if fight.fog:
        look_around(fight)
    if fight.acting == NOBODY:
        return
    me = fight.fighters[fight.acting]
    if me.turn == BEGUN and (me.left > 0 or me.second_strike):
        return
    fight.acting = NOBODY
    me.turn = DONE
    me.second_strike = False
    me.turns_ended = me.turns_begun
    expire(fight, me)
    if me.stunned_until == me.turns_ended:
        fight.tell("recovers", me, None, STUNNED)
    if me.tangled_until == me.turns_ended:
        fight.tell("recovers", me, None, TANGLED)
