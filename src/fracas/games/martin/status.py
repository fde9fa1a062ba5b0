"""Describes a fighter's conditions, resources and belongings, for display."""

from fracas.engine.events import NOBODY
from fracas.engine.skirmish import BEGUN
from fracas.gamekit.effects.commands import special_gauges, special_names
from fracas.gamekit.types import Status
from fracas.games.martin.combat.numbers import fraction
from fracas.games.martin.combat.paws import shielded
from fracas.games.martin.combat.profile import BARE
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.games.martin.conditions import COVERS, grapple_conditions


def status(fight: Battle, me: Fighter) -> Status:
    """Return a fighter's conditions, and the other values shown beside its name."""
    held = [me.profile.weapons[at].name for at in (me.held, me.off_paw) if at != BARE]
    conditions = {
        "Unconscious": me.knocked_out != 0,
        "Prone": me.prone and not me.down,
        "Surprised": me.surprised,
        "Bloodwrath": me.bloodwrath,
        "Stunned": me.stunned != 0,
        "Dazed": me.dazed,
        **grapple_conditions(me),
        "Down a drop": me.in_pit,
        **{name: me.cover == quarters for name, quarters in COVERS.items()},
    }
    gauges = {
        "action": fraction(me.left) if me.turn == BEGUN else "",
        "in paw": ", ".join([*held, *[me.profile.shield] * shielded(me)]),
        "wounds": f"{me.penalty:+}" if me.penalty else "",
        "parries": str(me.parries) if fight.time and me.profile.parries else "",
        "prompt attacks": str(me.prompts) if fight.time else "",
        "Stunned turns": str(me.stunned) if me.stunned > 0 else "",
        "owes": fraction(me.owed) if me.owed else "",
        "aid": f"{me.aid:+}" if me.aid else "",
        "aiming at": _name(fight, me.aim_at),
        "has feinted": _name(fight, me.feinted),
        "prepared for": me.trigger,
    }
    return Status.of(conditions, gauges | special_gauges(fight, me))


def _name(fight: Battle, id: int) -> str:
    """Name a fighter, unless it is down or hidden: players can read this."""
    if id == NOBODY or fight.fighters[id].down or fight.fighters[id].is_unseen_by(fight.party):
        return ""
    return fight.fighters[id].name


def belongings(me: Fighter) -> dict[str, list[str]]:
    """List the names that commands can use for a fighter's things, by kind."""
    return {"weapon": [weapon.name for weapon in me.profile.weapons]} | special_names(me)
