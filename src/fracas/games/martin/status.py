"""A fighter's state, in words for the table."""

from fracas.engine.events import NOBODY
from fracas.engine.skirmish import BEGUN
from fracas.games.martin.combat.numbers import fraction
from fracas.games.martin.combat.paws import shielded
from fracas.games.martin.combat.profile import BARE
from fracas.games.martin.combat.state import Battle, Fighter
from fracas.kit.game import Status


def status(fight: Battle, me: Fighter) -> Status:
    held = [me.profile.weapons[at].name for at in (me.held, me.off_paw) if at != BARE]
    conditions = {
        "Unconscious": me.knocked_out != 0,
        "Prone": me.prone and not me.down,
        "Surprised": me.surprised,
        "Bloodwrath": me.bloodwrath,
        "Stunned": me.stunned != 0,
        "Dazed": me.dazed,
        "Grappling": me.grapple != 0,
        "Pinned": me.pinned_by != NOBODY,
        "Down a drop": me.in_pit,
    }
    gauges = {
        "action": fraction(me.left) if me.turn == BEGUN else "",
        "in paw": ", ".join([*held, *[me.profile.shield] * shielded(me)]),
        "wounds": f"{me.penalty:+}" if me.penalty else "",
        "parries": str(me.parries) if fight.time else "",
        "prompt attacks": str(me.prompts) if fight.time else "",
        "Stunned turns": str(me.stunned) if me.stunned > 0 else "",
        "owes": fraction(me.owed) if me.owed else "",
        "aid": f"{me.aid:+}" if me.aid else "",
        "prepared for": me.trigger,
    }
    return Status.of(conditions, gauges)


def belongings(me: Fighter) -> dict[str, list[str]]:
    return {"weapon": [weapon.name for weapon in me.profile.weapons]}
