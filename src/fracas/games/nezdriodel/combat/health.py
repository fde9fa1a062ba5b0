"""Hit Points, being Knocked Out, and coming round."""

from fracas.engine.effects.sums import take_off_resistance
from fracas.engine.events import HARM
from fracas.engine.modifiers import Sum, at_least
from fracas.engine.pathfinding import nearest_free, occupant
from fracas.engine.skirmish import BEGUN, DONE
from fracas.games.nezdriodel.combat.conditions import PRONE, clear_all
from fracas.games.nezdriodel.combat.rolls import passes, roll_dice
from fracas.games.nezdriodel.combat.state import Battle, Fighter


def hurt(fight: Battle, victim: Fighter, source: Fighter | None, damage: Sum) -> None:
    """Deal damage, less the resistance of `victim`'s effects. `damage` is left as it was."""
    if victim.has_effects():
        damage = damage.copy()
        take_off_resistance(victim, damage)
    suffer(fight, victim, source, damage)


def suffer(fight: Battle, victim: Fighter, source: Fighter | None, damage: Sum) -> None:
    """Deal damage just as it is."""
    amount = at_least(0, damage.total)
    victim.lose_health(amount, source)
    fight.tell(HARM, victim, source, "", amount, damage)
    if victim.health == 0 and not victim.down:
        update(fight, victim)
        if victim.profile.hero:
            roll_hours_out(fight, victim)


def roll_hours_out(fight: Battle, me: Fighter) -> None:
    hours = roll_dice(fight, me, "hours Knocked Out", 1, fight.numbers.knockout_die)
    me.knocked_out = hours.total
    fight.tell("knocked out", me, None, "", hours.total, hours)


def heal(fight: Battle, me: Fighter, amount: Sum) -> None:
    """Restore Hit Points. It does nothing for the Knocked Out, who must come round first."""
    if me.down:
        fight.tell("beyond healing", me)
    else:
        regained = me.regain_health(at_least(0, amount.total))
        fight.tell("healed", me, None, "", regained, amount)


def update(fight: Battle, me: Fighter) -> None:
    """Update whether `me` is down, after any change to its health."""
    down = me.health == 0 or me.dead or me.gone
    if down == me.down:
        return
    if down:
        clear_all(me)
        me.fell = me.fell or not me.gone
        me.left = 0
        me.second_strike = False
        if not me.gone and not me.profile.hero:
            fight.tell("defeated", me)
    else:
        _find_room(fight, me)
        me.prone = not me.is_immune(PRONE)
        me.knocked_out = me.failed_revivals = 0
        me.revival_barred = False
        fight.tell("wakes", me)
    me.down = down
    if down and me.turn == BEGUN:
        me.turn = DONE
    fight.settle()


def _find_room(fight: Battle, me: Fighter) -> None:
    if occupant(fight.pieces, me.x, me.y) is not None:
        square = nearest_free(fight.grid, fight.pieces, me.x, me.y)
        if square is not None:
            me.x, me.y = square


def wake(fight: Battle, me: Fighter) -> None:
    hit_points = fight.numbers.waking_hit_points
    me.health = hit_points if hit_points < me.most_health else me.most_health
    update(fight, me)


def revival_refusal(me: Fighter, patient: Fighter) -> str:
    if not patient.down or patient.dead or not patient.profile.hero:
        return f"{patient.name} is not a Knocked Out hero"
    if me.profile.heal_level < 1:
        return f"{me.name} needs a level in Heal"
    return f"a try on {patient.name} has failed within the hour" if patient.revival_barred else ""


def revive(fight: Battle, me: Fighter, patient: Fighter) -> bool:
    """Make a Heal roll on a Knocked Out hero, and return whether it wakes."""
    numbers = fight.numbers
    fight.tell("tends", me, patient)
    if passes(
        fight, me, "Heal", numbers.revive_target + numbers.revive_step * patient.failed_revivals
    ):
        wake(fight, patient)
        return True
    patient.failed_revivals += 1
    patient.revival_barred = True
    return False
