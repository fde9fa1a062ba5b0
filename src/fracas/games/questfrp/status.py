"""Describes a fighter's conditions, resources and belongings, for display."""

from fracas.gamekit.effects.commands import special_gauges, special_names
from fracas.gamekit.types import Status
from fracas.games.questfrp.combat.actions import covered
from fracas.games.questfrp.combat.blows import blow_from, next_blow, runs_on_blows
from fracas.games.questfrp.combat.numbers import LOCATIONS, NEVER
from fracas.games.questfrp.combat.profile import KINDS
from fracas.games.questfrp.combat.state import Battle, Fighter
from fracas.games.questfrp.wound_changes import wounds_of


def status(fight: Battle, me: Fighter) -> Status:
    """Return a fighter's conditions, and the other values shown beside its name."""
    weapon, moving = me.weapon(), me.leg is not None
    conditions = {
        "Surprised": me.surprised,
        "Unconscious": me.unconscious,
        "Acrobatic": me.acrobatic,
        fight.numbers.gaits[me.gait].name: moving,
        "Dodging": me.dodging and moving,
        **{f"useless {place}": not me.can_use(at) for at, place in enumerate(LOCATIONS)},
    }
    scheduled = runs_on_blows(weapon) and not me.down and me.due != NEVER
    times = {
        "assessing until": me.assessed_at,
        "reacting until": me.reacted_at,
        "weapon ready at": me.drawn_at,
        "loaded at": me.loaded_at,
        "shield ready at": me.shielded_at,
        "arrives at": NEVER if me.leg is None else me.leg.ends,
        "next Blow at": next_blow(fight, me) if scheduled else NEVER,
    }
    gauges = {
        "in hand": ", ".join([weapon.name, *[me.profile.shield] * me.shield_on]),
        "shield over": ", ".join(covered(me.cover)) * (me.cover != me.profile.usual_cover),
        "Blow": _blow_in_hand(fight, me) if runs_on_blows(weapon) else "",
        **{name: str(time) for name, time in times.items() if time != NEVER},
        "wounds": ", ".join(f"{place} {amount}" for place, amount in wounds_of(me).items()),
        "height": str(me.elevation or ""),
    }
    return Status.of(conditions, gauges | special_gauges(fight, me))


def _blow_in_hand(fight: Battle, me: Fighter) -> str:
    """Say which Blows a fighter could spend at this moment."""
    # The clock skips the Blows of a fighter with no foe in reach, so `due` may be in the past.
    held = me.held or (me.due < fight.time and not me.down)
    waiting = me.down or me.due > fight.time
    due = not waiting and blow_from(fight, me.weapon(), fight.time) == fight.time
    return "held, and one due now" if held and due else "held" if held else "due now" * due


def belongings(me: Fighter) -> dict[str, list[str]]:
    """List the names that commands can use for a fighter's specials and weapons.

    If a weapon has two uses, the second has its kind in brackets, as in `Spear (thrown)`.
    """
    return special_names(me) | {
        "weapon": [
            one.name if one.twin >= one.index else f"{one.name} ({KINDS[one.kind]})"
            for one in me.profile.weapons
        ]
    }
